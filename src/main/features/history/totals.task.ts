import type { FormatId } from '../../scoring'
import type { Task } from '../../store'
import { filterSql, type HistoryFilter } from './filter'

export interface FormatTotals {
  readonly format: FormatId
  readonly games: number
  /** Over complete games that are one bowler's own; null with none. */
  readonly average: number | null
  readonly high: number | null
}

/** The figures for all that a filter finds, the commonest format first. Formats are never mixed. */
export default function totals(filter: HistoryFilter, { store }: Pick<Task, 'store'>): FormatTotals[] {
  const { where, parameters } = filterSql(filter)
  const complete = "FILTER (WHERE state = 'complete' AND bakerId IS NULL)"
  return store.all<FormatTotals>(
    `SELECT format, count(*) AS games, sum(total) ${complete} / count(*) ${complete} AS average,
       max(total) ${complete} AS high
     FROM lines WHERE ${where} GROUP BY +format ORDER BY games DESC, format`,
    parameters,
  )
}
