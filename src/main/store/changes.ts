import { isConstraint } from './faults'
import type { SqlValue, Store } from './store'

type Columns = Record<string, SqlValue>

/** A table whose rows have an AUTOINCREMENT `id`, so that redo can bring a row back under its own. */
export interface Table<Row extends { id: number }> {
  readonly name: string
  /** Never set: it carries the row's type. */
  readonly row?: Row
}

/** One row's changed columns. `before` is null for an insert, and `after` for a delete. */
export interface RowChange {
  readonly table: string
  readonly id: number
  readonly before: Columns | null
  readonly after: Columns | null
}

/** Writes rows and remembers how, which is all that undo needs. */
export interface Changes {
  insert<Row extends { id: number }>(table: Table<Row>, row: Partial<Omit<Row, 'id'>>): number
  update<Row extends { id: number }>(table: Table<Row>, id: number, patch: Partial<Omit<Row, 'id'>>): void
  remove<Row extends { id: number }>(table: Table<Row>, id: number): void
}

// Table and column names come from the code's own types, never from input.
export function trackChanges(store: Store, made: RowChange[]): Changes {
  return {
    insert({ name }, row) {
      const after = row as Columns
      const id = insertRow(store, name, after)
      made.push({ table: name, id, before: null, after })
      return id
    },
    update({ name }, id, patch) {
      const row = existingRow(store, name, id)
      const changed = Object.entries(patch as Partial<Columns>).filter(
        (column): column is [string, SqlValue] => column[1] !== undefined && column[1] !== row[column[0]],
      )
      if (changed.length === 0) return
      const before = Object.fromEntries(changed.map(([column]) => [column, row[column] ?? null]))
      const change = { table: name, id, before, after: Object.fromEntries(changed) }
      applyChange(store, change)
      made.push(change)
    },
    remove({ name }, id) {
      const change = { table: name, id, before: existingRow(store, name, id), after: null }
      applyChange(store, change)
      made.push(change)
    },
  }
}

export function reversed(changes: readonly RowChange[]): RowChange[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before })).reverse()
}

/** Makes a change again, unless its row has changed since or the schema now forbids it. */
export function replay(store: Store, change: RowChange): boolean {
  if (!stillApplies(store, change)) return false
  try {
    applyChange(store, change)
    return true
  } catch (error) {
    if (isConstraint(error)) return false
    throw error
  }
}

/** Whether the row is as the change expects to find it. */
function stillApplies(store: Store, { table, id, before }: RowChange): boolean {
  const row = findRow(store, table, id)
  if (!row || !before) return !row && !before
  return Object.entries(before).every(([column, value]) => row[column] === value)
}

function applyChange(store: Store, { table, id, before, after }: RowChange): void {
  if (!after) store.run(`DELETE FROM ${table} WHERE id = ?`, id)
  else if (!before) insertRow(store, table, { ...after, id })
  else {
    const assignments = Object.keys(after).map((column) => `${column} = ?`)
    store.run(`UPDATE ${table} SET ${assignments.join(', ')} WHERE id = ?`, ...Object.values(after), id)
  }
}

function insertRow(store: Store, table: string, row: Columns): number {
  const columns = Object.keys(row)
  const sql = `INSERT INTO ${table} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`
  return Number(store.run(sql, ...Object.values(row)).lastInsertRowid)
}

function findRow(store: Store, table: string, id: number): Columns | undefined {
  return store.get<Columns>(`SELECT * FROM ${table} WHERE id = ?`, id)
}

function existingRow(store: Store, table: string, id: number): Columns {
  const row = findRow(store, table, id)
  if (!row) throw new RangeError(`${table} has no row ${id}`)
  return row
}
