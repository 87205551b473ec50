import { expect, test } from 'vitest'
import { testLeague } from './leagues.testing'

// Five teams of two bowl two games a night. The handicap is 90% of (220 − average), and an entering
// average holds for three games, so it gives way in week 3. Dan is new, and Crows have a vacancy.
const teams = {
  Ants: ['Ann 150', 'Al 170'],
  Bees: ['Bea 160', 'Bob 180'],
  Crows: ['Cy 200', null],
  Deer: ['Di 140', 'Dan'],
  Elks: ['Eve 190', 'Ed 130'],
}

// Each team: its rows as [typed, average, handicap], its game and series totals, and [won, lost, unearned].
// prettier-ignore
const season = [
  [
    { // Game 1 is tied.
      Ants: [[['Ann 160 140', 150, 63], ['Al 170 181', 170, 45]], [160 + 170 + 108, 140 + 181 + 108, 867], [0.5, 2.5, 0]],
      Bees: [[['Bea 168 150', 160, 54], ['Bob 180 200', 180, 36]], [168 + 180 + 90, 150 + 200 + 90, 878], [2.5, 0.5, 0]],
    },
    { // Dan's first night sets his average: 221 ÷ 2.
      Crows: [[['Cy 210 190', 200, 18], [null, 120, 90]], [210 + 120 + 108, 190 + 120 + 108, 856], [2, 1, 0]],
      Deer: [[['Di 150 131', 140, 72], ['Dan 101 120', 110, 99]], [150 + 101 + 171, 131 + 120 + 171, 844], [1, 2, 0]],
    },
    { // The bye needs 190 + 130 − 20 = 300 a game. They bowl 300 and 295.
      Elks: [[['Eve 180 170', 190, 27], ['Ed 120 125', 130, 81]], [300 + 108, 295 + 108, 811], [1, 0, 2]],
    },
  ],
  [
    { // Al is absent, for 170 − 10. Sue bowls for Ed.
      Ants: [[['Ann 155 165', 150, 63], ['Al A A', 170, 45]], [155 + 160 + 108, 165 + 160 + 108, 856], [1, 2, 0]],
      Elks: [[['Eve 200 185', 190, 27], ['Sue 110 130', 120, 90]], [200 + 110 + 117, 185 + 130 + 117, 859], [2, 1, 0]],
    },
    { // Against the forfeit Deer need 140 + 110 − 20 = 230 a game. They bowl 270 and 225.
      Bees: ['forfeit', [0, 0, 0], [0, 3, 0]],
      Deer: [[['Di 140 120', 140, 72], ['Dan 130 105', 110, 99]], [270 + 171, 225 + 171, 837], [2, 0, 1]],
    },
    { // The bye needs 200 + 120 − 20 = 300.
      Crows: [[['Cy 180 205', 200, 18], [null, 120, 90]], [300 + 108, 325 + 108, 841], [3, 0, 0]],
    },
  ],
  [
    { // Di 541 ÷ 4, Dan 456 ÷ 4. The bye needs 135 + 114 − 20 = 229.
      Deer: [[['Di 120 150', 135, 76], ['Dan 100 110', 114, 95]], [220 + 171, 260 + 171, 822], [2, 0, 1]],
    },
    { // Eve 735 ÷ 4. Ed, Bea and Bob have two games each, so their entering averages hold.
      Elks: [[['Eve 190 160', 183, 33], ['Ed 140 135', 130, 81]], [190 + 140 + 114, 160 + 135 + 114, 853], [1, 2, 0]],
      Bees: [[['Bea 170 155', 160, 54], ['Bob 175 190', 180, 36]], [170 + 175 + 90, 155 + 190 + 90, 870], [2, 1, 0]],
    },
    { // Cy 785 ÷ 4, Ann 620 ÷ 4. Al's absent scores are no part of his average.
      Crows: [[['Cy 220 180', 196, 21], [null, 120, 90]], [220 + 120 + 111, 180 + 120 + 111, 862], [2, 1, 0]],
      Ants: [[['Ann 150 170', 155, 58], ['Al 160 175', 170, 45]], [150 + 160 + 103, 170 + 175 + 103, 861], [1, 2, 0]],
    },
  ],
]

async function bowledSeason() {
  const league = await testLeague({ teams, substitutes: ['Sue 120'], rules: { enteringGames: 3 } })
  for (const [index, matches] of season.entries()) {
    for (const match of matches) {
      const typed = Object.entries(match).map(([team, [rows]]) => [
        team,
        rows === 'forfeit' ? rows : rows.map(([row]) => row),
      ])
      expect(await league.card(index + 1, Object.fromEntries(typed))).toBeNull()
    }
    league.wait(7 * 24 * 60)
  }
  return league
}

test('three weeks agree with the arithmetic in every average, handicap and point', async () => {
  const league = await bowledSeason()
  league.restart()
  for (const [index, matches] of season.entries()) {
    const expected = matches.map((match) =>
      Object.entries(match).map(([team, [rows, totals, points]]) => [
        team,
        rows === 'forfeit' ? rows : rows.map((row) => row.slice(1)),
        totals,
        points,
      ]),
    )
    const found = (await league.week(index + 1)).matches.map(({ sides }) =>
      sides.map(({ team, forfeit, rows, columns, won, lost, unearned }) => [
        team.name,
        forfeit ? 'forfeit' : rows.map(({ average, handicap }) => [average, handicap]),
        columns.map(({ total }) => total),
        [won, lost, unearned],
      ]),
    )
    expect(found).toEqual(expected)
  }

  const { standings, bowlers, highs, openWeeks } = await league.week(3)
  expect(openWeeks).toEqual([])
  expect(
    standings.map((row) => [row.team.name, row.won, row.lost, row.unearned, row.pinsWithHandicap]),
  ).toEqual([
    ['Crows', 7, 2, 0, 856 + 841 + 862],
    ['Deer', 5, 2, 2, 844 + 837 + 822],
    ['Bees', 4.5, 4.5, 0, 878 + 870],
    ['Elks', 4, 3, 2, 811 + 859 + 853],
    ['Ants', 2.5, 6.5, 0, 867 + 856 + 861],
  ])
  expect(
    Object.fromEntries(
      bowlers.map((each) => [each.name, [each.pins, each.games, each.nextAverage, each.nextHandicap]]),
    ),
  ).toEqual({
    Ann: [940, 6, 156, 57],
    Al: [686, 4, 171, 44],
    Bea: [643, 4, 160, 54],
    Bob: [745, 4, 186, 30],
    Cy: [1185, 6, 197, 20],
    Di: [811, 6, 135, 76],
    Dan: [666, 6, 111, 98],
    Eve: [1085, 6, 180, 36],
    Ed: [520, 4, 130, 81],
    Sue: [240, 2, 120, 90],
  })
  const holders = (title) =>
    highs.find((list) => list.title === title).holders.map(({ name, score }) => `${name} ${score}`)
  expect(holders('Series, scratch')).toEqual(['Cy 400', 'Eve 385', 'Bob 380'])
  expect(holders('Game, handicap')).toEqual(['Cy 241', 'Bob 236', 'Dan 229'])
  expect(holders('Team series, handicap')).toEqual(['Bees 878', 'Ants 867', 'Crows 862'])
})

test('correcting an old week first shows what would move, and changes nothing', async () => {
  const league = await bowledSeason()
  const before = await league.week(3)
  const correction = { Ants: ['Ann 160 160', 'Al 170 181'] }
  expect(await league.card(1, correction)).toEqual({
    points: [
      { weekNumber: 1, name: 'Ants', before: 0.5, after: 2.5 },
      { weekNumber: 1, name: 'Bees', before: 2.5, after: 0.5 },
    ],
    handicaps: [
      { weekNumber: 3, name: 'Ann', before: 58, after: 54 },
      { weekNumber: null, name: 'Ann', before: 57, after: 54 },
    ],
    places: [
      { weekNumber: null, name: 'Ants', before: 5, after: 3 },
      { weekNumber: null, name: 'Bees', before: 3, after: 5 },
    ],
    lanes: [],
    reopened: [],
    warnings: [],
  })
  expect(await league.week(3)).toEqual(before)

  expect(await league.card(1, correction, true)).toBeNull()
  expect((await league.side(3, 'Ants')).rows[0]).toMatchObject({ average: 160, handicap: 54 })
  expect(league.rows('SELECT total, businessDay FROM lines WHERE corrected')).toEqual([
    { total: 160, businessDay: '2026-03-06' },
  ])
})

test('a handicap shows its working', async () => {
  const league = await bowledSeason()
  const working = async (number, name, which) =>
    league.call('leagues.working', {
      weekId: (await league.week(number)).week.id,
      memberId: (await league.bowler(1, name)).id,
      which,
    })
  expect(await working(3, 'Cy', 'used')).toEqual({
    name: 'Cy',
    nights: [
      { label: 'Week 1', scores: [210, 190], pins: 400, games: 2 },
      { label: 'Week 2', scores: [180, 205], pins: 385, games: 2 },
    ],
    steps: [
      'Average: 785 pins ÷ 4 games = 196.25, or 196 with the fraction dropped.',
      'Handicap: 90% of (220 − 196) = 21.6, or 21 with the fraction dropped.',
    ],
  })
  expect((await working(3, 'Sue', 'next')).steps).toContain(
    'The entering average of 120 holds for 3 games, with 2 bowled so far.',
  )
  expect((await working(1, 'Dan', 'used')).steps[0]).toBe(
    'With no entering average, the first night sets it.',
  )
})

test('a position round pairs first with second, and holds once it has begun', async () => {
  const league = await bowledSeason()
  await league.setKind(4, 'position')
  const pairings = async () =>
    (await league.week(4)).week.pairs.map(({ teams }) => teams.map(({ name }) => name))
  const drawn = [['Crows', 'Deer'], ['Bees', 'Elks'], ['Ants']]
  expect(await pairings()).toEqual(drawn)
  await league.start(4)
  await league.card(1, { Ants: ['Ann 260 260', 'Al 170 181'] }, true)
  expect((await league.week(3)).standings[2].team.name).toBe('Ants')
  expect(await pairings()).toEqual(drawn)
})
