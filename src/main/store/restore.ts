import { copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import Database from 'better-sqlite3'
import { addBackup, backupsIn, fileStamp, isIntact, verify, type Check } from './backup'
import {
  backupsFolder,
  companionsOf,
  databaseFile,
  flush,
  flushFolder,
  moveFile,
  putInPlace,
  removeDatabase,
  removeFiles,
  setAsideFolder,
} from './files'
import { takeWriterLock } from './lock'
import { ifReadable, letShrink, migrate, openToRead } from './schema'
import { storeOn, type Store } from './store'

/** More visits than any centre has between two daily backups. */
const sheetNumbersToSkip = 1000

type Counters = Map<string, number>

/** While this file exists, the old history is safely kept and this one must take its place. */
const pendingFile = (dataDir: string): string => join(dataDir, 'restore.sqlite')

const stagedFile = (dataDir: string): string => `${pendingFile(dataDir)}.partial`

/** The old history's files, and where each waits while the new one takes its place. */
function moves(dataDir: string): (readonly [string, string])[] {
  const file = databaseFile(dataDir)
  return [file, ...companionsOf(file)].map((part) => [part, join(dataDir, `replaced-${basename(part)}`)])
}

/** When a file will not move, as when another program has it open, the old history is put back for good. */
function swapIn(dataDir: string): void {
  try {
    for (const [part, waiting] of moves(dataDir)) if (existsSync(part)) moveFile(part, waiting)
    // The old log must be out of the way on the disk too, since it would ruin the new file.
    flushFolder(dataDir)
    putInPlace(pendingFile(dataDir), databaseFile(dataDir))
  } catch (error) {
    for (const [part, waiting] of moves(dataDir)) if (existsSync(waiting)) moveFile(waiting, part)
    removeFiles(pendingFile(dataDir))
    throw error
  }
}

/** The last step of a restore. It can be cut short and run again. Only the writer may call it. */
export function finishRestore(dataDir: string): void {
  if (existsSync(pendingFile(dataDir))) swapIn(dataDir)
  try {
    removeFiles(...moves(dataDir).map(([, waiting]) => waiting))
    removeDatabase(stagedFile(dataDir))
  } catch {
    // They are only in the way of the disk's space, and the next start tries again.
  }
}

/** Only the believable ones, since the file may be damaged. */
const countersOf = (db: Database.Database): Counters =>
  new Map(
    db
      .prepare(
        "SELECT name, seq FROM sqlite_sequence WHERE name IN (SELECT name FROM sqlite_schema) AND typeof(seq) = 'integer' AND seq BETWEEN 0 AND 1e9",
      )
      .raw()
      .all() as [string, number][],
  )

/** Keeps the history as a backup or, if it is damaged, byte for byte. Returns where. */
function keepHistory({ dataDir, atMs, isSound }: Replacement): string | null {
  const file = databaseFile(dataDir)
  const backup = ifReadable(
    file,
    (db) => isSound(db) && addBackup(db, dataDir, 'before-restore', atMs, isSound),
  )
  const parts = [file, ...companionsOf(file)].filter((part) => existsSync(part))
  if (backup || parts.length === 0) return backup || null
  const folder = join(setAsideFolder(dataDir), fileStamp(atMs))
  mkdirSync(folder, { recursive: true })
  for (const part of parts) {
    copyFileSync(part, join(folder, basename(part)))
    flush(join(folder, basename(part)))
  }
  flushFolder(folder)
  return folder
}

/** Ids go on from the highest ever given out, since sheets with those numbers may be in a drawer. */
function carryCounters(db: Database.Database, dataDir: string): void {
  const replaced = ifReadable(databaseFile(dataDir), countersOf)
  const backups = backupsIn(backupsFolder(dataDir)).map(({ path }) => ifReadable(path, countersOf))
  const highest: Counters = new Map()
  for (const [name, last] of [countersOf(db), replaced, ...backups].flatMap((counters) => [
    ...(counters ?? []),
  ])) {
    highest.set(name, Math.max(last, highest.get(name) ?? 0))
  }
  const lastSheet = highest.get('visits') ?? 0
  const isLastSheetKnown = (replaced?.get('visits') ?? 0) === lastSheet
  if (!isLastSheetKnown) highest.set('visits', lastSheet + sheetNumbersToSkip)
  db.exec('DELETE FROM sqlite_sequence')
  for (const counter of highest) db.prepare('INSERT INTO sqlite_sequence VALUES (?, ?)').run(counter)
}

function prepare(staged: string, dataDir: string, record: (store: Store) => void): void {
  const store = storeOn(new Database(staged))
  try {
    store.db.pragma('journal_mode = DELETE')
    migrate(store.db)
    letShrink(store.db)
    store.db.pragma('foreign_keys = ON')
    store.transaction(() => {
      carryCounters(store.db, dataDir)
      record(store)
    })
  } finally {
    store.close()
  }
}

export interface Replacement {
  readonly dataDir: string
  readonly atMs: number
  readonly isSound: Check
  /** Writes the new history, in any format. If it writes no file, the new history is empty. */
  fill(file: string): void
  /** Last changes to it, once it is up to date and before it takes the other's place. */
  finish(store: Store): void
}

/** For `fill`. Unlike a file copy, this includes the log beside a history taken from another PC. */
export function copyBackup(backup: string, file: string): void {
  const source = openToRead(backup, 'That backup')
  try {
    source.prepare('VACUUM INTO ?').run(file)
  } finally {
    source.close()
  }
  verify(file, 'That backup', isIntact)
}

/**
 * Replaces the history, which must be closed, and returns where the old one is kept.
 * A kill leaves either the old or the new in force, and a failure leaves the old.
 */
export function replaceHistory(replacement: Replacement): string | null {
  const { dataDir, isSound, fill, finish } = replacement
  const release = takeWriterLock(dataDir)
  const staged = stagedFile(dataDir)
  try {
    finishRestore(dataDir)
    removeDatabase(staged)
    fill(staged)
    prepare(staged, dataDir, finish)
    verify(staged, 'The new history', isSound)
    const keptAt = keepHistory(replacement)
    try {
      putInPlace(staged, pendingFile(dataDir))
      finishRestore(dataDir)
    } catch (error) {
      // Nothing was replaced, so the copy would only push out the backup from before a real restore.
      if (keptAt && !existsSync(pendingFile(dataDir))) rmSync(keptAt, { recursive: true, force: true })
      throw error
    }
    return keptAt
  } finally {
    removeDatabase(staged)
    release()
  }
}
