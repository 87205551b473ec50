import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type Database from 'better-sqlite3'
import { isoInstant, isoText } from '../../shared/time'
import { Refusal, refuse } from '../ipc/refusal'
import { isConstraint, isUnreadable } from './faults'
import { backupsFolder, companionsOf, putInPlace, removeDatabase, removeFiles } from './files'
import { damageIn } from './damage/find'
import { openToRead } from './schema'

const reasons = ['daily', 'day-close', 'manual', 'before-upgrade', 'before-restore', 'after-restore'] as const
export type BackupReason = (typeof reasons)[number]

export interface BackupFile {
  readonly path: string
  readonly atMs: number
  readonly reason: BackupReason
  readonly bytes: number
}

const namePattern = /^lanedesk-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z-([a-z-]+)\.sqlite$/

/** An instant in UTC, in a form that every file system accepts. */
export const fileStamp = (atMs: number): string => isoText(atMs).replaceAll(':', '')

/** The backups that Lanedesk made in a folder, newest first. A folder that cannot be read has none. */
export function backupsIn(folder: string): BackupFile[] {
  let names: string[]
  try {
    names = readdirSync(folder)
  } catch {
    return []
  }
  return names
    .flatMap((name) => {
      const [, day, hours, minutes, seconds, ending] = namePattern.exec(name) ?? []
      const reason = reasons.find((known) => known === ending)
      const atMs = isoInstant(`${day}T${hours}:${minutes}:${seconds}Z`)
      const path = join(folder, name)
      const bytes = statSync(path, { throwIfNoEntry: false })?.size
      return reason && bytes && !Number.isNaN(atMs) ? [{ path, atMs, reason, bytes }] : []
    })
    .sort((a, b) => b.atMs - a.atMs)
}

/** Whether a file is sound. A caller that knows how bowling is scored passes a stricter one than this. */
export type Check = (db: Database.Database) => boolean

export const isIntact: Check = (db) => damageIn(db).length === 0

export function verify(file: string, subject: string, isSound: Check): void {
  const db = openToRead(file, subject)
  try {
    if (!isSound(db)) refuse('history-damaged', `${subject} is damaged.`)
  } finally {
    db.close()
  }
}

/** Has `fill` write a database under a temporary name, which becomes `file` only once it is verified. */
export function writeVerified(file: string, isSound: Check, fill: (partial: string) => void): void {
  const partial = `${file}.partial`
  try {
    removeDatabase(partial)
    fill(partial)
    verify(partial, 'The copy', isSound)
    removeFiles(...companionsOf(file))
    putInPlace(partial, file)
  } finally {
    removeDatabase(partial)
  }
}

/** Blocks its thread for some seconds for each 100 MB. */
export function writeBackup(db: Database.Database, file: string, isSound: Check): void {
  try {
    // `db.backup()` can resolve having copied nothing.
    writeVerified(file, isSound, (partial) => db.prepare('VACUUM INTO ?').run(partial))
  } catch (error) {
    if (!(error instanceof Refusal || isUnreadable(error) || isConstraint(error))) throw error
    if (!isSound(db)) refuse('history-damaged', 'The history is damaged, so it cannot be backed up.')
    refuse('backup-failed', 'The backup came out damaged, and was not kept. Check the disk.')
  }
}

/** Names the backup that was made last, for as long as a wrong clock has left another with a later date. */
const lastMadeNote = (dataDir: string): string => join(dataDir, 'last-backup.txt')

/** The name of the backup that was made last, if the dates would point to another. */
export function lastMadeOutOfOrder(dataDir: string): string | null {
  try {
    return readFileSync(lastMadeNote(dataDir), 'utf8')
  } catch {
    return null
  }
}

/** Adds a backup to the data folder's own, and returns its path. */
export function addBackup(
  db: Database.Database,
  dataDir: string,
  reason: BackupReason,
  atMs: number,
  isSound = isIntact,
): string {
  mkdirSync(backupsFolder(dataDir), { recursive: true })
  const file = join(backupsFolder(dataDir), `lanedesk-${fileStamp(atMs)}-${reason}.sqlite`)
  writeBackup(db, file, isSound)
  if (backupsIn(backupsFolder(dataDir)).some((other) => other.atMs > atMs))
    writeFileSync(lastMadeNote(dataDir), basename(file))
  else removeFiles(lastMadeNote(dataDir))
  return file
}
