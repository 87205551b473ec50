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
  ['Ann 150\n\nBob Ray, Cy\nFoxes:', [['Ann', 'Ann|150'], ['Team 2', 'Bob Ray|null', 'Cy|null'], ['Foxes']]],
  ['Owls: Ann, Bob', [['Owls', 'Ann|null', 'Bob|null']]],
  ['Family\nAnn 150\nBob 140', [['Family', 'Ann|150', 'Bob|140']]],
  ['Team\tMember\tLeague avg\nOwls\tAnn\t150', [['Owls', 'Ann|150']]],
  ['Owls: Ann Lee 165.4, Bob Ray, 148', [['Owls', 'Ann Lee|165', 'Bob Ray|148']]],
  ['Owls\tLee, Ann\t165,9\tRay, Bob\t148.0', [['Owls', 'Ann Lee|165', 'Bob Ray|148']]],
  ['Owls: Lee, Ann 165, Ray, Bob, 148', [['Owls', 'Ann Lee|165', 'Bob Ray|148']]],
  [
    'Owls: Lee, Ann; de la Cruz, Bo 148; Al Ruiz, Jr.',
    [['Owls', 'Ann Lee|null', 'Bo de la Cruz|148', 'Al Ruiz Jr.|null']],
  ],
  [
    'Lee, Ann\nBob Ray, 148\nCy Diaz\t150',
    [
      ['Ann Lee', 'Ann Lee|null'],
      ['Bob Ray', 'Bob Ray|148'],
      ['Cy Diaz', 'Cy Diaz|150'],
    ],
  ],
  ['Team\tBowler 1\tAvg\tBowler 2\tAvg\nOwls\tAnn\t150\tBob\t', [['Owls', 'Ann|150', 'Bob|null']]],
  [
    'Last name,First name,Hcp,Average,Team\nLee,Ann,49,165,Owls\nRay,Bob,64,148,Owls',
    [['Owls', 'Ann Lee|165', 'Bob Ray|148']],
  ],
  [
    'Owls\tAnn\t150\n\tBob\t148\nFoxes\tCy\t99',
    [
      ['Owls', 'Ann|150', 'Bob|148'],
      ['Foxes', 'Cy|99'],
    ],
  ],
  [
    'Owls,"Lee, Ann",150\nFoxes,Cy,99\nOwls,Bob,148',
    [
      ['Owls', 'Ann Lee|150', 'Bob|148'],
      ['Foxes', 'Cy|99'],
    ],
  ],
  ['Ann\t150\tOwls\nBob\t148\tOwls', [['Owls', 'Ann|150', 'Bob|148']]],
  [
    'Owls\nAnn 150\nBob 148\n\nFoxes:\nCy\nDi',
    [
      ['Owls', 'Ann|150', 'Bob|148'],
      ['Foxes', 'Cy|null', 'Di|null'],
    ],
  ],
  ['Subs: Sue', []],
])('%j', (text, teams) => {
  expect(brief(text)).toEqual(teams)
})

test('it says what it left out, and which way it read a comma', () => {
  expect(readTeams('Team, Name, Average\nOwls: Ann 150, 63').notes).toEqual([
    'Taken as headings: Team, Name, Average',
    'Left out: 63, which is no bowler’s average.',
  ])
  expect(readTeams('Owls: Lee, Ann').surnames).toBe('last')
  expect(readTeams('Owls: Lee, Ann', true).teams[0].bowlers).toEqual([
    { name: 'Ann Lee', enteringAverage: null },
  ])
  expect(readTeams('Bob, Cy', false).teams[0].bowlers).toHaveLength(2)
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

test.each([
  '1. Owls\nAnn Lee - 165\nBob Ray – 150\nCy Diaz',
  'Team\tName\tAverage\nOwls\tAnn Lee\t165*\nOwls\tBob Ray\tbk150\nOwls\tCy Diaz\tN/A',
])('no mark beside an average, and no team’s number, becomes part of a name: %j', (text) => {
  expect(readTeams(text).teams).toEqual([
    {
      name: 'Owls',
      bowlers: [
        { name: 'Ann Lee', enteringAverage: 165 },
        { name: 'Bob Ray', enteringAverage: 150 },
        { name: 'Cy Diaz', enteringAverage: null },
      ],
    },
  ])
})
