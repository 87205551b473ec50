import { expect, test } from 'vitest'
import { readTeams, writeTeams } from './team-list'

const brief = (text) =>
  readTeams(text).teams.map(({ name, bowlers }) => [
    name,
    ...bowlers.map((each) => each && `${each.name}|${each.enteringAverage}`),
  ])

test.each([
  ['Owls: Ann Lee 150, Bob', [['Owls', 'Ann Lee|150', 'Bob|null']]],
  ['300 Club: Al Ruiz 2 (98), vacant, Cy,', [['300 Club', 'Al Ruiz 2|98', null, 'Cy|null']]],
  ['Owls\tAnn\t150\tBob\t\tCy\t99', [['Owls', 'Ann|150', 'Bob|null', 'Cy|99']]],
  ['Ann 150\n\nBob, Cy\nFoxes:', [['Ann', 'Ann|150'], ['Team 2', 'Bob|null', 'Cy|null'], ['Foxes']]],
  ['Subs: Sue', []],
])('%j', (text, teams) => {
  expect(brief(text)).toEqual(teams)
})

test('the next season enters with this one’s averages', () => {
  const text = writeTeams({
    teams: [{ id: 1, name: 'Owls' }],
    bowlers: [
      { teamId: 1, name: 'Ann', average: 161, enteringAverage: 150 },
      { teamId: null, name: 'Sue', average: null, enteringAverage: 120 },
    ],
  })
  expect(brief(text)).toEqual([['Owls', 'Ann|161']])
  expect(readTeams(text).substitutes).toEqual([{ name: 'Sue', enteringAverage: 120 }])
})
