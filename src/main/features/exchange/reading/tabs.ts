import type { Format } from '../../../scoring'
import { totalsOf } from './games/series'
import { isFault } from './outcome'
import type { Plan } from './plan'
import { readOpening } from './rows/body'
import { isHigh, isMean, isSum } from './tables/arithmetic'
import { scoreColumns } from './tables/column'
import { announcesSummary } from './words'

/** The opening games of a tab, a bowler's row at a time. */
function seriesIn(plan: Plan, format: Format): { bowler: string; date: string; totals: number[] }[] {
  const { bowler, date } = plan.surroundings
  return [...readOpening(plan, format, { given: {}, mends: [] })]
    .flatMap(({ read }) => (isFault(read) ? [] : read))
    .map((draft) => ({
      bowler: draft.bowler || (bowler.title?.text ?? ''),
      date: draft.date || (date.title?.text ?? ''),
      totals: totalsOf(draft.results).filter(Boolean),
    }))
    .filter(({ totals }) => totals.length > 0)
}

/** The tabs that only sum up the games of others, by their name or by their numbers. One tab always remains. */
export function summaryTabs(plans: readonly Plan[], format: Format, areColumnsGiven: boolean): Plan[] {
  if (plans.length < 2) return []
  const tabs = plans.map((plan) => ({
    plan,
    rows: seriesIn(plan, format),
    isNamed: announcesSummary(plan.sheet.name),
  }))
  const rank = ({ rows, isNamed }: (typeof tabs)[number]): number =>
    (isNamed ? 2 : 0) + (rows[0]?.date ? 0 : 1)
  const hasOthers = tabs.some(({ isNamed }) => !isNamed)
  const [games, dates] = [new Map<string, number[]>(), new Set([''])]
  return tabs
    .sort((one, other) => rank(one) - rank(other))
    .flatMap(({ plan, rows, isNamed }) => {
      const isKnown = rows.every(({ bowler, date }) => bowler && games.has(bowler) && dates.has(date))
      const follow = rows.filter(({ bowler, totals }) => {
        const own = games.get(bowler) ?? []
        return totals.every(
          (total) =>
            [isSum, isMean, isHigh].some((holds) => holds(total, own)) || (isNamed && own.includes(total)),
        )
      })
      const vary = rows.length > 1 && rows.some(({ bowler }) => new Set(games.get(bowler)).size > 1)
      const isList =
        areColumnsGiven || scoreColumns(plan.columns).length <= 1 || /averages/i.test(plan.sheet.name)
      const isSummary = isNamed
        ? hasOthers && (isList || (isKnown && follow.length > 0))
        : isKnown && vary && follow.length === rows.length
      if (isSummary) return [plan]
      for (const { bowler, date, totals } of rows) {
        games.set(bowler, [...(games.get(bowler) ?? []), ...totals].slice(0, 1000))
        dates.add(date)
      }
      return []
    })
}
