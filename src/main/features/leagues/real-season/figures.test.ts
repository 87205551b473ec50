import { describe, expect, test } from 'vitest'
import { testLeague } from '../leagues.testing'
import { both, bowlOut, bowlWeek, fourTeams, lineOf, scratch } from './secretary.testing'

describe('a handicap is one figure everywhere', () => {
  test('for a bowler with no average, from her first game', async () => {
    const league = await testLeague({ teams: { Owls: ['Ann'], Foxes: ['Cy 160'] }, rules: { teamSize: 1 } })
    await league.start()
    await bowlOut(league)
    expect([(await lineOf(league, 'Ann')).handicap, (await league.side(1, 'Owls')).rows[0].handicap]).toEqual(
      [126, 126],
    )
    const lineId = (await lineOf(league, 'Ann')).id
    expect((await league.answer('lanes.editBowler', { lineId, handicap: 5 })).code).toBe('league')
    for (const lane of [1, 2]) await league.call('lanes.undo', { lane })
    expect((await lineOf(league, 'Ann')).handicap).toBe(0)
  })

  test('in History, after an earlier week is corrected', async () => {
    const league = await testLeague({ rules: { games: 1, enteringGames: 1 } })
    await both(league, 1, { Owls: 200, Foxes: 100 })
    league.waitDays(7)
    await both(league, 2, { Owls: 150, Foxes: 150 })
    const inHistory = async () =>
      (await league.call('lanes.visit', { visitId: 2 })).squads
        .flatMap(({ games }) => games[0].lines)
        .find(({ name }) => name === 'Ann').handicap
    expect(await inHistory()).toBe(18)
    await league.card(1, { Owls: ['Ann 180', 'Bob 200'] }, true)
    expect([await inHistory(), (await league.side(2, 'Owls')).rows[0].handicap]).toEqual([36, 36])
    expect((await league.side(1, 'Owls')).rows.map(({ boxes }) => boxes[0].isCorrected)).toEqual([
      true,
      false,
    ])
  })
})

test('a correction that only swaps two places, and so next week’s lanes, is reviewed', async () => {
  const league = await testLeague({ teams: fourTeams, rules: scratch })
  await league.setKind(2, 'position')
  await bowlWeek(league, 1, { Owls: 200, Foxes: 100, Hares: 199, Moles: 140 })
  expect(await league.card(1, { Hares: ['Em 209', 'Flo 199'] })).toMatchObject({
    points: [],
    places: [
      { name: 'Hares', before: 2, after: 1 },
      { name: 'Owls', before: 1, after: 2 },
    ],
    lanes: [
      { weekNumber: 2, name: 'Hares', before: 2, after: 1 },
      { weekNumber: 2, name: 'Owls', before: 1, after: 2 },
    ],
  })
})

test('a league that is taken over brings its schedule, highs and unearned points', async () => {
  const ann = { name: 'Ann', carriedHighGame: 256, carriedHighSeries: 470 }
  const owls = { bowlers: [ann], carriedWon: 20, carriedUnearned: 3, carriedHighGame: 444 }
  const league = await testLeague({
    teams: { ...fourTeams, Owls: owls },
    firstWeek: 12,
    rules: { handicapped: false },
  })
  const { schedule, teams, standings, highs, bowlers } = await league.week(12)
  expect(standings[0]).toMatchObject({ won: 20, unearned: 3 })
  expect(highs.map(({ title, holders }) => [title, holders[0].name, holders[0].score])).toEqual([
    ['Game, scratch', 'Ann', 256],
    ['Series, scratch', 'Ann', 470],
    ['Team game, scratch', 'Owls', 444],
  ])
  expect(bowlers.find(({ name }) => name === 'Ann').highGame).toBe(256)

  const [a, b, c, d] = teams.map(({ id }) => id)
  const set = (pairs) =>
    league.answer('leagues.setPairings', {
      leagueId: league.leagueId,
      weeks: [{ weekId: schedule[3].id, day: '2026-04-10', pairs }],
    })
  expect(
    (
      await set([
        [a, b],
        [c, a],
      ])
    ).message,
  ).toBe('Week 15: Owls is in two matches.')
  expect(
    (
      await set([
        [a, b],
        [c, null],
      ])
    ).message,
  ).toBe('Week 15: Moles has no match.')
  await set([
    [d, a],
    [c, b],
  ])
  await league.call('leagues.saveTeam', {
    leagueId: league.leagueId,
    teamId: null,
    name: 'Newts',
    bowlers: [],
  })
  expect([await league.pairs(15), (await league.week(15)).week.day]).toEqual([
    ['Moles v Owls', 'Hares v Foxes', 'Newts'],
    '2026-04-10',
  ])
})
