/** Two teams by their index, odd lane first. The second is null for a bye. */
export type Pairing = readonly [number, number | null]

type Meeting = [number, number]

export const pairsNeeded = (teamCount: number): number => Math.ceil(teamCount / 2)

/**
 * The pairings of each round, by pair of lanes. Everyone meets everyone once a cycle. Each later
 * cycle moves one pair along and changes sides, so a round never depends on the season's length.
 */
export function roundRobin(teamCount: number, roundCount: number): Pairing[][] {
  const pairs = pairsNeeded(teamCount)
  const cycle = cycleOf(pairs)
  return Array.from({ length: roundCount }, (_, round) => {
    const lap = Math.floor(round / cycle.length)
    const meetings = cycle[round % cycle.length] ?? []
    return [...meetings.slice(lap % pairs), ...meetings.slice(0, lap % pairs)].map(([a, b]): Pairing => {
      if (Math.max(a, b) === teamCount) return [Math.min(a, b), null]
      return lap % 2 === 0 ? [a, b] : [b, a]
    })
  })
}

/** Spreading 48 teams over their lanes is slow, and every change to a league asks for its rounds. */
const cycles = new Map<number, Meeting[][]>()

function cycleOf(pairs: number): Meeting[][] {
  const cycle = cycles.get(pairs) ?? circle(2 * pairs)
  if (!cycles.has(pairs)) spreadOverPairs(cycle)
  cycles.set(pairs, cycle)
  return cycle
}

/** One team stands still while the rest turn about it. They are numbered so that 1 first meets 2, and 3 meets 4. */
function circle(size: number): Meeting[][] {
  const turning = size - 1
  const rounds = Array.from({ length: turning }, (_, round) =>
    Array.from({ length: size / 2 }, (_, step): Meeting => {
      const [a, b] = [(round + step) % turning, step === 0 ? turning : (round - step + turning) % turning]
      return (step || round) % 2 === 0 ? [a, b] : [b, a]
    }),
  )
  const opening = rounds[0]?.flat() ?? []
  return rounds.map((round) => round.map(([a, b]) => [opening.indexOf(a), opening.indexOf(b)]))
}

/** Swaps meetings between pairs, after the first round, for as long as that evens out where teams bowl. */
function spreadOverPairs(rounds: Meeting[][]): void {
  const pairs = rounds[0]?.length ?? 0
  const visits = new Int16Array(2 * pairs * pairs)
  const crowding = (meeting: Meeting, pair: number): number =>
    meeting.reduce((all, team) => all + (visits[team * pairs + pair] ?? 0) ** 2, 0)

  function count(round: readonly Meeting[], by: number): void {
    for (const [pair, meeting] of round.entries()) {
      for (const team of meeting) visits[team * pairs + pair] = (visits[team * pairs + pair] ?? 0) + by
    }
  }

  function improve(round: Meeting[]): boolean {
    let isImproved = false
    count(round, -1)
    for (let here = 0; here < pairs; here++) {
      for (let there = here + 1; there < pairs; there++) {
        const [a, b] = [round[here], round[there]]
        if (!a || !b || crowding(a, there) + crowding(b, here) >= crowding(a, here) + crowding(b, there))
          continue
        round[here] = b
        round[there] = a
        isImproved = true
      }
    }
    count(round, 1)
    return isImproved
  }

  for (const round of rounds) count(round, 1)
  while (rounds.slice(1).map(improve).includes(true));
}
