import { payPlaces } from '../../../../shared/competition'
import { ordinal } from '../../../../shared/wording'
import type { Item, Payee, Purse } from './accounts'
import { finalsOf, type Match } from './finals'
import { standingsOf, type Standings } from './standings'
import type { Entry, Tournament } from './tournament'

export interface Finisher {
  readonly entry: Entry
  readonly place: number
  readonly prizeCents: number
}

/** All that follows from a tournament's scores. */
export interface Outcome {
  readonly standings: Standings
  readonly finals: readonly (readonly Match[])[]
  /** Best first. Null until every place is known. */
  readonly finishers: readonly Finisher[] | null
  readonly fundCents: number
  readonly purse: Purse
}

/** A single bowler has one account for the tournament and its side events. */
const payeeOf = ({ id, name, bowlers: [first, second] }: Entry): Payee =>
  first && !second
    ? { regularId: first.regularId, teamEntryId: null, name }
    : { regularId: null, teamEntryId: id, name }

function finishingOrder({ rows, seeds }: Standings, finals: Outcome['finals']) {
  const champion = finals.at(-1)?.[0]?.winner?.entry
  if (!seeds || (finals.length > 0 && !champion)) return null
  const places = new Map(champion ? [[champion, 1]] : [])
  for (const { sides, winner, loserPlace } of finals.flat()) {
    for (const { entry } of sides) if (entry && entry !== winner?.entry) places.set(entry, loserPlace)
  }
  return rows
    .flatMap(({ entry, place }) => (place === null ? [] : { entry, place: places.get(entry) ?? place }))
    .sort((a, b) => a.place - b.place)
}

export function outcomeOf(tournament: Tournament): Outcome {
  const { rules, entries, isCancelled } = tournament
  const standings = standingsOf(tournament)
  const finals = finalsOf(rules, standings)
  const order = isCancelled ? null : finishingOrder(standings, finals)

  const refunded = entries.filter(({ status }) => isCancelled || status === 'refunded')
  const paying = entries.length - refunded.length
  const fundCents = paying * (rules.feeCents - rules.houseCents)
  const money =
    order &&
    payPlaces(
      fundCents,
      rules.prizes,
      order.map(({ place }) => place),
    )
  const finishers = order && order.map((each, index) => ({ ...each, prizeCents: money?.cents[index] ?? 0 }))

  const item = (entry: Entry, kind: Item['kind'], cents: number, what?: string): Item => ({
    payee: payeeOf(entry),
    kind,
    cents,
    what,
  })
  const items = [
    ...entries.map((entry) => item(entry, 'fee', rules.feeCents)),
    ...refunded.map((entry) => item(entry, 'refund', rules.feeCents, 'entry fee back')),
    ...(finishers ?? []).map(({ entry, place, prizeCents }) =>
      item(entry, 'prize', prizeCents, `${ordinal(place)} place`),
    ),
  ]
  const organiserCents = paying * rules.houseCents + (money?.leftCents ?? 0)
  return {
    standings,
    finals,
    finishers,
    fundCents,
    purse: { items, organiserCents, undecidedCents: money ? 0 : fundCents },
  }
}
