import type Database from 'better-sqlite3'
import type { ChangedRow } from './journal/changes'
import { createMemory, meetsBalls } from './memory'

export type SqlValue = string | number | null

/** Values for `?` in order, or one object for `@name`. */
type Parameters = SqlValue[] | [Readonly<Record<string, SqlValue>>]

export interface Store {
  readonly db: Database.Database
  get<Row>(sql: string, ...parameters: Parameters): Row | undefined
  all<Row>(sql: string, ...parameters: Parameters): Row[]
  /** Notes the table that it writes, in `written`. */
  run(sql: string, ...parameters: Parameters): Database.RunResult
  /** For whoever notes what was written more exactly. */
  runUnnoted: Store['run']
  /** What has been written since the pipeline last cleared this: single rows, and tables by plain SQL. */
  readonly written: { readonly rows: ChangedRow[]; readonly tables: Set<string> }
  /** Runs `work` under BEGIN IMMEDIATE. When this returns, the change is on disk. */
  transaction<Result>(work: () => Result): Result
  /** Runs reads under one lock, which is quicker than a lock for each. */
  snapshot<Result>(work: () => Result): Result
  /**
   * Gives a reader that asks `read` once for each key, until a write may have changed the answer, and afresh outside
   * a transaction. `read` must depend on nothing but its key and this store's `get` and `all`.
   * Its answers are shared, so nobody may change them.
   */
  remembering<Key, Value>(read: (key: Key) => Value): (key: Key) => Value
  close(): void
}

/**
 * SQLite's planner looks at the value bound to `x = ?`, and may then compile the statement again for each new
 * value, which costs ten times what running it does. A unary plus changes no value, and keeps it from looking.
 */
const plannedOnce = (sql: string): string => sql.replace(/ = (?=[?@])/g, ' = +')

const writtenTable = /^\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) (\w+)/

interface Prepared {
  readonly statement: Database.Statement
  /** The table that it writes, if it does. */
  readonly table: string | undefined
  readonly isOnBalls: boolean
}

/** Each statement is prepared once, on first use, so SQL can stand where it is needed. */
export function storeOn(db: Database.Database): Store {
  const statements = new Map<string, Prepared>()
  const memory = createMemory()
  let seenVersion: unknown
  const transaction = db.transaction((work: () => unknown) => {
    // It moves on when another connection has written, as the desk does beside a reader.
    const version = prepared('PRAGMA data_version').statement.pluck().get()
    if (version !== seenVersion) memory.forget()
    seenVersion = version
    return work()
  })
  const written: Store['written'] = { rows: [], tables: new Set() }

  function prepared(sql: string): Prepared {
    const known = statements.get(sql)
    if (known) return known
    const table = writtenTable.exec(sql)?.[1]
    const statement = db.prepare(plannedOnce(sql))
    const made = { statement, table, isOnBalls: meetsBalls(statement.readonly ? sql : (table ?? '')) }
    statements.set(sql, made)
    return made
  }

  function noted(sql: string): Database.Statement {
    const { statement, isOnBalls } = prepared(sql)
    // SQLite calls a rollback read-only, but it gives no rows.
    if (statement.readonly && statement.reader) memory.noteRead(isOnBalls)
    else memory.noteWrite(isOnBalls)
    return statement
  }

  function transact<Result>(mode: 'immediate' | 'deferred', work: () => Result): Result {
    try {
      return transaction[mode](work) as Result
    } catch (error) {
      memory.forget()
      throw error
    }
  }

  const runUnnoted: Store['run'] = (sql, ...parameters) => noted(sql).run(...parameters)

  return {
    db,
    get: <Row>(sql: string, ...parameters: Parameters) => noted(sql).get(...parameters) as Row | undefined,
    all: <Row>(sql: string, ...parameters: Parameters) => noted(sql).all(...parameters) as Row[],
    written,
    runUnnoted,
    run(sql, ...parameters) {
      const result = runUnnoted(sql, ...parameters)
      const { table } = prepared(sql)
      if (table && result.changes > 0) written.tables.add(table)
      return result
    },
    remembering<Key, Value>(read: (key: Key) => Value) {
      const remembered = memory.remembering(read)
      return (key: Key) => (db.inTransaction ? remembered(key) : read(key))
    },
    transaction: (work) => transact('immediate', work),
    snapshot: (work) => transact('deferred', work),
    close: () => db.close(),
  }
}
