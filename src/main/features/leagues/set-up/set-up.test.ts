import { expect, test } from 'vitest'
import { person, testLeague, twoTeams } from '../leagues.testing'

const night = { Owls: ['Ann 200 100', 'Bob 170 170'], Foxes: ['Cy 160 160', 'Di 180 190'] }
const booked = (league) =>
  league
    .rows(
      "SELECT businessDay, lanes FROM bookings WHERE kind = 'league' AND status = 'booked' ORDER BY businessDay",
    )
    .map(({ businessDay, lanes }) => `${businessDay.slice(5)} ${lanes}`)
const days = async (league) =>
  (await league.week()).schedule.map(({ number, day }) => `${number} ${day.slice(5)}`)

test('a season books its lanes, and its bookings follow its changes', async () => {
  const league = await testLeague({ weekCount: 3, firstLane: 3 })
  expect(booked(league)).toEqual(['03-06 [3,4]', '03-13 [3,4]', '03-20 [3,4]'])

  const weekId = (await league.week(2)).week.id
  await league.call('leagues.postpone', { weekId, day: '2026-03-20', withLaterWeeks: true })
  await league.call('leagues.saveTeam', {
    leagueId: league.leagueId,
    teamId: null,
    name: 'Hares',
    bowlers: [person('Em')],
  })
  expect(booked(league)).toEqual(['03-06 [3,4,5,6]', '03-20 [3,4,5,6]', '03-27 [3,4,5,6]'])

  await league.call('leagues.postpone', { weekId, day: '2026-04-01', withLaterWeeks: false })
  await league.update({ weekCount: 4 })
  expect(await days(league)).toEqual(['1 03-06', '3 03-27', '2 04-01', '4 04-08'])
  await league.update({ weekCount: 1 })
  expect(booked(league)).toEqual(['03-06 [3,4,5,6]'])
})

test('a week that clashes is left unbooked, and says why', async () => {
  const league = await testLeague({ weekCount: 1 })
  const { plan } = await league.week()
  const teams = [
    { name: 'A', bowlers: [] },
    { name: 'B', bowlers: [] },
  ]
  const leagueId = await league.call('leagues.create', { ...plan, name: 'Other', weekCount: 2, teams })
  const problems = async () =>
    (await league.call('leagues.week', { leagueId })).schedule.map((week) => week.bookingProblem)
  expect(await problems()).toEqual(['lane 1 is booked for Friday Doubles', null])
  await league.call('leagues.remove', { leagueId: league.leagueId })
  await league.call('leagues.bookLanes', { leagueId })
  expect(await problems()).toEqual([null, null])
})

test('a position round puts the round robin back a week', async () => {
  const league = await testLeague({ teams: { ...twoTeams, Hares: ['Em'], Moles: ['Flo'] } })
  const second = (await league.week(2)).week
  await league.setKind(2, 'position')
  expect((await league.week(3)).week.pairs).toEqual(second.pairs)
  expect((await league.week(2)).week.pairs.map(({ teams }) => teams)).toEqual([[], []])
})

test('a change of roster leaves the weeks that are bowled alone', async () => {
  const league = await testLeague()
  await league.card(1, night)
  const before = await league.matchOf(1, 'Owls')
  const team = { leagueId: league.leagueId, teamId: before.sides[0].team.id, name: 'Owls' }
  expect(
    await league.review('leagues.saveTeam', { ...team, bowlers: ['Sue 140', 'Ann 150'].map(person) }),
  ).toBeNull()
  expect(await league.matchOf(1, 'Owls')).toEqual(before)
  expect((await league.side(2, 'Owls')).rows.map(({ name }) => name)).toEqual(['Sue', 'Ann'])
  expect((await league.bowler(1, 'Bob')).teamId).toBeNull()
  await expect(
    league.call('leagues.saveSubstitutes', { leagueId: league.leagueId, bowlers: [] }),
  ).rejects.toThrow('Bob is on a match’s card')
})

test('deleting a league keeps its games and its regulars, who are found again by name', async () => {
  const league = await testLeague()
  await league.card(1, night)
  const { plan } = await league.week()
  await league.call('leagues.remove', { leagueId: league.leagueId })
  expect(league.rows('SELECT * FROM visibleLines')).toHaveLength(8)
  await league.call('leagues.create', {
    ...plan,
    teams: ['ANN', 'cy'].map((name) => ({ name, bowlers: [{ name }] })),
  })
  expect(league.rows('SELECT * FROM regulars')).toHaveLength(5)
})

test.each([
  [{ firstLane: 2 }, 'Pairs start on an odd lane'],
  [{ firstLane: 13 }, '2 teams need lanes 13 to 14, and the centre has 12.'],
  [{ teams: { Owls: ['Ann'] } }, 'at least two teams'],
  [{ teams: { Owls: ['Ann'], OWLS: ['Bob'] } }, 'Two teams are called OWLS.'],
  [{ teams: { Owls: ['Ann'], Foxes: ['ann'] } }, 'ann is on the team Owls already.'],
  [{ teams: { Owls: ['A', 'B', 'C'], Foxes: [] } }, 'Owls has 3 bowlers, and a team has 2.'],
  [{ substitutes: ['Sue 301'] }, 'Sue’s entering average is more than a perfect 300.'],
  [{ substitutes: [{ name: 'Sue', carriedPins: 900 }] }, 'Sue cannot have 900 pins from 0 games.'],
  [{ rules: { percent: 0.9 } }, 'The handicap’s percentage is a whole number from 1 to 100.'],
])('set-up refuses %j', async (options, message) => {
  await expect(testLeague(options)).rejects.toThrow(message)
})
