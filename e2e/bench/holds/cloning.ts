import type Database from 'better-sqlite3'

/** References that the schema does not declare. */
const undeclared = {
  visitId: 'visits',
  bookingId: 'bookings',
  squadId: 'squads',
  chosenLineId: 'lines',
  entryId: 'ledgerEntries',
}

/** The last id of each table that has ids. */
export const lastIds = (db: Database.Database): Record<string, number> =>
  Object.fromEntries(
    db
      .prepare(
        `SELECT list.name FROM pragma_table_list AS list, pragma_table_info(list.name) AS info
         WHERE list.schema = 'main' AND list.type = 'table' AND NOT wr AND info.name = 'id'`,
      )
      .pluck()
      .all()
      .map((table) => [table, db.prepare(`SELECT coalesce(max(id), 0) FROM ${table}`).pluck().get()]),
  )

/**
 * Copies every row that has been added since `before`, as often as there are `shifts`, each of which moves its copy by
 * some days and minutes. References among those rows follow. `instead` gives other SQL for some columns, in which `copy`
 * counts from 1, and `moved(table, sql)` is the id that a row has in that copy.
 */
export function cloneSince(db: Database.Database, before, shifts: [number, number][], instead) {
  const last = lastIds(db)
  const moved = (table: string, id: string) =>
    `${id} + iif(${id} > ${before[table]}, copy * ${last[table] - before[table]}, 0)`
  const given = instead(moved)

  function valueOf(table: string, column: string, references) {
    const target =
      column === 'id' ? table : (references.find(({ from }) => from === column)?.table ?? undeclared[column])
    if (given[`${table}.${column}`]) return given[`${table}.${column}`]
    if (target) return moved(target, column)
    if (/^(at|from|to|since)Ms$/.test(column)) return `${column} + (byDays * 1440 + byMinutes) * 60000`
    if (/^(startMinute|minuteOfDay)$/.test(column)) return `${column} + byMinutes`
    return /^(businessDay|day|soldOn)$/.test(column) ? `date(${column}, byDays || ' days')` : `"${column}"`
  }

  db.exec(
    'PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON; PRAGMA cache_size = -1000000; BEGIN',
  )
  db.exec('CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY, byDays INTEGER, byMinutes INTEGER)')
  for (const shift of shifts) db.prepare('INSERT INTO copies VALUES (NULL, ?, ?)').run(shift)
  for (const table of Object.keys(last).filter((each) => last[each] > before[each])) {
    const references = db.pragma(`foreign_key_list(${table})`)
    const columns = db.pragma(`table_info(${table})`).map(({ name }) => name)
    db.exec(`CREATE TEMP TABLE originals AS SELECT * FROM ${table} WHERE id > ${before[table]};
      INSERT INTO ${table} (${columns.map((column) => `"${column}"`)})
      SELECT ${columns.map((column) => valueOf(table, column, references))} FROM copies CROSS JOIN originals;
      DROP TABLE originals`)
  }
  db.exec('DROP TABLE copies; COMMIT')
}
