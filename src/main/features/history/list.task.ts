import { decodeLine, formats, printMarks, scoreLine } from '../../scoring'
import type { Task } from '../../store'
import type { LineRow } from '../lanes'
import { filterSql, type HistoryFilter } from './filter'
import { isByScore, orderBy, type Sort } from './order'
import totals, { type FormatTotals } from './totals.task'

type Columns = Pick<
  LineRow,
  'id' | 'businessDay' | 'minuteOfDay' | 'lane' | 'visitId' | 'format' | 'state' | 'total'
> & { name: string }

export interface GameList {
  readonly games: readonly (Columns & { readonly marks: string })[]
  /** For all that the filter finds, which may be more than are listed. */
  readonly totals: readonly FormatTotals[]
  readonly hasMore: boolean
}

/** Some thirty pages. A longer list is for exporting. */
const mostGames = 1000

/** The filtered list, a game a row, for printing. */
export default function list({ filter, sort }: { filter: HistoryFilter; sort: Sort }, task: Task): GameList {
  const { where, parameters } = filterSql(filter)
  const rows = task.store.all<Columns & { balls: string }>(
    `SELECT id, businessDay, minuteOfDay, lane, visitId, format, state, total, balls,
       (SELECT text FROM names WHERE id = nameId) AS name
     FROM lines WHERE ${where} ${isByScore(sort) ? "AND state = 'complete'" : ''}
     ORDER BY ${orderBy(sort)} LIMIT ${mostGames + 1}`,
    parameters,
  )
  return {
    games: rows.slice(0, mostGames).map(({ balls, ...game }) => {
      const format = formats[game.format]
      return { ...game, marks: printMarks(format, scoreLine(format, decodeLine(balls))) }
    }),
    totals: totals(filter, task),
    hasMore: rows.length > mostGames,
  }
}
