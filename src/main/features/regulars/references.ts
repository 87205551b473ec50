import type { Store } from '../../store'

export interface Reference {
  readonly table: string
  readonly column: string
  /** Whether its rows have the `id` that the journal needs to change them. */
  readonly hasId: number
}

/** Every column with a foreign key to this table, read from the schema so that a new feature's are included. */
export const referencesTo = (store: Store, table: 'regulars' | 'names'): Reference[] =>
  store.all<Reference>(
    `SELECT own.name AS "table", keys."from" AS column,
       EXISTS (SELECT 1 FROM pragma_table_info(own.name) WHERE name = 'id') AS hasId
     FROM sqlite_schema AS own, pragma_foreign_key_list(own.name) AS keys
     WHERE own.type = 'table' AND keys."table" = ?`,
    table,
  )

/** A table's name as words: `leagueMembers` is "league members". */
export const inWords = (table: string): string =>
  table.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
