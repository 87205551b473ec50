import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { dayMs, isoText } from '../../../shared/time'
import { backupsIn, removeFiles, type BackupFile } from '../../store'

/** Of the daily backups, the newest in each of this many periods is kept. */
const dailyPeriods: readonly { count: number; of(atMs: number): number | string }[] = [
  { count: 7, of: (atMs) => atMs },
  { count: 5, of: (atMs) => Math.floor(atMs / (7 * dayMs)) },
  { count: 12, of: (atMs) => isoText(atMs).slice(0, 7) },
]

const othersKept = 3

/**
 * The backups that are no longer needed, from a list that is newest first. Backups are counted rather
 * than aged, and any from the future are left alone, so a wrong clock cannot clear the folder.
 */
export function surplus(backups: readonly BackupFile[], nowMs: number): BackupFile[] {
  const past = backups.filter(({ atMs }) => atMs <= nowMs)
  const madeFor = (reason: string): BackupFile[] => past.filter((backup) => backup.reason === reason)
  const daily = madeFor('daily')
  const kept = new Set([
    ...past.flatMap(({ reason }) => madeFor(reason).slice(0, othersKept)),
    ...dailyPeriods.flatMap(({ count, of }) =>
      daily
        .filter(({ atMs }, index) => of(atMs) !== (index && of(daily[index - 1]?.atMs ?? 0)))
        .slice(0, count),
    ),
  ])
  return past.filter((backup) => !kept.has(backup))
}

/** Deletes surplus backups, and the pieces of any that were cut short. It touches no other file. */
export function prune(folder: string, nowMs: number): void {
  const pieces = readdirSync(folder).filter((name) =>
    /^lanedesk-\d.*\.sqlite\.partial(-journal)?$/.test(name),
  )
  removeFiles(
    ...pieces.map((name) => join(folder, name)),
    ...surplus(backupsIn(folder), nowMs).map(({ path }) => path),
  )
}
