import { highest } from '../../../../shared/competition'
import type { Rules } from './rules'
import type { Standings } from './standings'
import { entryHandicap, gamesOf, partedByRollOffs, type Entry, type Tie } from './tournament'

/** A place in a match. Before qualifying is over only its seed is known, and before its feeder is decided, nothing. */
interface Berth {
  readonly seed: number | null
  readonly entry: Entry | null
}

export interface Side extends Berth {
  /** With handicap. */
  readonly total: number | null
}

export interface Match {
  readonly round: number
  /** One side only, on a bye. */
  readonly sides: readonly Side[]
  readonly winner: Berth | null
  readonly tie: Tie | null
  /** Where its loser finishes. */
  readonly loserPlace: number
}

const open: Berth = { seed: null, entry: null }

function decide(rules: Rules, round: number, berths: readonly Berth[], loserPlace: number): Match {
  const sides = berths.map((berth): Side => {
    const [pins = null] = berth.entry && berths.length > 1 ? gamesOf(rules, berth.entry, round) : []
    return {
      ...berth,
      total: berth.entry && pins !== null ? pins + entryHandicap(rules, berth.entry, round) : null,
    }
  })
  const undecided: Match = { round, sides, winner: null, tie: null, loserPlace }
  if (sides.length === 1) return { ...undecided, winner: berths[0] ?? null }
  if (sides.some(({ entry }) => !entry)) return undecided

  const staying = sides.filter(({ entry, total }) => total !== null || entry?.status !== 'retired')
  if (staying.length < 2) {
    return { ...undecided, winner: staying[0] ?? highest(sides, ({ seed }) => -(seed ?? 0))[0] ?? null }
  }
  if (sides.some(({ total }) => total === null)) return undecided

  const leaders = highest(sides, ({ total }) => total ?? 0)
  const entries = leaders.flatMap(({ entry }) => entry ?? [])
  const [first = null] = partedByRollOffs({ round, tiedOn: leaders[0]?.total ?? 0, attempt: 0, entries })
  if (first?.entries.length !== 1) return { ...undecided, tie: first }
  return { ...undecided, winner: sides.find(({ entry }) => entry === first.entries[0]) ?? null }
}

/** The seeds down a knock-out's first round, so that the best two can meet only in the final: 1 8 4 5 2 7 3 6. */
const seedOrder = (size: number): number[] =>
  size === 1 ? [1] : seedOrder(size / 2).flatMap((seed) => [seed, size + 1 - seed])

export const inPairs = <Item>(items: readonly Item[]): Item[][] =>
  Array.from({ length: items.length / 2 }, (_, pair) => items.slice(2 * pair, 2 * pair + 2))

/** The matches of each round, first round first. */
export function finalsOf(rules: Rules, { cut, seeds }: Standings): Match[][] {
  const seeded = (seed: number): Berth => ({ seed, entry: seeds?.[seed - 1] ?? null })
  const rounds: Match[][] = []
  if (cut === 0) return rounds

  if (rules.finals === 'stepladder') {
    for (let seed = cut - 1; seed >= 1; seed--) {
      const climber = rounds.length === 0 ? seeded(cut) : (rounds.at(-1)?.[0]?.winner ?? open)
      rounds.push([decide(rules, rounds.length + 1, [seeded(seed), climber], seed + 1)])
    }
    return rounds
  }

  let pairs = inPairs(seedOrder(2 ** Math.ceil(Math.log2(cut)))).map((pair) =>
    pair.filter((seed) => seed <= cut).map(seeded),
  )
  while (pairs.length > 0) {
    const matches = pairs.map((berths) => decide(rules, rounds.length + 1, berths, pairs.length + 1))
    rounds.push(matches)
    pairs = inPairs(matches.map(({ winner }) => winner ?? open))
  }
  return rounds
}

export function roundTitle({ finals }: Rules, round: number, roundCount: number): string {
  if (round === roundCount) return 'Final'
  if (finals === 'stepladder') return `Match ${round}`
  return ['Semi-finals', 'Quarter-finals'][roundCount - round - 1] ?? `Round ${round}`
}
