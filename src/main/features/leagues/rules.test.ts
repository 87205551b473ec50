import { expect, test } from 'vitest'
import { testLeague } from './leagues.testing'

const night = { Owls: ['Ann 200 100', 'Bob 170 170'], Foxes: ['Cy 160 160', 'Di 180 190'] }
const withBye = { Owls: ['Ann 150', 'Bob 170'], Foxes: ['Cy 160', 'Di 180'], Hares: ['Em 150', 'Flo 150'] }

// With handicap, Owls bowl 263 163 and 215 215, and Foxes 214 214 and 216 226.
test.each([
  ['1 a game and 1 for the series', {}, [1, 2]],
  ['2 and 1', { gamePoints: 2 }, [2, 3]],
  ['2 and 2', { gamePoints: 2, seriesPoints: 2 }, [2, 4]],
  ['a point a game for each bowler', { bowlerGamePoints: 1 }, [2, 5]],
  ['a point for each bowler’s series', { bowlerSeriesPoints: 1 }, [1, 4]],
  ['100% of the difference', { percent: 100, gamePoints: 0 }, [0, 1]],
])('points: %s', async (_, rules, won) => {
  const league = await testLeague({ rules })
  await league.card(1, night)
  expect((await league.matchOf(1, 'Owls')).sides.map((side) => side.won)).toEqual(won)
})

test.each([
  ['before', 150],
  ['including', 180],
])('the average used may be the one %s the night', async (averageUsed, average) => {
  const league = await testLeague({ rules: { averageUsed, enteringGames: 2 } })
  await league.card(1, { Owls: ['Ann 180 181', 'Bob 170 170'] })
  expect((await league.side(1, 'Owls')).rows[0].average).toBe(average)
})

test.each([
  ['own', 72],
  ['replaced', 45],
])('a substitute with the %s average keeps a record of their own', async (substituteAverage, handicap) => {
  const league = await testLeague({ rules: { substituteAverage } })
  await league.card(1, { Owls: ['Ann 150 150', 'Sue 100 110'] })
  expect((await league.side(1, 'Owls')).rows[1]).toMatchObject({ name: 'Sue', forName: 'Bob', handicap })
  expect([(await league.bowler(1, 'Sue')).pins, (await league.bowler(1, 'Bob')).pins]).toEqual([210, 0])
})

test('a bye may take every point, but not before its night', async () => {
  const league = await testLeague({ teams: withBye, rules: { unopposed: 'all' } })
  expect((await league.side(1, 'Hares')).won).toBe(0)
  await league.card(1, night)
  expect(await league.side(1, 'Hares')).toMatchObject({ won: 3, unearned: 0, pins: 0 })
})

test('an absent bowler earns no point against a bye', async () => {
  const league = await testLeague({ teams: withBye, rules: { bowlerGamePoints: 1 } })
  await league.card(1, { Hares: ['Em 140 139', 'Flo A A'] })
  expect(await league.side(1, 'Hares')).toMatchObject({ positionPoints: [1, 0], won: 2, unearned: 5 })
})

test('a league starts mid-season from what it carries in, and pins break a tie', async () => {
  const carried = { carriedWon: 20.5, carriedLost: 12.5 }
  const league = await testLeague({
    firstWeek: 12,
    teams: {
      Owls: {
        ...carried,
        carriedPins: 7000,
        carriedPinsWithHandicap: 9500,
        bowlers: [{ name: 'Ann', enteringAverage: 150, carriedPins: 3541, carriedGames: 22 }],
      },
      Foxes: { ...carried, carriedPins: 7100, carriedPinsWithHandicap: 9400, bowlers: ['Cy 160'] },
    },
  })
  const order = async () => (await league.week(12)).standings.map(({ team, won }) => `${team.name} ${won}`)
  expect((await league.side(12, 'Owls')).rows[0]).toMatchObject({ average: 160, handicap: 54 })
  expect(await order()).toEqual(['Owls 20.5', 'Foxes 20.5'])
  await league.update({ rules: { tieBreak: 'scratch' } })
  expect(await order()).toEqual(['Foxes 20.5', 'Owls 20.5'])
})

test('a new rule shows what it would do to the weeks that are bowled', async () => {
  const league = await testLeague()
  await league.card(1, night)
  expect((await league.update({ rules: { gamePoints: 2 } })).points.map(({ after }) => after)).toEqual([2, 3])
  expect((await league.week()).plan.rules.gamePoints).toBe(1)
  await expect(league.update({ rules: { games: 3 } })).rejects.toThrow('The season has begun')
})

test('a division has its own basis and its own highs, and a profile puts a bowler in it', async () => {
  const league = await testLeague({ rules: { percent: 50, basis: 180 } })
  const { regularId } = await league.bowler(1, 'Ann')
  await league.call('regulars.saveDetails', { regularId, phone: '', cardNumber: '', division: 'women' })
  await league.update({ rules: { divisions: [{ id: 1, name: 'Women', basis: 200, cap: 24 }] } })
  await league.card(1, night)
  expect((await league.side(1, 'Owls')).rows.map(({ handicap }) => handicap)).toEqual([24, 5])
  const firsts = (await league.week()).highs.map(({ title, holders }) => `${title} ${holders[0].name}`)
  expect(firsts).toEqual(expect.arrayContaining(['Women: game, scratch Ann', 'Others: game, scratch Di']))
})

test('the team with the lower average may get a part of the difference', async () => {
  const league = await testLeague({ rules: { handicapBy: 'team', percent: 80 } })
  await league.card(1, night)
  const { sides } = await league.matchOf(1, 'Owls')
  expect(sides.map(({ columns }) => columns.map(({ handicap }) => handicap))).toEqual([
    [16, 16, 32],
    [0, 0, 0],
  ])
})

test('a new bowler may count as a vacancy, which may have a handicap of its own', async () => {
  const league = await testLeague({
    teams: { Owls: ['Ann', 'Bob 170'], Foxes: ['Cy 160', null] },
    rules: { newBowlerGames: 2, vacancyHandicap: 10 },
  })
  for (const week of [1, 2])
    await league.card(week, { Owls: ['Ann 200 100', 'Bob 170 170'], Foxes: ['Cy 160 160', null] })
  const firstGames = async (week, team) => (await league.side(week, team)).columns[0].total
  expect([await firstGames(1, 'Owls'), await firstGames(1, 'Foxes'), await firstGames(2, 'Owls')]).toEqual([
    130 + 215,
    214 + 130,
    263 + 215,
  ])
})

test('those who are there when their team forfeits bowl for their averages', async () => {
  const league = await testLeague()
  await league.card(1, { ...night, Foxes: { rows: ['Cy 200 210', 'Di A A'], forfeit: true, bowlsOn: true } })
  expect(await league.side(1, 'Foxes')).toMatchObject({ won: 0, lost: 3, pins: 0 })
  expect(await league.bowler(1, 'Cy')).toMatchObject({ pins: 410, games: 2 })
})

test('a handicap or a match’s points are set by hand, with a reason', async () => {
  const league = await testLeague()
  await league.card(1, night)
  const matchId = (await league.matchOf(1, 'Owls')).id
  const { sides } = await league.call('leagues.card', { matchId })
  sides[0].rows[0].handicap = { value: 0, reason: ' ' }
  expect((await league.answer('leagues.saveCard', { matchId, sides })).message).toContain('needs a reason')
  sides[0].rows[0].handicap.reason = 'Book average'
  sides[1].points = { value: 0.5, reason: 'Illegal line-up' }
  expect(
    (await league.review('leagues.saveCard', { matchId, sides })).points.map(({ after }) => after),
  ).toEqual([0, 0.5])
  await league.call('leagues.saveCard', { matchId, sides, confirmed: true })
  const [owls, foxes] = (await league.matchOf(1, 'Owls')).sides
  expect([owls.rows[0].handicapByHand, owls.columns[0].total]).toEqual([
    { value: 0, reason: 'Book average' },
    415,
  ])
  expect(foxes).toMatchObject({ won: 0.5, lost: 2.5 })
})

test('a team that wins both halves has no roll-off to bowl', async () => {
  const league = await testLeague({ weekCount: 3, rules: { restartWeeks: [2] } })
  await league.setKind(3, 'roll-off')
  for (const week of [1, 2]) await league.card(week, night)
  expect(await league.week(3)).toMatchObject({ matches: [], champions: ['Foxes'] })
})
