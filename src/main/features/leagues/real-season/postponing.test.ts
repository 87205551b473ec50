import { describe, expect, test } from 'vitest'
import { testLeague } from '../leagues.testing'
import { bookings, both, bowlWeek, fourTeams, postpone, scratch } from './secretary.testing'

describe('a match has a date of its own', () => {
  test('one is postponed past the next week, and the other stays in the standings and averages', async () => {
    const league = await testLeague({ teams: fourTeams, rules: { games: 1, enteringGames: 1 } })
    await both(league, 1, { Owls: 200, Foxes: 100 })
    await league.call('leagues.postponeMatch', {
      matchId: (await league.matchOf(1, 'Hares')).id,
      day: '2026-03-15',
      startMinute: 600,
      lane: 7,
    })
    expect(bookings(league).slice(0, 3)).toEqual([
      '03-06 arrived [1,2,3,4]',
      '03-13 booked [1,2,3,4]',
      '03-15 booked [7,8]',
    ])

    league.waitDays(7)
    await bowlWeek(league, 2, { Owls: 120, Foxes: 120, Hares: 120, Moles: 120 })
    const second = await league.week(2)
    expect([second.openWeeks, (await league.bowler(2, 'Ann')).games]).toEqual([[1], 2])

    league.waitDays(2)
    expect((await league.call('leagues.week', { leagueId: league.leagueId })).week.number).toBe(1)
    expect(await both(league, 1, { Hares: 190, Moles: 180 }, 1, false)).toBeNull()
    expect((await league.week(2)).matches).toEqual(second.matches)
    expect((await league.side(1, 'Hares')).rows[0]).toMatchObject({ average: 120, handicap: 90 })
    expect((await league.week(1)).standings.map(({ team, won }) => `${team.name} ${won}`)).toEqual([
      'Hares 2',
      'Owls 2',
      'Moles 0',
      'Foxes 0',
    ])
  })

  test('postponing a week that is part bowled moves only what is left', async () => {
    const league = await testLeague({ teams: fourTeams, rules: scratch })
    await both(league, 1, { Owls: 200, Foxes: 100 })
    expect((await postpone(league, 1, '2026-03-17', false)).ok).toBe(true)
    expect((await league.week(1)).matches.map(({ day }) => day)).toEqual(['2026-03-06', '2026-03-17'])
    expect((await league.week(2)).standings[0]).toMatchObject({ won: 2, pins: 400 })
  })

  test('neither a week nor a match takes another week’s own night', async () => {
    const league = await testLeague({ teams: fourTeams })
    const move = async (startMinute) =>
      league.answer('leagues.postponeMatch', {
        matchId: (await league.matchOf(1, 'Hares')).id,
        day: '2026-03-13',
        startMinute,
      })
    expect((await postpone(league, 1, '2026-03-13', false)).message).toMatch(
      /^The league bowls week 2 on .*Choose another date/,
    )
    expect([(await move(18 * 60)).code, (await move(16 * 60)).ok]).toEqual(['night-taken', true])
  })

  test('a slip of the year cancels no booking, and moves no week that was bowled', async () => {
    const league = await testLeague({ rules: scratch })
    const before = bookings(league)
    const asked = await postpone(league, 1, '2025-03-13', true)
    expect(asked.message).toMatch(
      /358 days earlier[^]*No lanes would be booked for week 1, week 2, week 3, week 4/,
    )
    expect(bookings(league)).toEqual(before)

    await both(league, 1, { Owls: 200, Foxes: 100 })
    for (const withLaterWeeks of [true, false])
      expect((await postpone(league, 2, '2025-03-20', withLaterWeeks, true)).code).toBe('too-early')
    await both(league, 3, { Owls: 200, Foxes: 100 })
    await postpone(league, 2, '2026-03-14', true)
    expect((await league.week()).schedule.map(({ day }) => day.slice(5))).toEqual([
      '03-06',
      '03-14',
      '03-20',
      '03-28',
    ])
  })
})

test('a match is not moved to before a week that has been bowled', async () => {
  const league = await testLeague()
  await league.card(1, { Owls: ['Ann 150 150', 'Bob 170 170'], Foxes: ['Cy 160 160', 'Di 180 180'] })
  const slip = { matchId: (await league.week(2)).matches[0].id, day: '2025-03-15', confirmed: true }
  expect((await league.answer('leagues.postponeMatch', slip)).code).toBe('too-early')
})
