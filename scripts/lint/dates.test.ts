import { Linter } from 'eslint'
import { expect, test } from 'vitest'
import { noDates } from './dates.mjs'

test.each([
  ['new Date(2026, 0, 1)', 1],
  ['days.map(Date.parse)', 1],
  ['Date.UTC(2026, 0)', 1],
  ['new Intl.DateTimeFormat().format(0)', 1],
  ['Date.now()', 0],
])('%s has %i problems', (code, count) => {
  const problems = new Linter().verify(code, { rules: noDates })
  expect(problems.map(({ ruleId }) => ruleId)).toEqual(Array(count).fill('no-restricted-syntax'))
})
