import type { Store } from '../../store'
import { filterSql, type HistoryFilter } from './filter'
import { comparing, following, isByScore, isDescending, orderBy, type Position, type Sort } from './order'
import { chooseRoute, type IndexChoice } from './routes'

export interface Search {
  readonly filter: HistoryFilter
  readonly sort: Sort
  readonly after?: Position
  /** It finds this many lines, or the lines of this many visits, or all that there are. */
  readonly lines: number
  readonly visits: number
}

class OutOfTime extends Error {}

/** Searches through one connection. Given a time limit, a search that passes it gives null. */
export function createFinder(store: Store, limitMs = Infinity): (search: Search) => Position[] | null {
  let deadlineMs = Infinity
  let rowsRead = 0

  // SQLite cannot be interrupted from its own thread, except by a function that it calls for each row.
  store.db.function('inTime', (_day: unknown) => {
    if (++rowsRead % 64 === 0 && performance.now() > deadlineMs) throw new OutOfTime()
    return 1
  })

  function find({ filter, sort, after, lines, visits }: Search): Position[] {
    const wanted = filterSql(filter, { withBlankSheets: true, isShort: true })
    const rest = following(sort, after)
    const route = chooseRoute(store, filter, sort, wanted.parameters)
    const matches = `${wanted.where} AND ${rest.where}${isByScore(sort) ? " AND lines.state = 'complete'" : ''}`
    const direction = isDescending(sort) ? 'DESC' : 'ASC'

    function source(way: IndexChoice): string {
      if ('index' in way) return `${way.index} WHERE inTime(lines.businessDay) AND ${way.where}`
      const firstOnly = `AND EXISTS (SELECT 1 FROM lines INDEXED BY linesByVisit WHERE visitId = visits.id AND ${matches})
        ORDER BY businessDay ${direction}, id ${direction} LIMIT @visits`
      // A visit that ran past the cut-over has lines in the day after its own.
      return `linesByVisit WHERE inTime(lines.visitId) AND lines.visitId IN (
        SELECT id FROM visits WHERE businessDay BETWEEN date(@firstDay, '-1 day') AND @lastDay
        AND inTime(businessDay) AND ${way.visitsWhere} ${isByScore(sort) ? '' : firstOnly})`
    }

    const parameters = {
      ...wanted.parameters,
      ...rest.parameters,
      ...route.parameters,
      firstDay: (sort === 'oldest' && after?.businessDay) || (filter.from ?? '0001-01-01'),
      lastDay: (sort === 'newest' && after?.businessDay) || (filter.to ?? '9999-12-31'),
      lines,
      visits,
    }
    const found = route.ways.flatMap((way) =>
      store.all<Position>(
        `SELECT total, businessDay, coalesce(visitId, 0) AS visitId, id FROM lines
         INDEXED BY ${source(way)} AND ${matches} ORDER BY ${orderBy(sort)} LIMIT @lines`,
        parameters,
      ),
    )
    return [...new Map(found.map((line) => [line.id, line])).values()].sort(comparing(sort)).slice(0, lines)
  }

  return (search) => {
    deadlineMs = performance.now() + limitMs
    try {
      return find(search)
    } catch (error) {
      if (error instanceof OutOfTime) return null
      throw error
    }
  }
}
