import { sumOf } from '../../../shared/lists'
import type { InZone } from '../../../shared/time'
import { withTax } from '../ledger'
import type { VisitDraft } from './draft'
import { rateAt } from './pricing/clock'
import { packageOf, priceUp } from './pricing/items'
import type { Game } from './pricing/usage'

/** What a party has bought, and what another bowler would add to its bill, with tax. */
export interface Offer {
  /** For one game. */
  readonly nextBowlerCents: number
  /** For each bowler. Null when it is open-ended. */
  readonly boughtGames: number | null
}

export function offerTo(draft: VisitDraft, centre: InZone, nowMs: number): Offer {
  const { row, rates, usage, visit } = draft
  const rateNo = rateAt(rates, 'gameCents', centre, nowMs)
  const offer = packageOf(row)

  function totalWith(players: readonly number[]): number {
    const games = [...usage.games, ...players.map((bowlerNo): Game => [bowlerNo, rateNo])]
    const more = { ...usage, games, bowlers: [...new Set([...usage.bowlers, ...players])] }
    return sumOf(priceUp({ ...draft, usage: more }), withTax)
  }

  return {
    nextBowlerCents: totalWith([Math.max(0, ...usage.bowlers) + 1]) - totalWith([]),
    boughtGames: Math.max(visit.plannedGames ?? 0, offer?.games ?? 0) || null,
  }
}
