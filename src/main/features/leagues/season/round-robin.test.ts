import { expect, test } from 'vitest'
import { pairsNeeded, roundRobin } from './round-robin'

const teamCounts = Array.from({ length: 47 }, (_, index) => index + 2)

const mostOften = (keys) => {
  const counts = new Map()
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
  return Math.max(...counts.values())
}

test.each(teamCounts)('%i teams each meet once a cycle, on lanes of their own', (teamCount) => {
  const pairs = pairsNeeded(teamCount)
  const length = 2 * pairs - 1
  const rounds = roundRobin(teamCount, 3 * length)
  const everyone = [...Array(teamCount).keys()]

  for (const round of rounds) {
    expect(round).toHaveLength(pairs)
    const onLanes = round.flat().filter((team) => team !== null)
    expect(onLanes.toSorted((a, b) => a - b)).toEqual(everyone)
  }
  for (const start of [0, length, 2 * length]) {
    const cycle = rounds.slice(start, start + length)
    const meetings = cycle.flat().filter(([, even]) => even !== null)
    expect(new Set(meetings.map((teams) => `${teams.toSorted()}`)).size).toBe(
      (teamCount * (teamCount - 1)) / 2,
    )
    const byes = cycle.flat().filter(([, even]) => even === null)
    expect(new Set(byes.map(([team]) => team)).size).toBe(teamCount % 2 ? teamCount : 0)
    // An even spread would be twice on each pair.
    const visits = cycle.flatMap((round) =>
      round.flatMap((teams, pair) => teams.map((team) => `${team} ${pair}`)),
    )
    expect(mostOften(visits)).toBeLessThanOrEqual(teamCount > 32 ? 4 : 3)
  }
})

test('the first week is in the order of the teams', () => {
  expect(roundRobin(5, 1)).toEqual([
    [
      [0, 1],
      [2, 3],
      [4, null],
    ],
  ])
})

test('a longer season starts as a shorter one does', () => {
  expect(roundRobin(8, 30).slice(0, 4)).toEqual(roundRobin(8, 4))
})
