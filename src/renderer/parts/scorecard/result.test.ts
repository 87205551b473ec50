import { expect, test } from 'vitest'
import { resultOf } from './result'

const linesOf = (totals) =>
  Object.entries(totals).map(([name, total]) => ({ name, total, handicap: 0, state: 'complete' }))

test.each([
  [{ Ann: 150, Bob: 170 }, false, 'Bob wins with 170.'],
  [{ Ann: 170, Bob: 170 }, false, 'Ann and Bob tie on 170.'],
  [{ Ann: 150, Bob: 170 }, true, 'High game: Bob with 170.'],
  [{ Ann: 170, Bob: 170 }, true, 'High game: Ann and Bob with 170.'],
])('%j, between teams: %s, is announced as “%s”', (totals, isBetweenTeams, text) => {
  expect(resultOf(linesOf(totals), isBetweenTeams)).toBe(text)
})
