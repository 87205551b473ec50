import { expect, test } from 'vitest'
import { inBakerTeams } from './baker-teams'

test.each([
  ['ABCD', 2, ['AB', 'CD']],
  ['ABCDE', 2, ['AB', 'CDE']],
  ['ABCDEFG', 5, ['ABCDE', 'FG']],
  ['ABC', 5, ['ABC']],
])('%s in teams of %i', (names, size, teams) => {
  const rows = inBakerTeams(
    [...names].map((name) => ({ name })),
    size,
  )
  expect(rows.map(({ baker }) => baker.map(({ name }) => name).join(''))).toEqual(teams)
})
