import Database from 'better-sqlite3'
import { refuse } from '../../ipc/refusal'
import { isConstraint, isUnreadable } from '../faults'
import { migrate } from '../schema'
import { storeOn, type Store } from '../store'
import { unreadableEntries } from './find'
import type { AnyRow, DamagedHistory } from './read'

export const beyondRepair = (): never =>
  refuse(
    'beyond-repair',
    'Some records cannot be read, so the history cannot be repaired. Restore a backup: every game that can still be read can be brought over to it.',
  )

interface Shape {
  readonly columns: readonly string[]
  readonly references: readonly { parent: string; name: string }[]
}

/** Asking for each row would take longer than writing it. */
const shapes = new WeakMap<Store, Record<string, Shape>>()

function shapeOf(store: Store, table: string): Shape {
  const known = shapes.get(store) ?? {}
  shapes.set(store, known)
  return (known[table] ??= {
    columns: store
      .all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table)
      .map(({ name }) => name),
    references: store.all('SELECT "table" AS parent, "from" AS name FROM pragma_foreign_key_list(?)', table),
  })
}

/** Writes a row of another file under its own id, leaving out any column that this one lacks or works out itself. */
export function putRow(
  store: Store,
  table: string,
  row: object,
  ifPresent: 'fail' | 'update' = 'fail',
): void {
  const values = row as AnyRow
  const columns = shapeOf(store, table).columns.filter((name) => name in values)
  const quoted = columns.map((name) => `"${name}"`)
  const update =
    ifPresent === 'update'
      ? `ON CONFLICT (id) DO UPDATE SET ${quoted.map((name) => `${name} = excluded.${name}`).join()}`
      : ''
  store.run(
    `INSERT INTO ${table} (${quoted.join()}) VALUES (${quoted.map(() => '?').join()}) ${update}`,
    ...columns.map((name) => values[name] ?? null),
  )
}

/** A row of another file, with null for each reference to a row that this one lacks. */
export function withoutDangling(store: Store, table: string, row: object): AnyRow {
  const values = { ...row } as AnyRow
  for (const { parent, name } of shapeOf(store, table).references) {
    const id = values[name] ?? null
    if (id !== null && !store.get(`SELECT 1 FROM ${parent} WHERE id = ?`, id)) values[name] = null
  }
  return values
}

/** Makes every action final, for a history whose rows are no longer as its journal left them. */
export const dropUndo = (store: Store): void => void store.run('DELETE FROM journalSubjects')

/** A table can lose rows and still read cleanly. Its indexes then all count more. */
function isShort(store: Store, damaged: DamagedHistory, table: string, count: number): boolean {
  const counts = store
    .all<{ name: string }>(
      "SELECT name FROM pragma_index_list(?) WHERE NOT partial AND origin <> 'pk'",
      table,
    )
    .flatMap(({ name }) => {
      const column = store.get<{ name: string }>('SELECT name FROM pragma_index_info(?)', name)?.name
      const sql = `SELECT count(*) AS count FROM (SELECT "${column}" FROM ${table} INDEXED BY ${name} ORDER BY 1 LIMIT -1)`
      return damaged.get<{ count: number }>(sql)?.count ?? []
    })
  return counts.length > 0 && counts.every((indexed) => indexed > count)
}

function copyTables(store: Store, damaged: DamagedHistory): void {
  const tables = store.all<{ name: string }>(
    "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'",
  )
  // Triggers would do over again what they did when the rows were first written.
  const triggers = store.all<{ name: string; sql: string }>(
    "SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'",
  )
  for (const { name } of triggers) store.db.exec(`DROP TRIGGER ${name}`)
  for (const { name } of tables) {
    store.run(`DELETE FROM ${name}`)
    let count = 0
    for (const row of damaged.rows(name, beyondRepair)) {
      putRow(store, name, row)
      count++
    }
    if (isShort(store, damaged, name, count)) beyondRepair()
  }
  for (const { sql } of triggers) store.db.exec(sql)
  for (const { name } of store.all<{ name: string }>(
    "SELECT name FROM pragma_table_list WHERE type = 'virtual'",
  ))
    store.run(`INSERT INTO ${name} (${name}) VALUES ('rebuild')`)
}

/** An entry that cannot be read keeps its time and author, and can no longer be undone. */
function mendJournal(store: Store): void {
  const { changes } = store.run(
    `UPDATE journal SET detail = '{}', changes = '[]' WHERE id IN (SELECT id ${unreadableEntries})`,
  )
  if (changes > 0) dropUndo(store)
}

/** Who is signed in and which lane is selected are no records, and need not stand in the way. */
const forgetIfSpoilt = `DELETE FROM preferences WHERE key IN ('signedIn', 'selectedLane')
  AND (value NOT GLOB '[1-9]*' OR value GLOB '*[^0-9]*')`

/** Writes a new file with every row of a damaged one, so that all that is derived from them is made afresh. */
export function rebuild(damaged: DamagedHistory, file: string): void {
  const store = storeOn(new Database(file))
  try {
    store.db.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF')
    migrate(store.db, damaged.version)
    store.transaction(() => {
      copyTables(store, damaged)
      mendJournal(store)
      store.run(forgetIfSpoilt)
    })
    if (store.get('PRAGMA foreign_key_check')) beyondRepair()
  } catch (error) {
    if (isConstraint(error) || isUnreadable(error)) beyondRepair()
    throw error
  } finally {
    store.close()
  }
}
