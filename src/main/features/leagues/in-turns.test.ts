// What a large league does over several turns of the event loop.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { afterEach, expect, test, vi } from 'vitest'
import { testLeague } from './leagues.testing'

afterEach(() => vi.useRealTimers())

const teams = Object.fromEntries(
  [...'ABCDEFGHIJ'].map((letter) => [`Team${letter}`, [`${letter}1 150`, `${letter}2 160`]]),
)
const count = (league, table) => league.rows(`SELECT count(*) AS n FROM ${table}`)[0].n
const lanesInUse = (league) => count(league, 'stays WHERE toMs IS NULL')

async function starting(league, change = (pairs) => pairs) {
  const { week, matches } = await league.week()
  const pairs = matches.map(({ id, lane, canStart }) => ({ matchId: id, lane, teamIds: canStart }))
  return { weekId: week.id, pairs: change(pairs) }
}

test('a large league is made whole or not at all, and deleted whole', async () => {
  const league = await testLeague({ teams, weekCount: 9 })
  const { bowlers, schedule, plan } = await league.week()
  expect(bowlers).toHaveLength(21)
  expect(schedule.map(({ pairs, bookingProblem }) => [pairs.length, bookingProblem])).toEqual(
    Array(9).fill([5, null]),
  )
  expect(
    new Set(schedule.flatMap(({ pairs }) => pairs.map((pair) => `${pair.teams.map(({ id }) => id).sort()}`)))
      .size,
  ).toBe(45)
  const twice = [...'ABCDEa'].map((letter, index) => ({
    name: `T${index}`,
    bowlers: [{ name: `New ${letter}` }],
  }))
  expect((await league.answer('leagues.create', { ...plan, teams: twice })).message).toContain(
    'New a is on the team T0 already',
  )
  expect(count(league, 'leagues')).toBe(1)
  await league.call('leagues.remove', { leagueId: league.leagueId })
  expect(
    ['leagues', 'leagueMatches', "bookings WHERE status = 'booked'"].map((table) => count(league, table)),
  ).toEqual([0, 0, 0])
})

test('no pair starts if a later one could not', async () => {
  const league = await testLeague({ teams })
  const input = await starting(league, (pairs) => pairs.with(4, { ...pairs[4], lane: 7 }))
  expect((await league.answer('leagues.start', input)).message).toBe('Lane 7 is in use.')
  expect(lanesInUse(league)).toBe(0)
})

test('a start that is cut short keeps its pairs, each with its own undo, and the rest can follow', async () => {
  const league = await testLeague({ teams })
  const answer = league.answer('leagues.start', await starting(league))
  while (lanesInUse(league) < 4) await nextTurn()
  league.restart()
  const shortfall = 'Only part of that was saved. The history was closed before that was done.'
  expect(await answer).toMatchObject({ ok: true, shortfall })
  expect(lanesInUse(league)).toBe(4)
  await league.start()
  expect(lanesInUse(league)).toBe(10)
  await league.call('lanes.undo', { lane: 3, confirmed: true })
  expect(lanesInUse(league)).toBe(8)
})

test('a new rule reaches every line of the season, the latest first, and across a restart', async () => {
  const league = await testLeague({ teams, weekCount: 6, rules: { games: 3, percent: 100, basis: 200 } })
  for (let number = 1; number <= 6; number++) {
    for (const { sides } of (await league.week(number)).matches) {
      const typed = sides.map(({ team, rows }) => [
        team.name,
        rows.map(({ name, average }) => `${name}${` ${average}`.repeat(3)}`),
      ])
      await league.card(number, Object.fromEntries(typed))
    }
    league.waitDays(7)
  }
  const handicaps = (where = '') =>
    league.rows(`SELECT DISTINCT handicap FROM lines ${where} ORDER BY 1`).map((row) => row.handicap)
  expect(handicaps()).toEqual([40, 50])
  await league.update({ rules: { percent: 50 } }, true)
  expect([handicaps(), handicaps("WHERE businessDay = '2026-04-10'")]).toEqual([
    [20, 25, 40, 50],
    [20, 25],
  ])

  vi.useFakeTimers({ toFake: ['setTimeout'] })
  league.restart()
  vi.runOnlyPendingTimers()
  while (count(league, 'leaguesBehind') > 0) await nextTurn()
  expect(handicaps()).toEqual([20, 25])
})
