import type { Format } from '../../../scoring'
import { totalsOf } from './games/series'
import { isFault } from './outcome'
import type { Plan } from './plan'
import { readOpening } from './rows/body'
import type { Field } from './rows/draft'
import { isHigh, isMean, isSum } from './tables/arithmetic'
import { scoreColumns } from './tables/column'
import { announcesSummary } from './words'

/** The opening games of a tab, a bowler's row at a time. */
function seriesIn(plan: Plan, format: Format): { bowler: string; date: string; totals: number[] }[] {
  const titled = (field: Field): string => plan.surroundings[field].title?.text ?? ''
  return [...readOpening(plan, format, { given: {}, mends: [] })]
    .flatMap(({ read }) => (isFault(read) ? [] : read))
    .flatMap(({ bowler, date, results }) => {
      const totals = totalsOf(results).filter(Boolean)
      return totals.length > 0
        ? { bowler: bowler || titled('bowler'), date: date || titled('date'), totals }
        : []
    })
}

const isNamed = ({ sheet }: Plan): boolean => announcesSummary(sheet.name)

/** The tabs that only sum up the games of others, by their name or by their numbers. */
export function summaryTabs(plans: readonly Plan[], format: Format, areColumnsGiven: boolean): Plan[] {
  if (plans.length < 2 || plans.every(isNamed)) return []
  const [games, dates, layouts] = [new Map<string, number[]>(), new Set(['']), new Set<string>()]
  const tabs = plans.map((plan) => ({ plan, rows: seriesIn(plan, format) }))
  // Each tab is held against those that are likelier to have the games.
  const rank = ({ plan, rows }: (typeof tabs)[number]): number => (isNamed(plan) ? 2 : rows[0]?.date ? 0 : 1)
  const summaries: Plan[] = []
  for (const { plan, rows } of tabs.sort((one, other) => rank(one) - rank(other))) {
    const isKnown = rows.every(({ bowler, date }) => bowler && games.has(bowler) && dates.has(date))
    const tests = [
      isSum,
      isMean,
      isNamed(plan) ? (total: number, own: number[]) => own.includes(total) : isHigh,
    ]
    const follows = ({ bowler, totals }: (typeof rows)[number]): boolean =>
      totals.every((total) => tests.some((holds) => holds(total, games.get(bowler) ?? [])))
    const vary = plan.sample.length > 1 && rows.some(({ bowler }) => new Set(games.get(bowler)).size > 1)
    // One more tab with the same labels is one more week, whatever it happens to equal.
    const labels = plan.columns.map(({ label }) => label).join()
    const areFigures = isKnown && vary && !layouts.has(labels) && rows.every(follows)
    layouts.add(labels)
    const isList =
      areColumnsGiven || scoreColumns(plan.columns).length <= 1 || /averages/i.test(plan.sheet.name)
    if (isNamed(plan) ? isList || (isKnown && rows.some(follows)) : areFigures) summaries.push(plan)
    else
      for (const { bowler, date, totals } of rows) {
        games.set(bowler, [...(games.get(bowler) ?? []), ...totals].slice(0, 1000))
        dates.add(date)
      }
  }
  return summaries
}
