import { expect, test } from 'vitest'
import { absentScore, handicapFor } from './handicap'
import { leagueRules } from './rules'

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
  expect(handicapFor(leagueRules.parse(rules), average)).toBe(handicap)
})

test.each([
  [{}, 155, 145],
  [{ absentLess: 5 }, 155, 150],
  [{ absentUnit: 'percent' }, 155, 139],
  [{}, 6, 0],
  [{ vacancyScore: 100 }, null, 100],
])('absent score with %o and an average of %s', (rules, average, score) => {
  expect(absentScore(leagueRules.parse(rules), average)).toBe(score)
})

test('a cap of 0 is refused, since it could mean either no cap or no handicap', () => {
  expect(leagueRules.safeParse({ cap: 0 }).success).toBe(false)
})
