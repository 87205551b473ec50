import { isConstraint } from '../faults'
import type { SqlValue, Store } from '../store'

type Columns = Record<string, SqlValue>

export interface Table<Row> {
  readonly name: string
  /** Never set: it carries the row's type. */
  readonly row?: Row
}

/** One row's changed columns, as the journal keeps them. `before` is null for an insert, and `after` for a delete. */
export interface RowChange {
  readonly table: string
  readonly id: number
  readonly before: Columns | null
  readonly after: Columns | null
}

export interface ChangedRow extends RowChange {
  /** The whole row as it was found, or as it was inserted. */
  readonly row: Columns
}

/**
 * Writes rows and remembers how, which is all that undo, the policies and the events need.
 * The table's `id` is AUTOINCREMENT, so that redo can bring a row back under its own.
 */
export interface Changes {
  insert<Row extends { id: number }>(table: Table<Row>, row: Partial<Omit<Row, 'id'>>): number
  update<Row extends { id: number }>(table: Table<Row>, id: number, patch: Partial<Omit<Row, 'id'>>): void
  remove<Row extends { id: number }>(table: Table<Row>, id: number): void
}

/** For rows that events must know of, and that the journal must not keep or undo. */
// Table and column names come from the code's own types, never from input.
export function plainChanges(store: Store): Changes {
  return {
    insert({ name }, row) {
      const after = row as Columns
      const id = insertRow(store, name, after)
      store.written.rows.push({ table: name, id, before: null, after, row: { ...after, id } })
      return id
    },
    update({ name }, id, patch) {
      const row = existingRow(store, name, id)
      const changed = Object.entries(patch as Partial<Columns>).filter(
        (column): column is [string, SqlValue] => column[1] !== undefined && column[1] !== row[column[0]],
      )
      if (changed.length === 0) return
      const before = Object.fromEntries(changed.map(([column]) => [column, row[column] ?? null]))
      make(store, { table: name, id, before, after: Object.fromEntries(changed), row })
    },
    remove({ name }, id) {
      const row = existingRow(store, name, id)
      make(store, { table: name, id, before: row, after: null, row })
    },
  }
}

export function reversed(changes: readonly RowChange[]): RowChange[] {
  return changes
    .map(({ table, id, before, after }) => ({ table, id, before: after, after: before }))
    .reverse()
}

/** Makes a change again, unless its row has changed since or the schema now forbids it. */
export function replay(store: Store, change: RowChange): boolean {
  const { table, id, before, after } = change
  const row = findRow(store, table, id)
  const isAsExpected =
    row && before ? Object.entries(before).every(([column, value]) => row[column] === value) : !row && !before
  if (!isAsExpected) return false
  try {
    make(store, { ...change, row: row ?? { ...after, id } })
    return true
  } catch (error) {
    if (isConstraint(error)) return false
    throw error
  }
}

/** Reads the history as it was before these changes of the present transaction. */
export function readBefore<Result>(store: Store, changes: readonly RowChange[], read: () => Result): Result {
  store.run('SAVEPOINT earlier')
  try {
    for (const change of reversed(changes)) apply(store, change)
    return read()
  } finally {
    // A full disk can end the whole transaction.
    if (store.db.inTransaction) for (const sql of ['ROLLBACK TO earlier', 'RELEASE earlier']) store.run(sql)
  }
}

function make(store: Store, change: ChangedRow): void {
  apply(store, change)
  store.written.rows.push(change)
}

function apply(store: Store, { table, id, before, after }: RowChange): void {
  if (!after) store.runUnnoted(`DELETE FROM ${table} WHERE id = ?`, id)
  else if (!before) insertRow(store, table, { ...after, id })
  else {
    const assignments = Object.keys(after).map((column) => `${column} = ?`)
    store.runUnnoted(
      `UPDATE ${table} SET ${assignments.join(', ')} WHERE id = ?`,
      ...Object.values(after),
      id,
    )
  }
}

function insertRow(store: Store, table: string, row: Columns): number {
  const columns = Object.keys(row)
  const sql = `INSERT INTO ${table} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`
  return Number(store.runUnnoted(sql, ...Object.values(row)).lastInsertRowid)
}

function findRow(store: Store, table: string, id: number): Columns | undefined {
  return store.get<Columns>(`SELECT * FROM ${table} WHERE id = ?`, id)
}

function existingRow(store: Store, table: string, id: number): Columns {
  const row = findRow(store, table, id)
  if (!row) throw new RangeError(`${table} has no row ${id}`)
  return row
}
