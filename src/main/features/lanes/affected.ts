import {
  insertsAndDeletes,
  stacksTable,
  updatesOf,
  type Changed,
  type Store,
  type Watched,
} from '../../store'
import { readSubject } from './context'
import { gamesTable, linesTable, outagesTable, squadsTable, staysTable, visitsTable } from './records/rows'

export const visitTables: readonly Watched[] = [visitsTable, squadsTable, staysTable, gamesTable, linesTable]
export const laneTables: readonly Watched[] = [...visitTables, outagesTable, stacksTable]

const chargeableLines = [
  insertsAndDeletes(linesTable),
  updatesOf(linesTable, 'state', 'presence', 'source', 'gameId', 'hidden', 'nameId'),
]

/** What a visit is charged for can move with these. A ball in mid-game is none of them. */
export const chargeable: readonly Watched[] = [
  visitsTable,
  staysTable,
  outagesTable,
  insertsAndDeletes(gamesTable),
  ...chargeableLines,
]

/** The changes that alter whose a game is, or whether it is in the history. */
export const gameOwners = updatesOf(linesTable, 'nameId', 'regularId', 'hidden')

const renamings = updatesOf(linesTable, 'nameId')
const wholeVisitRows = [visitsTable, squadsTable, staysTable, gamesTable, outagesTable, ...chargeableLines]

const known = (ids: readonly (number | null | undefined)[]): number[] =>
  [...new Set(ids)].filter((id) => typeof id === 'number')

/** The visits, lanes and days that changed rows belong to. */
export function createAffected(store: Store) {
  const column = (sql: string, ids: readonly (number | null | undefined)[]): number[] =>
    known(ids).flatMap((id) => store.all<{ found: number }>(sql, id).map(({ found }) => found))

  const visitsOfSquads = (squadIds: readonly (number | undefined)[]): number[] =>
    column('SELECT visitId AS found FROM squads WHERE id = ?', squadIds)

  /** Every lane that they have held, since a free lane shows who had it last. */
  const lanesOfVisits = (visitIds: readonly (number | null)[]): number[] =>
    column('SELECT lane AS found FROM squads JOIN stays ON squadId = squads.id WHERE visitId = ?', visitIds)

  const squadOfGame = store.remembering(
    (gameId: number) => column('SELECT squadId AS found FROM games WHERE id = ?', [gameId])[0],
  )

  /** The two lanes of a pair show each other's sheets. */
  const lanesShowing = store.remembering((squadId: number): readonly number[] =>
    column(
      `SELECT lane AS found FROM squads AS own JOIN visits ON visits.id = own.visitId
       JOIN squads ON squads.visitId = own.visitId AND (squads.id = own.id OR crossLanes)
       JOIN stays ON squadId = squads.id AND toMs IS NULL WHERE own.id = ?`,
      [squadId],
    ),
  )

  /** Those that changed as a whole, and not only in one squad's game. */
  const wholeVisits = (changed: Changed): number[] =>
    !wholeVisitRows.some(changed.touches)
      ? []
      : known([
          ...changed.rowsOf(visitsTable).map(({ id }) => id),
          ...changed.rowsOf(squadsTable).map(({ visitId }) => visitId),
          ...changed.rowsOf(...chargeableLines).map(({ visitId }) => visitId),
          ...visitsOfSquads(
            [...changed.rowsOf(staysTable), ...changed.rowsOf(gamesTable)].map((row) => row.squadId),
          ),
          ...column(
            'SELECT visitId AS found FROM stays JOIN squads ON squads.id = squadId WHERE lane = ? AND toMs IS NULL',
            changed.rowsOf(outagesTable).map(({ lane }) => lane),
          ),
        ])

  return {
    lanesOfVisits,

    visitsIn: (changed: Changed): number[] =>
      known([...wholeVisits(changed), ...changed.rowsOf(linesTable).map(({ visitId }) => visitId)]),

    /** Null when that could be any of them. */
    lanesIn(changed: Changed): number[] | null {
      // A lane's last entry can name a bowler who has moved to another visit since, and erasing writes in bulk.
      const isRenamed = changed.touches(renamings) || changed.inBulk({ name: 'regulars' })
      if (isRenamed || changed.inBulk(visitsTable)) return null
      const subjects = changed.rowsOf(stacksTable).map(({ subject }) => readSubject(subject))
      const gameIds = known(changed.rowsOf(linesTable).map(({ gameId }) => gameId))
      const squadIds = known([...subjects.map(({ squadId }) => squadId), ...gameIds.map(squadOfGame)])
      return known([
        ...[...subjects, ...changed.rowsOf(staysTable), ...changed.rowsOf(outagesTable)].map(
          ({ lane }) => lane,
        ),
        ...lanesOfVisits(wholeVisits(changed)),
        ...squadIds.flatMap(lanesShowing),
      ])
    },

    daysIn: (changed: Changed): string[] => changed.rowsOf(linesTable).map(({ businessDay }) => businessDay),
  }
}
