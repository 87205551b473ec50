import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { divide, handicapFor, highest, payPlaces, pointsWon, ranked } from '.'
import { handicapRules, prize } from './inputs'

test.each([
  ['90% of 220 by default', {}, 150, 63],
  ['the fraction is dropped', {}, 159, 54],
  ['70% of 90 is 63, not 62', { percent: 70 }, 130, 63],
  ['to the nearest pin', { rounding: 'nearest' }, 159, 55],
  ['a half rounds up', { rounding: 'nearest' }, 215, 5],
  ['under a half rounds down', { rounding: 'nearest' }, 214, 5],
  ['a cap', { cap: 50 }, 100, 50],
  ['under the cap', { cap: 50 }, 200, 18],
  ['none over the basis', {}, 231, 0],
  ['negative, with the fraction dropped', { allowNegative: true }, 231, -9],
  ['less than a pin is none, not minus none', { allowNegative: true }, 221, 0],
  ['scratch', { handicapped: false }, 100, 0],
])('handicap: %s', (_, rules, average, handicap) => {
  expect(handicapFor(handicapRules.parse(rules), average)).toBe(handicap)
})

test('a tie halves the points, and shares a place', () => {
  expect([201, 200, 199].map((score) => pointsWon(3, score, 200))).toEqual([3, 1.5, 0])
  expect(highest(['ab', 'c', 'de'], (text) => text.length)).toEqual(['ab', 'de'])
  const rows = [150, 200, 180, 180].map((pins) => ({ pins }))
  expect(ranked(rows, (a, b) => b.pins - a.pins).map(({ place }) => place)).toEqual([1, 2, 2, 4])
})

test('odd coins go to the largest remainders, then to the first', () => {
  expect(divide(100, [1, 1, 1])).toEqual([34, 33, 33])
  expect(divide(10, [1, 0, 2])).toEqual([3, 0, 7])
})

const shares = [{ share: 50 }, { share: 30 }, { share: 20 }]

test.each([
  ['by share', 1000, shares, [1, 2, 3, 4], [500, 300, 200, 0], 0, 0],
  ['in the order given', 1000, shares, [3, 1, 2], [200, 500, 300], 0, 0],
  ['a tie pools its places', 1000, shares, [1, 2, 2, 4], [500, 250, 250, 0], 0, 0],
  ['a tie for the last prize', 1000, shares, [1, 2, 3, 3, 3], [500, 300, 67, 67, 66], 0, 0],
  ['fewer finishers than prizes', 800, shares, [1, 2], [500, 300], 0, 0],
  [
    'shares take what sums leave',
    1000,
    [{ share: 2 }, { share: 1 }, { cents: 100 }],
    [1, 2, 3],
    [600, 300, 100],
    0,
    0,
  ],
  ['sums leave the rest', 4000, [{ cents: 2500 }, { cents: 1000 }], [1, 2], [2500, 1000], 500, 0],
  ['sums past the fund are cut', 700, [{ cents: 2500 }, { cents: 1000 }], [1, 2], [500, 200], 0, 2800],
  ['nobody finishes', 700, shares, [], [], 700, 0],
])('prizes: %s', (_, fund, prizes, places, cents, leftCents, shortCents) => {
  expect(payPlaces(fund, prizes, places)).toEqual({ cents, leftCents, shortCents })
})

test('any prize list adds up to its fund, and those who tie are within a coin', async () => {
  const anyPrize = fc.oneof(
    fc.record({ cents: fc.nat(90_000) }),
    fc.record({ share: fc.integer({ min: 1, max: 100 }) }),
  )
  await fc.assert(
    fc.property(
      fc.nat(1e9),
      fc.array(anyPrize),
      fc.array(fc.nat(9), { maxLength: 40 }),
      (fund, prizes, scores) => {
        const places = ranked(
          scores.map((pins) => ({ pins })),
          (a, b) => b.pins - a.pins,
        ).map(({ place }) => place)
        const { cents, leftCents } = payPlaces(
          fund,
          prizes.map((each) => prize.parse(each)),
          places,
        )
        expect(cents.reduce((all, each) => all + each, leftCents)).toBe(fund)
        for (const [index, place] of places.entries()) {
          expect([0, 1]).toContain(cents[places.indexOf(place)] - cents[index])
        }
      },
    ),
    { seed: 1 },
  )
})
