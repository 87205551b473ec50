import { sum } from '../../../shared/lists'
import { fold } from '../../../shared/names'
import { minutesPerDay } from '../../../shared/time'
import type { SqlValue, Store } from '../../store'
import { highestScore, partySizeFits, type HistoryFilter } from './filter'
import { isByScore, type Sort } from './order'

/** One way into the lines: an index of search.sql and a condition that it answers, or a condition on visits. */
export type IndexChoice = { index: string; where: string } | { visitsWhere: string }

/** Ways that between them pass every line that matches a filter. The choice changes only the speed. */
export interface Route {
  readonly ways: readonly IndexChoice[]
  readonly parameters?: Readonly<Record<string, SqlValue>>
}

/** Text that is in more names than this is common enough to be met by reading the history in order. */
const mostNames = 400
/** Counting a route's lines stops here, where it is no longer quick to read them all. */
const manyLines = 2000
const usualLinesInVisit = 8

const listed = 'IN (SELECT value FROM json_each(@values))'

const through = (index: string, where: string, values?: readonly number[]): Route => ({
  ways: [{ index, where }],
  parameters: { values: JSON.stringify(values ?? []) },
})

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, step) => from + step)

/** The ids of the names that hold this text, or null if they are too many to list. */
function namesWith(store: Store, text: string): number[] | null {
  const folded = fold(text)
  const [sql, part] =
    [...folded].length >= 3
      ? ['SELECT rowid AS id FROM nameParts(?)', `"${folded.replaceAll('"', '""')}"`]
      : ['SELECT id FROM names WHERE instr(folded, ?)', folded]
  const names = store.all<{ id: number }>(`${sql} LIMIT ${mostNames + 1}`, part)
  return names.length > mostNames ? null : names.map(({ id }) => id)
}

function byName(store: Store, { bowler, text }: HistoryFilter): Route | null {
  const wanted = bowler || text
  const names = wanted ? namesWith(store, wanted) : null
  if (!names) return null
  const route = through('linesByName', `lines.nameId ${listed}`, names)
  const ofVisits = [{ visitsWhere: `partyNameId ${listed}` }, { visitsWhere: 'visits.id = @sheet' }]
  return bowler ? route : { ...route, ways: [...route.ways, ...ofVisits] }
}

/** The routes that a filter offers, those that are usually narrowest first. */
function routesFor(store: Store, filter: HistoryFilter): Route[] {
  const { fromMinute = 0, toMinute = minutesPerDay - 1, minScore = 0, maxScore = highestScore } = filter
  const minutes = range(fromMinute, toMinute + (toMinute < fromMinute ? minutesPerDay : 0))
  const isByTotal = filter.minScore !== undefined || filter.maxScore !== undefined
  return [
    filter.regularId && through('linesByRegular', 'lines.regularId = @regularId'),
    byName(store, filter),
    filter.deleted && through('linesDeleted', 'lines.hidden = 1'),
    filter.lane && through('linesByLane', 'lines.lane = @lane'),
    isByTotal &&
      through(
        'linesByScore',
        `lines.state = 'complete' AND lines.total ${listed}`,
        range(minScore, maxScore),
      ),
    minutes.length < minutesPerDay &&
      through(
        'linesByTime',
        `lines.minuteOfDay ${listed}`,
        minutes.map((minute) => minute % minutesPerDay),
      ),
    (filter.minParty ?? filter.maxParty) && { ways: [{ visitsWhere: partySizeFits('visits.id') }] },
    filter.format && through('linesByFormat', 'lines.format = @format'),
    through('linesByDay', '1'),
  ].filter((route) => typeof route === 'object' && route !== null)
}

/** Whoever is the seventh of a party has at least that number, so rare big parties can be found by it. */
const ofBigParties = 'lines INDEXED BY linesOfBigParties WHERE bowlerNo >= @minParty AND bowlerNo > 4'

/** Picks the route with the fewest lines. `parameters` are the filter's own. */
export function chooseRoute(
  store: Store,
  filter: HistoryFilter,
  sort: Sort,
  parameters: Readonly<Record<string, SqlValue>>,
): Route {
  const days = { from: filter.from ?? '0000', to: filter.to ?? '9999' }
  const inDays = 'businessDay BETWEEN @from AND @to'

  function count(source: string, route?: Route, linesEach = 1): number {
    const sql = `SELECT count(*) AS found FROM (SELECT 1 FROM ${source} LIMIT ${manyLines / linesEach})`
    return (
      (store.get<{ found: number }>(sql, { ...parameters, ...route?.parameters, ...days })?.found ?? 0) *
      linesEach
    )
  }

  function linesOn(route: Route): number {
    const counts = route.ways.map((way) => {
      if ('index' in way)
        return count(`lines INDEXED BY ${way.index} WHERE ${way.where} AND ${inDays}`, route)
      // No index gives a party's size, so counting these could take as long as the search.
      if (route.ways.length === 1) return manyLines
      return count(`visits WHERE ${way.visitsWhere} AND ${inDays}`, route, usualLinesInVisit)
    })
    return Math.min(manyLines, sum(counts))
  }

  if ((filter.minParty ?? 0) > 4 && count(ofBigParties, undefined, 2) < manyLines) {
    return { ways: [{ visitsWhere: `visits.id IN (SELECT visitId FROM ${ofBigParties})` }] }
  }
  const { minScore = 0, maxScore = highestScore } = filter
  const inScoreOrder: Route = {
    ways: [
      {
        index: filter.format ? 'linesByFormatAndScore' : 'linesByScore',
        where: 'lines.total BETWEEN @lowest AND @highest',
      },
    ],
    parameters: { lowest: minScore, highest: maxScore },
  }
  const routes = routesFor(store, filter)
  let best = { route: isByScore(sort) ? inScoreOrder : (routes[0] ?? inScoreOrder), lines: manyLines }
  // Any one route is as good as reading every day, so with no third there is nothing to weigh.
  if (!isByScore(sort) && routes.length <= 2) return best.route
  for (const route of routes) {
    const lines = linesOn(route)
    if (lines < best.lines) best = { route, lines }
  }
  return best.route
}
