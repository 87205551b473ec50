import { divideEvenly, highest, payPlaces, ranked } from '../../../../shared/competition'
import { sumOf } from '../../../../shared/lists'
import { ordinal } from '../../../../shared/wording'
import type { Item, Purse } from './accounts'
import { bracketSize } from './draws'
import { inPairs } from './finals'

export const bracketGames = 3

/** Someone who bowls in a tournament or on a league night. */
export interface Entrant {
  readonly regularId: number
  readonly name: string
  /** Null until they have an average. */
  readonly handicap: number | null
  /** Scratch pins. Null is still to be finished, and `out` a game that they do not bowl. */
  readonly games: readonly (number | null | 'out')[]
}

export interface SideEvent {
  readonly id: number
  readonly kind: 'brackets' | 'pot'
  readonly handicapped: boolean
  readonly feeCents: number
  readonly firstCents: number
  readonly secondCents: number
  readonly entries: readonly { readonly entrant: Entrant; readonly count: number }[]
  readonly draw: readonly (readonly Entrant[])[]
}

/** One game between some entrants. All who share the best score win it. */
export interface Heat {
  /** Null for a place whose feeder is not decided. */
  readonly sides: readonly ({ readonly entrant: Entrant; readonly score: Entrant['games'][number] } | null)[]
  readonly winners: readonly Entrant[] | null
}

export interface SideResult {
  readonly event: SideEvent
  readonly title: string
  /** Each bracket's rounds. */
  readonly brackets: readonly (readonly (readonly Heat[])[])[]
  /** Each game's pot. */
  readonly pots: readonly Heat[]
  /** Somebody has a score in it, so what could not be placed is refunded. */
  readonly isBegun: boolean
  readonly purse: Purse
}

function scoreOf(
  { handicapped }: SideEvent,
  { games, handicap }: Entrant,
  game: number,
): Entrant['games'][number] {
  const pins = games[game]
  if (pins === undefined) return 'out'
  if (typeof pins !== 'number' || !handicapped) return pins
  return handicap === null ? null : pins + handicap
}

/** Not bowling loses to any score. */
const worth = (side: Heat['sides'][number]): number => (typeof side?.score === 'number' ? side.score : -1000)

function heatOf(event: SideEvent, entrants: readonly (Entrant | null)[], game: number): Heat {
  const sides = entrants.map((entrant) => entrant && { entrant, score: scoreOf(event, entrant, game) })
  const isDecided = sides.every((side) => side && side.score !== null)
  return { sides, winners: isDecided ? highest(sides, worth).flatMap((side) => side?.entrant ?? []) : null }
}

function bracketOf(event: SideEvent, eight: readonly Entrant[]): Heat[][] {
  const rounds = [inPairs(eight).map((pair) => heatOf(event, pair, 0))]
  for (let game = 1; game < bracketGames; game++) {
    const fields = inPairs(rounds.at(-1) ?? []).map((feeders) =>
      feeders.flatMap<Entrant | null>(({ winners }) => winners ?? [null]),
    )
    rounds.push(fields.map((field) => heatOf(event, field, game)))
  }
  return rounds
}

const itemFor = ({ regularId, name }: Entrant, kind: Item['kind'], cents: number, what?: string): Item => ({
  payee: { regularId, teamEntryId: null, name },
  kind,
  cents,
  what,
})

export const sideTitle = ({ kind, handicapped }: Pick<SideEvent, 'kind' | 'handicapped'>): string =>
  `${handicapped ? 'Handicap' : 'Scratch'} ${kind}`

function bracketPrizes(event: SideEvent, final: Heat | undefined, label: string): Item[] | null {
  if (!final?.winners) return null
  const finalists = ranked(
    final.sides.flatMap((side) => side ?? []),
    (a, b) => worth(b) - worth(a),
  )
  const prizes = [{ cents: event.firstCents }, { cents: event.secondCents }]
  const { cents } = payPlaces(
    event.firstCents + event.secondCents,
    prizes,
    finalists.map(({ place }) => place),
  )
  return finalists.map(({ entrant, place }, at) =>
    itemFor(entrant, 'prize', cents[at] ?? 0, `${ordinal(place)} in ${label}`),
  )
}

function potPrizes(potCents: number, { winners }: Heat, label: string): Item[] | null {
  const cents = divideEvenly(potCents, winners?.length ?? 0)
  return winners && winners.map((winner, at) => itemFor(winner, 'prize', cents[at] ?? 0, label))
}

export function sideResultOf(event: SideEvent, gameCount: number, isCancelled = false): SideResult {
  const { kind, entries, feeCents, firstCents, secondCents } = event
  const title = sideTitle(event)
  const label = title.toLowerCase()
  const isPot = kind === 'pot'
  const entrants = entries.map(({ entrant }) => entrant)
  const draw = isCancelled ? [] : event.draw
  const brackets = draw.map((eight) => bracketOf(event, eight))
  const hasPots = isPot && !isCancelled && entrants.length > 1
  const pots = Array.from({ length: hasPots ? gameCount : 0 }, (_, game) => heatOf(event, entrants, game))
  const isBegun =
    isCancelled ||
    entrants.some(({ games }) => games.some((pins) => typeof pins === 'number')) ||
    entrants.every(({ games }) => !games.includes(null))

  const placed = new Map<Entrant, number>(hasPots ? entrants.map((entrant) => [entrant, 1]) : [])
  for (const entrant of draw.flat()) placed.set(entrant, (placed.get(entrant) ?? 0) + 1)
  const stakeCents = isPot ? feeCents * gameCount : feeCents
  const unplaced = entries.map(({ entrant, count }) => ({
    entrant,
    count: count - (placed.get(entrant) ?? 0),
  }))
  const refunds = unplaced.map(({ entrant, count }) =>
    itemFor(entrant, 'refund', count * stakeCents, `${count} not placed in ${label}`),
  )

  const prizeCents = isPot ? feeCents * entrants.length : firstCents + secondCents
  const prizes = [
    ...brackets.map((rounds, at) =>
      bracketPrizes(event, rounds.at(-1)?.[0], `${label.slice(0, -1)} ${at + 1}`),
    ),
    ...pots.map((heat, game) => potPrizes(prizeCents, heat, `${label}, game ${game + 1}`)),
  ]
  const heldCents = isBegun ? 0 : sumOf(refunds, ({ cents }) => cents)
  const purse: Purse = {
    items: [
      ...entries.map(({ entrant, count }) => itemFor(entrant, 'fee', count * stakeCents)),
      ...prizes.flatMap((items) => items ?? []),
      ...(isBegun ? refunds : []),
    ],
    organiserCents: sumOf(brackets, () => bracketSize * feeCents - prizeCents),
    undecidedCents: prizes.filter((items) => !items).length * prizeCents + heldCents,
  }
  return { event, title, brackets, pots, isBegun, purse }
}
