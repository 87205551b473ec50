import type { Store } from '../../../store'
import { referencesTo } from '../references'

/** A table in which a person's name can stand, by reference or as typed text. */
export interface Holder {
  readonly table: string
  /** SQL for what tells its rows apart. */
  readonly rowKey: string
  readonly hasId: boolean
  readonly nameColumns: readonly string[]
  readonly textColumns: readonly string[]
}

/** Erasing deals with these by other means, or nobody types into them. */
const notSearched = ['names', 'journal', 'journalSubjects', 'commands', 'preferences', 'lines', 'visits']

/** Columns named so hold the program's own codes, which a name like "Pin" must not be taken out of. */
const code =
  /(?:^|[a-z](?=[A-Z]))(?:[Kk]ind|[Ff]ormat|[Cc]ause|[Dd]ay|[Hh]ash|[Tt]oken|[Kk]ey|[Ff]olded|[Ss]peed|[Ss]ource|currency|department|Id|host|board)$/

const lastRead = new WeakMap<Store, { version: unknown; holders: readonly Holder[] }>()

/** Read from the schema, so that a new feature's tables are included. */
export function holdersIn(store: Store): readonly Holder[] {
  const version = store.db.pragma('schema_version', { simple: true })
  const last = lastRead.get(store)
  const holders = last && last.version === version ? last.holders : readHolders(store)
  lastRead.set(store, { version, holders })
  return holders
}

function readHolders(store: Store): Holder[] {
  const references = referencesTo(store, 'names')
  const tables = store.all<{ table: string; wr: number; sql: string }>(
    `SELECT list.name AS "table", wr, sql FROM pragma_table_list AS list JOIN sqlite_schema USING (name)
     WHERE list.schema = 'main' AND list.type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY sqlite_schema.rowid`,
  )
  return tables.map(({ table, wr, sql }) => {
    const columns = store.all<{ name: string; type: string; pk: number }>(
      'SELECT name, type, pk FROM pragma_table_info(?)',
      table,
    )
    const isTyped = ({ name, type }: { name: string; type: string }): boolean =>
      type === 'TEXT' && !code.test(name) && !new RegExp(`CHECK \\(\\s*${name} IN`).test(sql)
    const key = columns.filter(({ pk }) => pk).map(({ name }) => name)
    return {
      table,
      rowKey: wr ? `json_array(${key.join()})` : 'rowid',
      hasId: !wr && key.join() === 'id',
      nameColumns: references.filter((each) => each.table === table).map(({ column }) => column),
      textColumns: notSearched.includes(table) ? [] : columns.filter(isTyped).map(({ name }) => name),
    }
  })
}
