import { expect, test } from 'vitest'
import { isSplit, pinNumbers, pinSet, scoreLine, seededRandom } from '../../../scoring'
import { bowlTurn, format, speeds, sweepMs, turnIn } from './game'
import { lane, roll } from './pinfall'

const fullRack = 1023
const mean = (count, each) =>
  Array.from({ length: count }, each).reduce((sum, value) => sum + Number(value), 0) / count
const isStrike = (left) => left === 0

test.each([
  ['the right pocket usually strikes', lane.pocket, isStrike, 0.8, 0.99],
  ['the left pocket usually strikes', -lane.pocket, isStrike, 0.8, 0.99],
  ['dead centre tends to split', 0, isSplit, 0.5, 0.9],
  ['dead centre hardly ever strikes', 0, isStrike, 0, 0.1],
  ['a ball wide of the head pin does not strike', 12, isStrike, 0, 0.02],
])('%s', (_, releaseX, isOutcome, least, most) => {
  const random = seededRandom(1)
  const share = mean(200, () => isOutcome(roll(releaseX, fullRack, random).standing))
  expect(share).toBeGreaterThanOrEqual(least)
  expect(share).toBeLessThanOrEqual(most)
})

test.each([-lane.sweepReach, -21, 21, lane.sweepReach])('%d inches out is a gutter', (releaseX) => {
  expect(roll(releaseX, fullRack, seededRandom(1))).toMatchObject({ isGutter: true, standing: fullRack })
})

test('a second ball meets only the pins that stand', () => {
  const random = seededRandom(2)
  const corners = pinSet([7, 10])
  expect(roll(lane.pocket, corners, random).standing).toBe(corners)
  expect(roll(18, corners, random).standing).toBe(pinSet([7]))
  for (let before = 1; before <= fullRack; before += 3) {
    const { standing, pins } = roll((2 * random() - 1) * lane.sweepReach, before, random)
    expect(standing & ~before).toBe(0)
    expect(pins.map(({ pin }) => pin)).toEqual(pinNumbers(before))
  }
})

test('the same seed rolls the same ball', () => {
  expect(roll(1, fullRack, seededRandom(3))).toEqual(roll(1, fullRack, seededRandom(3)))
  expect(roll(1, fullRack, seededRandom(3))).not.toEqual(roll(1, fullRack, seededRandom(4)))
})

test('well-timed releases clearly outscore random ones, and a faster sweep is harder', () => {
  const random = seededRandom(5)
  const average = (release) =>
    mean(40, () => {
      let lines = [[]]
      for (let turn = turnIn(lines); turn; turn = turnIn(lines)) {
        lines = bowlTurn(lines, turn, release(turn.standing), random).lines
      }
      const { total, complete } = scoreLine(format, lines[0])
      expect(complete).toBe(true)
      return total
    })

  /** Aims for the pocket, or for the nearest pin, and is up to 120 ms early or late. */
  const timed = (speed) => (standing) => {
    const target = standing & 1 ? lane.pocket : lane.spots[pinNumbers(standing)[0] - 1][0]
    return target + ((random() - random()) * 120 * 2 * lane.sweepReach) / sweepMs[speed]
  }

  const anyMoment = average(() => (2 * random() - 1) * lane.sweepReach)
  const [slow, medium, fast] = speeds.map((speed) => average(timed(speed)))
  expect([anyMoment, slow, medium, fast].map(Math.round), 'the averages in docs/features.md').toEqual([
    105, 285, 271, 228,
  ])
  expect(fast).toBeGreaterThan(2 * anyMoment)
  expect(medium).toBeGreaterThan(fast)
  expect(slow).toBeGreaterThan(medium)
})
