import type Database from 'better-sqlite3'

/** What the history has that a backup lacks. */
export interface Loss {
  readonly visits: number
  readonly games: number
  /** Games that the backup holds as they were earlier. */
  readonly changedGames: number
  /** Whether anything at all was done since, such as a booking, a payment or a change of settings. */
  readonly anyAction: boolean
}

export interface Difference {
  readonly loss: Loss
  /** Accounts that the backup lacks or holds with another password or role, and records from the lounge. */
  readonly alsoLost: { readonly staff: number; readonly players: number; readonly loungeRecords: number }
  /** What the backup has that the history lacks, as when a restore is reversed. */
  readonly gain: { readonly games: number; readonly changedGames: number; readonly removedStaff: number }
}

/** Compares a history with a backup of the same format. */
export function differenceOf(history: Database.Database, backup: string): Difference {
  history.prepare('ATTACH ? AS backup').run(backup)
  const count = (from: string): number =>
    history.prepare(`SELECT count(*) FROM ${from}`).pluck().get() as number
  /** Rows of one file for which the other has no match. */
  const unmatched = (
    table: string,
    wanted: string,
    match: string,
    [one, other] = ['main', 'backup'],
  ): number =>
    count(
      `${one}.${table} new WHERE ${wanted} AND NOT EXISTS (SELECT 1 FROM ${other}.${table} old WHERE ${match})`,
    )
  const same = (...columns: string[]): string =>
    columns.map((name) => `old.${name} IS new.${name}`).join(' AND ')

  // The day is compared too, since a backup from another PC has used the same ids for other things.
  const sameLine = same('id', 'businessDay')
  const lastAction = "id = (SELECT max(id) FROM main.journal WHERE kind <> 'restore-backup')"
  const anyAction = unmatched('journal', lastAction, same('id', 'atMs', 'undone')) > 0
  const changed = (condition: string): number =>
    count(`main.visibleLines new WHERE EXISTS (SELECT 1 FROM backup.visibleLines old
           WHERE ${sameLine} AND (old.balls != new.balls OR old.total != new.total) AND ${condition})`)
  // A game is further on in the backup if it goes on from the same balls, or if nothing was done here since.
  const isAhead = `(old.balls GLOB replace(new.balls, '?', '') || '[,|]*' OR ${Number(!anyAction)} AND new.balls NOT GLOB old.balls || '[,|]*')`
  const staff = "role <> 'player' AND passwordHash IS NOT NULL"
  const games = (row: string): string => `${row}.wins + ${row}.losses + ${row}.draws`

  return {
    loss: {
      visits: unmatched('visits', '1', same('id', 'businessDay')),
      games: unmatched('visibleLines', '1', sameLine),
      changedGames: changed(`NOT ${isAhead}`),
      anyAction,
    },
    alsoLost: {
      staff: anyAction ? unmatched('accounts', staff, same('folded', 'role', 'passwordHash')) : 0,
      players: unmatched(
        'accounts',
        "role = 'player' AND passwordHash IS NOT NULL",
        same('folded', 'passwordHash'),
      ),
      loungeRecords:
        unmatched('arcadeScores', '1', same('atMs', 'name', 'total')) +
        unmatched(
          'ticTacToeRecords',
          `${games('new')} > 0`,
          `${same('accountId')} AND ${games('old')} >= ${games('new')}`,
        ),
    },
    gain: {
      games: unmatched('visibleLines', '1', sameLine, ['backup', 'main']),
      changedGames: changed(isAhead),
      removedStaff: count(`backup.accounts new WHERE ${staff} AND EXISTS
        (SELECT 1 FROM main.accounts old WHERE ${same('id', 'folded')} AND old.passwordHash IS NULL)`),
    },
  }
}
