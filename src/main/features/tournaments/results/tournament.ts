import { handicapFor } from '../../../../shared/competition'
import { sumOf } from '../../../../shared/lists'
import { bakerHandicap } from '../../lanes'
import type { Rules } from './rules'

/** Rounds of the finals count from 1. */
export const qualifying = 0

export interface Bowler {
  readonly regularId: number
  readonly name: string
  readonly average: number | null
}

export interface Play {
  readonly round: number
  /** In the team, from 0. */
  readonly place: number
  readonly game: number
  /** Null until the game is finished. */
  readonly pins: number | null
}

export interface RollOff {
  readonly round: number
  readonly tiedOn: number
  readonly attempt: number
  readonly pins: number
}

export interface Entry {
  readonly id: number
  readonly name: string
  readonly division: string
  readonly status: 'in' | 'withdrawn' | 'refunded' | 'retired'
  readonly bowlers: readonly Bowler[]
  readonly plays: readonly Play[]
  readonly rollOffs: readonly RollOff[]
}

export interface Tournament<Each extends Entry = Entry> {
  readonly rules: Rules
  readonly isCancelled: boolean
  readonly entries: readonly Each[]
}

export const isRanked = ({ status }: Entry): boolean => status === 'in' || status === 'retired'

export const gamesIn = (rules: Rules, round: number): number => (round === qualifying ? rules.games : 1)

export const isBaker = ({ baker }: Rules, round: number): boolean =>
  baker === 'all' || (baker === 'finals' && round !== qualifying)

/** A bowler with no average has no handicap. */
export const handicapOf = (rules: Rules, { average }: Pick<Bowler, 'average'>): number =>
  average === null ? 0 : handicapFor(rules, average)

/** The rows that an entry has on a score sheet: one for each bowler, or one between them. */
export function placesOf(rules: Rules, entry: Entry, round: number): { name: string; handicap: number }[] {
  const own = entry.bowlers.map((bowler) => ({ name: bowler.name, handicap: handicapOf(rules, bowler) }))
  if (!isBaker(rules, round)) return own
  return [{ name: entry.name, handicap: bakerHandicap(own.map(({ handicap }) => handicap)) }]
}

export const entryHandicap = (rules: Rules, entry: Entry, round: number): number =>
  sumOf(placesOf(rules, entry, round), ({ handicap }) => handicap)

export const pinsOf = ({ plays }: Entry, round: number, place: number, game: number): number | null =>
  plays.find((play) => play.round === round && play.place === place && play.game === game)?.pins ?? null

/** Scratch pins for each game of a round. Null until the whole team has finished it. */
export function gamesOf(rules: Rules, entry: Entry, round: number): (number | null)[] {
  const places = placesOf(rules, entry, round)
  return Array.from({ length: gamesIn(rules, round) }, (_, game) => {
    const pins = places.map((_, place) => pinsOf(entry, round, place, game))
    return pins.includes(null) ? null : sumOf(pins, (each) => each ?? 0)
  })
}

/** Entries that nothing has parted yet. */
export interface Tie {
  readonly round: number
  readonly tiedOn: number
  /** How many roll-offs they have tied already. */
  readonly attempt: number
  readonly entries: readonly Entry[]
}

export const rollOffsOf = ({ rollOffs }: Entry, round: number, tiedOn: number): number[] =>
  rollOffs.filter((each) => each.round === round && each.tiedOn === tiedOn).map(({ pins }) => pins)

/** Those on one total, as their roll-offs order them, best first. A roll-off counts only if all of them bowled it. */
export function partedByRollOffs(tie: Tie): Tie[] {
  const { round, tiedOn, attempt, entries } = tie
  const pins = entries.map((entry) => rollOffsOf(entry, round, tiedOn)[attempt])
  if (entries.length < 2 || pins.includes(undefined)) return [tie]
  return [...new Set(pins)]
    .sort((a = 0, b = 0) => b - a)
    .flatMap((best) =>
      partedByRollOffs({
        ...tie,
        attempt: attempt + 1,
        entries: entries.filter((_, at) => pins[at] === best),
      }),
    )
}
