import { existsSync } from 'node:fs'
import Database from 'better-sqlite3'
import { refuse } from '../ipc/refusal'
import { addBackup, backupsIn } from './backup'
import { codeOf, withFiles } from './faults'
import { backupsFolder, companionsOf, databaseFile, putInPlace, removeDatabase } from './files'
import { takeWriterLock } from './lock'
import { finishRestore } from './restore'
import { logLimitBytes, movingLogLater, reserveRoomIn } from './room'
import { blankHistory, bytesAt, letShrink, migrate, needsMigration, openToRead, upToDate } from './schema'
import { storeOn, type Store } from './store'

export interface StoreOptions {
  /** Reads beside a running desk: takes no lock, and never changes the file. An older one is read from an upgraded copy. */
  readonly readOnly?: boolean
  /** With `readOnly`: the file itself, whatever its format, for checking it or backing it up. */
  readonly asStored?: boolean
}

/** Opens the history in a data folder. Whatever stands in the way is thrown as a `Refusal`. */
export function openStore(dataDir: string, { readOnly = false, asStored = false }: StoreOptions = {}): Store {
  return withFiles('disk-unwritable', `The history in ${dataDir} cannot be opened`, () =>
    readOnly ? openAsReader(dataDir, asStored) : openAsWriter(dataDir),
  )
}

/** Whether there is a history. A folder that shows signs of having lost one is refused. */
function hasHistory(dataDir: string): boolean {
  const file = databaseFile(dataDir)
  if (existsSync(file)) return true
  const hadOne =
    backupsIn(backupsFolder(dataDir)).length > 0 || companionsOf(file).some((part) => existsSync(part))
  return hadOne && refuse('history-missing', 'The history file is missing.')
}

/** What a reader sees where the desk has never run. */
export function emptyStore(): Store {
  const db = blankHistory()
  db.pragma('query_only = ON')
  return storeOn(db)
}

function openAsReader(dataDir: string, asStored: boolean): Store {
  if (!hasHistory(dataDir)) return emptyStore()
  reserveRoomIn(dataDir)
  const db = openToRead(databaseFile(dataDir))
  return storeOn(asStored ? db : upToDate(db))
}

/** Built under another name, so that a half-made history is never mistaken for a damaged one. */
function createHistory(file: string): void {
  const partial = `${file}.partial`
  removeDatabase(partial)
  const db = new Database(partial)
  try {
    db.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF')
    migrate(db)
  } finally {
    db.close()
  }
  putInPlace(partial, file)
}

/** SQLite opens a protected file for reading without a word, and would never notice it being freed. */
function requireWritable(db: Database.Database): void {
  try {
    db.exec('BEGIN IMMEDIATE; DELETE FROM preferences WHERE 0; ROLLBACK')
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error
  }
}

/** Looks before the file is opened for writing, which would change one that is not ours to change. */
function requireOurs(file: string): void {
  openToRead(file).close()
  // Damage to the byte that says who may write would pass for a read-only disk.
  if (bytesAt(file, 18, 1).readUInt8() > 2) refuse('history-damaged', 'The history file is damaged.')
}

function openAsWriter(dataDir: string): Store {
  const release = takeWriterLock(dataDir)
  const file = databaseFile(dataDir)
  let db: Database.Database | undefined
  function close(): void {
    db?.close()
    release()
  }
  try {
    reserveRoomIn(dataDir)
    finishRestore(dataDir)
    if (hasHistory(dataDir)) requireOurs(file)
    else createHistory(file)
    db = new Database(file, { timeout: 250 })
    db.pragma('journal_mode = WAL')
    // In WAL mode this build falls back to NORMAL, which can lose the last commits in a power cut.
    db.pragma('synchronous = FULL')
    db.pragma(`journal_size_limit = ${logLimitBytes}`)
    if (needsMigration(db)) {
      addBackup(db, dataDir, 'before-upgrade', Date.now())
      migrate(db)
      letShrink(db)
    }
    db.pragma('foreign_keys = ON')
    // A statement that fires a trigger keeps the pages that it changes, and a line's are enough to spill into a file.
    // This comes after an upgrade, whose VACUUM would not fit in memory.
    db.pragma('temp_store = MEMORY')
    requireWritable(db)
    const store = storeOn(db)
    return { ...store, transaction: movingLogLater(store), close }
  } catch (error) {
    close()
    throw error
  }
}
