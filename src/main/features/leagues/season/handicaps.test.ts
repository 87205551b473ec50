import { expect, test } from 'vitest'
import { absentScore } from './handicaps'
import { leagueRules } from './rules'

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
