import { copyFileSync, existsSync, mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import Database from 'better-sqlite3'
import { addBackup, backupsIn, fileStamp, verify } from './backup'
import {
  backupsFolder,
  companionsOf,
  databaseFile,
  flush,
  putInPlace,
  removeDatabase,
  removeFiles,
} from './files'
import { takeWriterLock } from './lock'
import { ifReadable, migrate, openToRead } from './schema'
import { storeOn, type Store } from './store'

/** More visits than any centre has between two daily backups. */
const sheetNumbersToSkip = 1000

type Counters = Map<string, number>

/** While this file exists, the old history is safely kept and this one must take its place. */
const pendingFile = (dataDir: string): string => join(dataDir, 'restore.sqlite')

/** The last step of a restore. It can be cut short and run again. Only the writer may call it. */
export function finishRestore(dataDir: string): void {
  if (!existsSync(pendingFile(dataDir))) return
  removeFiles(...companionsOf(databaseFile(dataDir)))
  putInPlace(pendingFile(dataDir), databaseFile(dataDir))
}

const countersOf = (db: Database.Database): Counters =>
  new Map(db.prepare('SELECT name, seq FROM sqlite_sequence').raw().all() as [string, number][])

/** Keeps the history as a backup or, if it cannot be read, byte for byte. Returns where. */
function keepHistory(dataDir: string, atMs: number): string | null {
  const file = databaseFile(dataDir)
  const backup = ifReadable(file, (db) => addBackup(db, dataDir, 'before-restore', atMs))
  const parts = [file, ...companionsOf(file)].filter((part) => existsSync(part))
  if (backup || parts.length === 0) return backup ?? null
  const folder = join(dataDir, 'set-aside', fileStamp(atMs))
  mkdirSync(folder, { recursive: true })
  for (const part of parts) {
    copyFileSync(part, join(folder, basename(part)))
    flush(join(folder, basename(part)))
  }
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
    store.transaction(() => {
      carryCounters(store.db, dataDir)
      record(store)
    })
  } finally {
    store.close()
  }
}

/**
 * Replaces the history with a backup, or with an empty one when `backup` is null, and returns where
 * the old one is kept. The history must be closed. A kill leaves either the old or the new in force.
 * `record` writes to the new one before it takes the other's place.
 */
export function restore(
  dataDir: string,
  backup: string | null,
  atMs: number,
  record: (store: Store) => void = () => undefined,
): string | null {
  const release = takeWriterLock(dataDir)
  const staged = `${pendingFile(dataDir)}.partial`
  try {
    finishRestore(dataDir)
    removeDatabase(staged)
    if (backup) {
      const source = openToRead(backup, 'That backup')
      try {
        // Unlike a file copy, this includes the log beside a history taken from another PC.
        source.prepare('VACUUM INTO ?').run(staged)
      } finally {
        source.close()
      }
      verify(staged, 'That backup')
    }
    prepare(staged, dataDir, record)
    const keptAt = keepHistory(dataDir, atMs)
    putInPlace(staged, pendingFile(dataDir))
    finishRestore(dataDir)
    return keptAt
  } finally {
    removeDatabase(staged)
    release()
  }
}
