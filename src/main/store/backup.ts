import { mkdirSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type Database from 'better-sqlite3'
import { isoInstant, isoText } from '../../shared/time'
import { refuse } from '../ipc/refusal'
import { backupsFolder, companionsOf, putInPlace, removeDatabase, removeFiles } from './files'
import { damageIn, openToRead } from './schema'

const reasons = ['daily', 'manual', 'before-upgrade', 'before-restore'] as const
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

export function verify(file: string, subject: string): void {
  const db = openToRead(file, subject)
  try {
    if (damageIn(db, true).length > 0) refuse('history-damaged', `${subject} is damaged.`)
  } finally {
    db.close()
  }
}

/** Has `fill` write a database under a temporary name, which becomes `file` only once it is verified. */
export function writeVerified(file: string, fill: (partial: string) => void): void {
  const partial = `${file}.partial`
  try {
    removeDatabase(partial)
    fill(partial)
    verify(partial, 'The copy')
    removeFiles(...companionsOf(file))
    putInPlace(partial, file)
  } finally {
    removeDatabase(partial)
  }
}

/** Blocks its thread for about two seconds for each 100 MB. */
export function writeBackup(db: Database.Database, file: string): void {
  // `db.backup()` can resolve having copied nothing.
  writeVerified(file, (partial) => db.prepare('VACUUM INTO ?').run(partial))
}

/** Adds a backup to the data folder's own, and returns its path. */
export function addBackup(
  db: Database.Database,
  dataDir: string,
  reason: BackupReason,
  atMs: number,
): string {
  mkdirSync(backupsFolder(dataDir), { recursive: true })
  const file = join(backupsFolder(dataDir), `lanedesk-${fileStamp(atMs)}-${reason}.sqlite`)
  writeBackup(db, file)
  return file
}
