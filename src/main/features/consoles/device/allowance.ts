import { formatMoney } from '../../../../shared/money'
import type { SquadOnLane } from '../../lanes'
import type { ConsolesContext } from '../context'

type Addition = 'game' | 'bowler'

/** What bowlers may add by themselves, and what takes the desk. */
export function createAllowance({ billing, tournaments, ask }: ConsolesContext) {
  /** A tournament's lanes go on together, and may change places between games. */
  const waitsForDesk = ({ visit }: SquadOnLane): boolean => tournaments.holds(visit.id)
  const hasSetLineUp = (squad: SquadOnLane): boolean => squad.team !== null || waitsForDesk(squad)

  function allows(squad: SquadOnLane, what: Addition): boolean {
    const { visit, game, team } = squad
    const time = billing.timeLeft(squad)
    if (time && time.leftMs <= 0) return false
    const offer = billing.offer(visit.id)
    const boughtGames = offer ? offer.boughtGames : visit.plannedGames
    // Once the attendant has typed the number of games, the bill no longer follows the lane.
    const isCounted = (billing.bill(visit.id)?.games ?? null) === null
    if (boughtGames === null && isCounted && team === null) return true
    if (what === 'game') return game.number < (boughtGames ?? 0)
    return team === null && time !== null && isCounted && !offer?.nextBowlerCents
  }

  /** Does the work, but only once the bowlers have seen what it adds to their bill. */
  function showingPrice({ visit }: SquadOnLane, what: Addition, count: number, work: () => void): void {
    const before = billing.bill(visit.id)
    work()
    const after = billing.bill(visit.id)
    if (!before || !after) return
    const cents = after.totalCents - before.totalCents
    const hourly = after.minutes === null && after.items.findLast(({ kind }) => kind === 'time')
    const more =
      what === 'game' ? 'Another game' : count === 1 ? 'One more bowler' : `Having ${count} more bowlers`
    const message = hourly
      ? what === 'game' && `Your lane costs ${formatMoney(hourly.unitCents, after.rates)} an hour.`
      : cents > 0 && `${more} adds ${formatMoney(cents, after.rates)} to your bill.`
    if (message) ask({ code: 'price', message })
  }

  return { waitsForDesk, hasSetLineUp, allows, showingPrice }
}

export type Allowance = ReturnType<typeof createAllowance>
