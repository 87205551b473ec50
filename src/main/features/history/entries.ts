import type { FormatId } from '../../scoring'
import type { Store } from '../../store'
import type { LineRow } from '../lanes'
import { filterSql, type HistoryFilter } from './filter'
import type { Position } from './order'

/** A row of the History screen: a visit, or one game when it is imported or the list is by score. */
export interface Entry {
  /** The same whenever this visit or game is found again. */
  readonly key: string
  readonly visitId: number | null
  /** Its first line that the search found. */
  readonly lineId: number
  readonly businessDay: string
  readonly minuteOfDay: number | null
  readonly party: string | null
  /** Those whom the search found come first. */
  readonly names: readonly string[]
  readonly lanes: readonly number[]
  readonly format: FormatId
  /** The most that any one bowler has. */
  readonly games: number
  /** The best complete game that the search found. */
  readonly high: number | null
  readonly note: 'playing' | 'blank' | 'imported' | 'corrected' | null
}

type Row = Pick<LineRow, 'bowlerNo' | 'minuteOfDay' | 'lane' | 'format' | 'state' | 'total' | 'corrected'> & {
  name: string
  isMatch: number | null
}

const distinct = <Value>(values: readonly Value[]): Value[] => [...new Set(values)]

/** The entry for a line: its whole visit, of which `filter` picks the lines that were looked for, or itself alone. */
export function entryFor(
  store: Store,
  { id, visitId, businessDay }: Position,
  filter: HistoryFilter,
  isAlone: boolean,
): Entry {
  const isVisit = !isAlone && visitId > 0
  // Every line of a visit passes these two, and they are the slowest to test.
  const { where, parameters } = filterSql(
    { ...filter, minParty: undefined, maxParty: undefined },
    { withBlankSheets: true, isShort: true },
  )
  const rows = store.all<Row>(
    `SELECT bowlerNo, minuteOfDay, lane, format, state, total, corrected, ${where} AS isMatch,
       (SELECT text FROM names WHERE id = nameId) AS name
     FROM lines WHERE ${isVisit ? 'visitId = @visitId AND +hidden = @hidden' : 'id = @id'} ORDER BY bowlerNo, id`,
    { ...parameters, id, visitId, hidden: filter.deleted ? 1 : 0 },
  )
  const visit = store.get<{ party: string | null; format: FormatId; isOpen: number }>(
    `SELECT (SELECT text FROM names WHERE id = partyNameId) AS party, format, EXISTS (
       SELECT 1 FROM squads CROSS JOIN stays ON squadId = squads.id WHERE visitId = visits.id AND +toMs IS NULL
     ) AS isOpen FROM visits WHERE id = ?`,
    visitId,
  )
  const matching = rows.filter(({ isMatch }) => isMatch)
  const bowled = rows.filter(({ state }) => state !== 'blank')
  const totals = matching.filter(({ state }) => state === 'complete').map(({ total }) => total)
  const gamesOf = ({ bowlerNo }: Row): number => bowled.filter((row) => row.bowlerNo === bowlerNo).length

  function note(): Entry['note'] {
    if (!visit) return 'imported'
    if (visit.isOpen) return 'playing'
    if (bowled.length === 0) return 'blank'
    return rows.some(({ corrected }) => corrected) ? 'corrected' : null
  }

  return {
    key: isVisit ? `visit:${visitId}` : `line:${id}`,
    visitId: visitId || null,
    lineId: id,
    businessDay,
    minuteOfDay: rows[0]?.minuteOfDay ?? null,
    party: visit?.party ?? null,
    names: [...new Map([...matching, ...rows].map(({ bowlerNo, name }) => [bowlerNo, name])).values()],
    lanes: distinct(rows.flatMap(({ lane }) => lane ?? [])).sort((a, b) => a - b),
    format: (isVisit ? visit?.format : rows[0]?.format) ?? 'tenpin',
    games: Math.max(0, ...bowled.map(gamesOf)),
    high: totals.length > 0 ? Math.max(...totals) : null,
    note: note(),
  }
}
