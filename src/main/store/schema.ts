import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { usualDecimals } from '../../shared/money'
import { systemTimeZone } from '../../shared/time'
import { Refusal, refuse } from '../ipc/refusal'
import { codeOf, isUnreadable, storageFault } from './faults'
import { migrations, stepsInCode } from './migrations'
import { copySettled, openPrivateCopy } from './private-copy'
import { bytesInUse, canShrink, roomIn } from './room'
import { storeOn } from './store'

/** "Lane" in ASCII. An empty file passes SQLite's own checks, so this is what says it is ours. */
const applicationId = 0x4c616e65

export const versionOf = (db: Database.Database): number =>
  db.pragma('user_version', { simple: true }) as number

export const needsMigration = (db: Database.Database): boolean => versionOf(db) < migrations.length

export const versionOffset = 60

/** Some bytes of a file that no connection has open. Closing it would release that one's locks. */
export function bytesAt(file: string, offset: number, length: number): Buffer {
  const bytes = Buffer.alloc(length)
  const handle = openSync(file, 'r')
  try {
    readSync(handle, bytes, 0, length, offset)
  } finally {
    closeSync(handle)
  }
  return bytes
}

/** Goes by the header alone, so that it costs a start nothing. False for a file that cannot be read. */
export function isOlderFormat(file: string): boolean {
  try {
    return bytesAt(file, versionOffset, 4).readInt32BE() < migrations.length
  } catch {
    return false
  }
}

/**
 * To read a file SQLite may have to write: to roll back a write that a crash cut short, or to make the index of
 * a log, even on a read-only disk. A copy is read then.
 */
function connectToRead(file: string): Database.Database {
  const db = new Database(file, { readonly: true })
  try {
    db.pragma('schema_version')
    return db
  } catch (error) {
    db.close()
    if (!/^SQLITE_(READONLY|CANTOPEN|IOERR_SHM)/.test(codeOf(error))) throw error
    return openPrivateCopy((copy) => copySettled(file, copy))
  }
}

/** Opens a history or a backup for reading, and refuses any file that this version must not touch. */
export function openToRead(file: string, subject = 'The history file'): Database.Database {
  // SQLite would take an empty file for a new one, and delete the log beside it.
  if (statSync(file).size === 0) refuse('history-damaged', `${subject} is empty.`)
  const db = connectToRead(file)
  try {
    if (db.pragma('application_id', { simple: true }) !== applicationId) {
      refuse('history-foreign', `${subject} was not made by Lanedesk.`)
    }
    if (versionOf(db) > migrations.length) {
      refuse('history-newer', `${subject} was made by a newer Lanedesk. Install that version to open it.`)
    }
    db.prepare('SELECT count(*) FROM sqlite_schema').get()
    return db
  } catch (error) {
    db.close()
    throw isUnreadable(error) ? new Refusal('history-damaged', `${subject} is damaged.`) : error
  }
}

/** Reads a file, or gives undefined when it is missing, damaged or not ours to read. */
export function ifReadable<Result>(
  file: string,
  read: (db: Database.Database) => Result,
): Result | undefined {
  let db: Database.Database | undefined
  try {
    db = existsSync(file) ? openToRead(file) : undefined
    return db && read(db)
  } catch (error) {
    if (error instanceof Refusal || isUnreadable(error)) return undefined
    throw error
  } finally {
    db?.close()
  }
}

/** Brings a file up to date in one transaction, so a kill leaves it at the version it had. */
export function migrate(db: Database.Database, toVersion = migrations.length): void {
  if (versionOf(db) === 0) db.pragma('auto_vacuum = INCREMENTAL')
  // A migration may rebuild a table, and this setting cannot change inside a transaction.
  db.pragma('foreign_keys = OFF')
  db.function('system_time_zone', systemTimeZone)
  db.function('usual_decimals', usualDecimals)
  db.transaction(() => {
    for (const [index, sql] of [...migrations.entries()].slice(versionOf(db), toVersion)) {
      db.exec(sql)
      stepsInCode[index + 1]?.(storeOn(db))
    }
    if (db.prepare('PRAGMA foreign_key_check').get()) throw new Error('A migration broke a foreign key')
    db.pragma(`application_id = ${applicationId}`)
    db.pragma(`user_version = ${toVersion}`)
  }).immediate()
}

/** Takes over an open file, and gives it as this version would have it. An older file itself is not changed. */
export function upToDate(db: Database.Database): Database.Database {
  if (!needsMigration(db)) return db
  try {
    return openPrivateCopy((copy) => {
      db.prepare('VACUUM INTO ?').run(copy)
      const upgraded = new Database(copy)
      try {
        upgraded.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF')
        migrate(upgraded)
      } finally {
        upgraded.close()
      }
    })
  } finally {
    db.close()
  }
}

/** An empty history of some format, in memory. */
export function blankHistory(version = migrations.length): Database.Database {
  const db = new Database(':memory:')
  migrate(db, version)
  return db
}

/** Rewrites a file from before format 2 so that it can shrink. Without the room for that it is left as it is. */
export function letShrink(db: Database.Database): void {
  if (canShrink(db) || roomIn(dirname(db.name)) < 2 * bytesInUse(db)) return
  try {
    db.exec('PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)')
  } catch (error) {
    if (!storageFault(error)) throw error
  }
}
