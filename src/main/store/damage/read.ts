import { closeSync, existsSync, openSync, writeFileSync, writeSync } from 'node:fs'
import Database from 'better-sqlite3'
import { isUnreadable } from '../faults'
import { migrations } from '../migrations'
import { copyWithLog, openPrivateCopy } from '../private-copy'
import { blankHistory, bytesAt, ifReadable, openToRead, versionOf, versionOffset } from '../schema'
import type { SqlValue } from '../store'
import { alteredDefinitions } from './find'

export type AnyRow = Record<string, SqlValue>

/** A history that is read for whatever it still holds. Nothing here throws on damage. */
export interface DamagedHistory {
  readonly version: number
  /** The answer to a query, or undefined when it has none or cannot be read. */
  get<Row = AnyRow>(sql: string, ...parameters: SqlValue[]): Row | undefined
  /** A table's rows. It goes round any that cannot be read, and calls `onGap` for those. */
  rows<Row = AnyRow>(table: string, onGap?: () => void): Generator<Row>
}

const headerBytes = 100
/** How far past the last row that was read to look for more, when nothing says how many there are. */
const blindReach = 20_000
const batchSize = 500

function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch (error) {
    if (isUnreadable(error)) return undefined
    throw error
  }
}

/** Every history's header is alike, but for its version and for counts that reading can do without. */
function mendHeader(file: string): void {
  const blank = blankHistory()
  const header = blank.serialize().subarray(0, headerBytes)
  blank.close()
  // With no page count or list of free pages, SQLite goes by the file's size.
  header.fill(0, 28, 40)
  const stored = bytesAt(file, versionOffset, 4)
  if (stored.readInt32BE() >= 1 && stored.readInt32BE() <= migrations.length)
    stored.copy(header, versionOffset)
  const handle = openSync(file, 'r+')
  try {
    writeSync(handle, header, 0, headerBytes, 0)
  } finally {
    closeSync(handle)
  }
}

/** With this SQLite passes over a definition that it cannot parse, and reads a file that was cut short. */
const lenient = (db: Database.Database): Database.Database =>
  db.unsafeMode().exec('PRAGMA writable_schema = ON')

/** SQLite stops at a definition whose row it cannot read, and so knows of no table after it. */
function dropUnreadableDefinitions(db: Database.Database): void {
  const definition = db.prepare('SELECT * FROM sqlite_schema WHERE rowid = ?')
  for (const rowid of db.prepare('SELECT rowid FROM sqlite_schema').pluck().all())
    if (!unlessUnreadable(() => definition.get(rowid)))
      db.prepare('DELETE FROM sqlite_schema WHERE rowid = ?').run(rowid)
}

function mendDefinitions(file: string): void {
  const db = new Database(file)
  try {
    unlessUnreadable(() => {
      dropUnreadableDefinitions(lenient(db))
      for (const { name, sql } of alteredDefinitions(db))
        db.prepare('UPDATE sqlite_schema SET sql = ? WHERE name = ?').run(sql, name)
    })
  } finally {
    db.close()
  }
}

function connect(file: string): Database.Database {
  const isAltered = ifReadable(file, (db) => alteredDefinitions(db).length > 0)
  if (isAltered === false) return openToRead(file)
  const db = openPrivateCopy((copy) => {
    // A file that opens may be open at this desk, and copying it would release SQLite's locks on it.
    if (isAltered) writeFileSync(copy, ifReadable(file, (source) => source.serialize()) ?? '')
    else copyWithLog(file, copy)
    mendHeader(copy)
    mendDefinitions(copy)
  })
  unlessUnreadable(() => lenient(db))
  return db
}

/** Reads a file, which is not changed, for the length of `work`. Gives undefined if there is none. */
export function withDamaged<Result>(
  file: string,
  work: (damaged: DamagedHistory) => Result,
): Result | undefined {
  if (!existsSync(file)) return undefined
  const db = connect(file)
  const statements = new Map<string, Database.Statement>()

  function prepared(sql: string): Database.Statement {
    const statement = statements.get(sql) ?? db.prepare(sql)
    statements.set(sql, statement)
    return statement
  }

  const get: DamagedHistory['get'] = (sql, ...parameters) =>
    unlessUnreadable(() => prepared(sql).get(...parameters)) as never

  /** Rows after `after`, for as long as they are readable and in order. */
  function batchAfter(table: string, after: number): { batch: AnyRow[]; isCut: boolean } {
    const batch: AnyRow[] = []
    const sql = `SELECT rowid AS rowid, * FROM ${table} NOT INDEXED WHERE rowid > ? ORDER BY rowid LIMIT ${batchSize}`
    const isWhole = unlessUnreadable(() => {
      for (const row of prepared(sql).iterate(after) as Iterable<AnyRow>) {
        // A damaged id looks like a leap, and is found out by the row after it.
        const isInOrder = Number(row.rowid) > Number(batch.at(-1)?.rowid ?? after)
        if (!isInOrder) return void batch.pop()
        batch.push(row)
      }
      return true
    })
    return { batch, isCut: !isWhole }
  }

  function* rows<Row>(table: string, onGap = (): void => undefined): Generator<Row> {
    if (!unlessUnreadable(() => prepared(`SELECT rowid FROM ${table}`))) {
      const all = unlessUnreadable(() => prepared(`SELECT * FROM ${table} NOT INDEXED`).all() as Row[])
      return yield* all ?? (onGap(), [])
    }
    const counted = get<{ seq: number }>('SELECT seq FROM sqlite_sequence WHERE name = ?', table)?.seq
    let lastRead = -1
    for (
      let after = lastRead;
      after <= Math.max(lastRead + blindReach, Math.min(Number(counted) || 0, 1e7));
    ) {
      const { batch, isCut } = batchAfter(table, after)
      for (const { rowid, ...row } of batch) {
        after = lastRead = Number(rowid)
        yield row as Row
      }
      if (!isCut && batch.length < batchSize) return
      if (!isCut) continue
      onGap()
      if (!Number.isSafeInteger(++after)) return
    }
  }

  try {
    return work({ get, rows, version: unlessUnreadable(() => versionOf(db)) ?? migrations.length })
  } finally {
    db.close()
  }
}
