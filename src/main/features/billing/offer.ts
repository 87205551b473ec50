import { sumOf } from '../../../shared/lists'
import type { Currency } from '../../../shared/money'
import type { InZone } from '../../../shared/time'
import { withTax } from '../ledger'
import type { VisitDraft } from './draft'
import { rateAt } from './pricing/clock'
import { packageOf, priceUp } from './pricing/items'
import type { Game } from './pricing/usage'

/** What a party has bought, and what more would add to its bill, with tax. */
export interface Offer {
  readonly currency: Currency
  /** One more game than is on the bill, for each of the bowlers asked about. */
  readonly nextGameCents: number
  /** One more bowler, for one game. */
  readonly nextBowlerCents: number
  /** For each bowler. Null when it is open-ended. */
  readonly boughtGames: number | null
  readonly boughtMinutes: number | null
  readonly packageName: string | null
}

interface Asked {
  readonly bowlers: readonly number[]
  readonly boughtMinutes: number | null
  readonly nowMs: number
}

export function offerTo(draft: VisitDraft, centre: InZone, { bowlers, boughtMinutes, nowMs }: Asked): Offer {
  const { row, rates, usage, visit } = draft
  const rateNo = rateAt(rates, 'gameCents', centre, nowMs)
  const offer = packageOf(row)

  function totalWith(players: readonly number[]): number {
    const games = [...usage.games, ...players.map((bowlerNo): Game => [bowlerNo, rateNo])]
    const more = { ...usage, games, bowlers: [...new Set([...usage.bowlers, ...players])] }
    return sumOf(priceUp({ ...draft, usage: more }), withTax)
  }

  return {
    currency: { currency: rates.currency, decimals: rates.decimals },
    nextGameCents: totalWith(bowlers) - totalWith([]),
    nextBowlerCents: totalWith([Math.max(0, ...usage.bowlers) + 1]) - totalWith([]),
    boughtGames: Math.max(visit.plannedGames ?? 0, offer?.games ?? 0) || null,
    boughtMinutes,
    packageName: offer?.name ?? null,
  }
}
