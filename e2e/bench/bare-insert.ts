import { rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { timed } from './figures'

const rowsHeld = 50_000

/** An empty history with the other's tables, indexes and triggers, that is written as durably. */
function emptyLike(finished: Database.Database, file: string) {
  rmSync(file, { force: true })
  const db = new Database(file)
  db.pragma(`auto_vacuum = ${finished.pragma('auto_vacuum', { simple: true })}`)
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON')
  const schema = finished.prepare(
    `SELECT sql FROM sqlite_schema WHERE sql NOT NULL AND name NOT LIKE 'sqlite_%'
     AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') ORDER BY rowid`,
  )
  db.exec(schema.pluck().all().join(';\n'))
  return db
}

/** Those that the table would not fill in by itself. */
const columnsToBind = (db: Database.Database, table: string) =>
  (db.pragma(`table_info(${table})`) as { name: string; dflt_value: string | null }[])
    .filter(({ name, dflt_value }) =>
      db.prepare(`SELECT 1 FROM ${table} WHERE ${name} IS NOT ${dflt_value}`).get(),
    )
    .map(({ name }) => name)

/**
 * The baseline for an import: the milliseconds that its finished rows take to insert, with one prepared
 * statement a table and one commit in all. Reading them is not timed.
 */
export function timeBareInsert(finishedFile: string, file: string) {
  const finished = new Database(finishedFile, { readonly: true })
  const db = emptyLike(finished, file)
  let ms = 0
  db.exec('BEGIN')
  for (const table of ['imports', 'names', 'lines']) {
    const columns = columnsToBind(finished, table)
    const insert = db.prepare(`INSERT INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`)
    const after = finished
      .prepare(`SELECT ${columns} FROM ${table} WHERE id > ? ORDER BY id LIMIT ${rowsHeld}`)
      .raw()
    for (let rows = after.all(0); rows.length > 0; rows = after.all(rows.at(-1)[0]))
      ms += timed(() => rows.forEach((row) => insert.run(row)))
  }
  ms += timed(() => db.exec('COMMIT').close())
  finished.close()
  return ms
}
