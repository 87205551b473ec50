import type { Store } from '../../../store'
import { entriesTable, frameTables, matchesTable, sidesTable } from './rows'

/** It never goes back, so no two states of the history have the same newest stamp. */
let lastStamp = 0

const stamping = (sides: string): string =>
  `INSERT INTO leagueStamps SELECT weekId, teamId, next_league_stamp() FROM (${sides}) WHERE true
   ON CONFLICT DO UPDATE SET stamp = excluded.stamp;`

const frame = 'SELECT 0 AS weekId, 0 AS teamId'
const own = (row: string): string => `SELECT ${row}.weekId AS weekId, ${row}.teamId AS teamId`
const ofSquad = (squadId: string): string =>
  `SELECT DISTINCT weekId, teamId FROM leagueEntries WHERE squadId = ${squadId}`

interface Watch {
  readonly table: string
  readonly sidesOf: (row: string) => string
  /** The columns that `sidesOf` goes by. While they stay as they are, one stamp does for a row before and after. */
  readonly keys: readonly string[]
  /** A column that no league reads, so that renaming a regular has no season scored again. */
  readonly unread?: string
  readonly when?: (row: string) => string
}

const watches: readonly Watch[] = [
  ...[...frameTables.filter((table) => table !== matchesTable), { name: 'regulars' }].map(({ name }) => ({
    table: name,
    sidesOf: () => frame,
    keys: [],
  })),
  {
    table: matchesTable.name,
    sidesOf: (row) => `${frame} UNION ALL SELECT 0 - ${row}.weekId, 0`,
    keys: ['weekId'],
  },
  ...[sidesTable, entriesTable].map(({ name }) => ({
    table: name,
    sidesOf: own,
    keys: ['weekId', 'teamId'],
  })),
  { table: 'games', sidesOf: (row) => ofSquad(`${row}.squadId`), keys: ['squadId'] },
  {
    table: 'lines',
    unread: 'nameId',
    sidesOf: (row) => ofSquad(`(SELECT squadId FROM games WHERE id = ${row}.gameId)`),
    keys: ['gameId'],
    when: (row) =>
      `EXISTS (SELECT 1 FROM games JOIN leagueEntries USING (squadId) WHERE games.id = ${row}.gameId)`,
  },
]

/**
 * Tells what has changed since it was last read. Temporary triggers stamp each team's week, minus a week's id
 * for its matches, and week 0 for all of any league but its line-ups and scores. The stamps roll back with their transaction, so a refusal leaves nothing stale.
 */
export function createStamps(store: Store) {
  store.db.function('next_league_stamp', () => ++lastStamp)
  store.db.exec(`CREATE TEMP TABLE IF NOT EXISTS leagueStamps (
    weekId INTEGER, teamId INTEGER, stamp INTEGER, PRIMARY KEY (weekId, teamId)) WITHOUT ROWID`)
  const columnsBut = (table: string, column: string): string =>
    store
      .all<{ name: string }>('SELECT name FROM pragma_table_info(?) WHERE name <> ?', table, column)
      .map(({ name }) => name)
      .join()
  for (const { table, sidesOf, keys, unread, when = () => 'true' } of watches) {
    const trigger = (name: string, event: string, row: 'old' | 'new', condition = 'true'): void =>
      void store.db.exec(
        `CREATE TEMP TRIGGER IF NOT EXISTS stamp_${table}_${name} AFTER ${event} ON main.${table}
         WHEN (${condition}) AND ${when(row)} BEGIN ${stamping(sidesOf(row))} END`,
      )
    trigger('added', 'INSERT', 'new')
    trigger('removed', 'DELETE', 'old')
    trigger('changed', unread ? `UPDATE OF ${columnsBut(table, unread)}` : 'UPDATE', 'new')
    if (keys.length > 0)
      trigger(
        'moved',
        `UPDATE OF ${keys}`,
        'old',
        keys.map((key) => `old.${key} IS NOT new.${key}`).join(' OR '),
      )
  }

  const stamps = (sql: string, ...values: number[]): Map<number, number> =>
    new Map(store.all<{ id: number; stamp: number }>(sql, ...values).map(({ id, stamp }) => [id, stamp]))

  return {
    byWeek: () => stamps('SELECT weekId AS id, max(stamp) AS stamp FROM leagueStamps GROUP BY weekId'),
    byTeam: (weekId: number) =>
      stamps('SELECT teamId AS id, stamp FROM leagueStamps WHERE weekId = ?', weekId),
  }
}
