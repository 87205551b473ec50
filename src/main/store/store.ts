import type Database from 'better-sqlite3'
import type { ChangedRow } from './journal/changes'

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
   * Gives a reader that asks `read` once for each key, for as long as one transaction goes on and writes nothing.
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

/** Each statement is prepared once, on first use, so SQL can stand where it is needed. */
export function storeOn(db: Database.Database): Store {
  const statements = new Map<string, Database.Statement>()
  /** Moves on whenever what a read would find may have changed. */
  let version = 0
  const transaction = db.transaction((work: () => unknown) => {
    version++
    return work()
  })
  const written: Store['written'] = { rows: [], tables: new Set() }

  function prepared(sql: string): Database.Statement {
    const statement = statements.get(sql) ?? db.prepare(plannedOnce(sql))
    statements.set(sql, statement)
    return statement
  }

  function runUnnoted(sql: string, ...parameters: Parameters): Database.RunResult {
    version++
    return prepared(sql).run(...parameters)
  }

  return {
    db,
    get: <Row>(sql: string, ...parameters: Parameters) => prepared(sql).get(...parameters) as Row | undefined,
    all: <Row>(sql: string, ...parameters: Parameters) => prepared(sql).all(...parameters) as Row[],
    written,
    runUnnoted,
    run(sql, ...parameters) {
      const result = runUnnoted(sql, ...parameters)
      const table = result.changes > 0 && writtenTable.exec(sql)?.[1]
      if (table) written.tables.add(table)
      return result
    },
    remembering<Key, Value>(read: (key: Key) => Value) {
      const answers = new Map<Key, Value>()
      let readAt = -1
      return (key: Key) => {
        if (readAt !== version || !db.inTransaction) answers.clear()
        readAt = version
        if (!answers.has(key)) answers.set(key, read(key))
        return answers.get(key) as Value
      }
    },
    transaction: <Result>(work: () => Result) => transaction.immediate(work) as Result,
    snapshot: <Result>(work: () => Result) => transaction.deferred(work) as Result,
    close: () => db.close(),
  }
}
