import { formatIds, formats } from '../../../scoring'
import type { Store } from '../../../store'
import { filterSql, newestFirst, type HistoryFilter } from '../../history'
import { bakerNamesSql } from '../../lanes'
import type { ListedLine } from './exported'

const select = `SELECT lines.id, names.text AS bowler, businessDay, minuteOfDay, lane, visitId AS sheet,
  format, balls, total, state, bumpers, handicap, ${bakerNamesSql} AS baker FROM lines CROSS JOIN names ON names.id = lines.nameId`

/** Read as they are asked for, so the store can do nothing else until the last has been. */
function* linesIn(store: Store, filter: HistoryFilter, order: string, limit: number): Generator<ListedLine> {
  const { where, parameters } = filterSql(filter)
  const sql = `${select} WHERE ${where} ORDER BY ${order} LIMIT @limit`
  yield* store.db.prepare<[object], ListedLine>(sql).iterate({ ...parameters, limit })
}

export const newestLines = (store: Store, filter: HistoryFilter, limit: number): Iterable<ListedLine> =>
  linesIn(store, filter, newestFirst, limit)

/** Oldest first, so that importing them gives a history in the same order. */
export const allLines = (store: Store, filter: HistoryFilter): Iterable<ListedLine> =>
  linesIn(store, filter, 'lines.businessDay, lines.visitId, lines.id', -1)

const threeBallFormats = formatIds.filter((id) => formats[id].ballsPerFrame === 3).map((id) => `'${id}'`)

export function measure(
  store: Store,
  filter: HistoryFilter,
): { count: number; hasThreeBallFrames: boolean; hasBaker: boolean } {
  const { where, parameters } = filterSql(filter)
  const sql = `SELECT count(*) AS count, max(format IN (${threeBallFormats.join()})) AS three,
    count(bakerId) AS baker FROM lines WHERE ${where}`
  const {
    count = 0,
    three = 0,
    baker = 0,
  } = store.get<{ count: number; three: number; baker: number }>(sql, parameters) ?? {}
  return { count, hasThreeBallFrames: three === 1, hasBaker: baker > 0 }
}
