import { formatMoney } from '../../../../shared/money'
import type { SquadOnLane } from '../../lanes'
import type { ConsolesContext } from '../context'

/** What bowlers may add by themselves, and what takes the desk. */
export function createAllowance({ billing, ask }: ConsolesContext) {
  function allows(squad: SquadOnLane, what: 'game' | 'bowler'): boolean {
    const { visit, game, team } = squad
    const time = billing.timeLeft(squad)
    if (time && time.leftMs <= 0) return false
    const bill = billing.bill(visit.id)
    const isOpenEnded = visit.plannedGames === null && (bill?.games ?? null) === null && team === null
    if (isOpenEnded) return true
    if (what === 'game') return game.number < (visit.plannedGames ?? 0)
    return team === null && time !== null && bill?.basis !== 'game'
  }

  /** Does the work, but only once the bowlers have seen what it adds to their bill. */
  function showingPrice(squad: SquadOnLane, what: string, work: () => void): void {
    const before = billing.bill(squad.visit.id)
    work()
    const after = billing.bill(squad.visit.id)
    if (!before || !after) return
    const cents = after.totalCents - before.totalCents
    const hourly = after.minutes === null && after.items.findLast(({ kind }) => kind === 'time')
    if (cents > 0 && !hourly)
      ask({ code: 'price', message: `${what} adds ${formatMoney(cents, after.rates)} to your bill.` })
    else if (hourly && what === nextGame)
      ask({
        code: 'price',
        message: `Your lane costs ${formatMoney(hourly.unitCents, after.rates)} an hour.`,
      })
  }

  return { allows, showingPrice }
}

export const nextGame = 'Another game'

export type Allowance = ReturnType<typeof createAllowance>
