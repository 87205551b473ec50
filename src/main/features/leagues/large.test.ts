import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { deskWithConsoles } from '../consoles/consoles.testing'

// What is too long for one turn of the event loop.

async function largeLeague({ weekCount = 8, weeksBowled = 0 } = {}) {
  const desk = await deskWithConsoles()
  await desk.call('settings.save', { laneCount: 16 })
  const leagueId = await desk.call('leagues.create', {
    ...{ name: 'Major', firstDay: weeksBowled ? '2026-01-02' : '2026-03-13', weekCount },
    ...{ startMinute: 19 * 60, minutes: 150, firstLane: 1, rules: { teamSize: 5, games: 1 } },
    teams: Array.from({ length: 16 }, (_, team) => ({
      name: `Team ${team}`,
      bowlers: [...'ABCDE'].map((letter) => ({ name: `${letter} ${team}`, enteringAverage: 150 })),
    })),
  })
  const week = (weekId?) => desk.call('leagues.week', { leagueId, weekId })
  const { schedule } = await week()
  for (const { id } of schedule.slice(0, weeksBowled)) {
    for (const match of (await week(id)).matches) {
      const sides = match.sides.map(({ team, rows }) => ({
        teamId: team.id,
        rows: rows.map(({ position, memberId }) => ({ position, memberId, games: [100 + memberId] })),
      }))
      await desk.call('leagues.saveCard', { matchId: match.id, sides, confirmed: true })
    }
  }
  return { ...desk, leagueId, schedule }
}

test('whatever first reaches a league after a start waits for it to be read, and other calls do not', async () => {
  const desk = await largeLeague({ weeksBowled: 4 })
  const tv = await desk.paired('tv', { board: `leagues:league-${desk.leagueId}` })
  const standings = tv.view.board
  const countOf = (from) => desk.rows(`SELECT count(*) AS count FROM ${from}`)[0].count

  desk.restart()
  await tv.join()
  expect(tv.view.board.rows).toEqual([])
  await expect.poll(() => (desk.tick(), tv.view.board)).toEqual(standings)

  desk.restart()
  const entryCount = countOf('journal')
  const deleting = desk.answer('history.delete', { lineIds: [1], confirmed: true })
  await nextTurn()
  expect((await desk.call('settings.get')).laneCount).toBe(16)
  expect(countOf('lines WHERE hidden')).toBe(0)
  expect((await deleting).ok).toBe(true)
  expect([countOf('lines WHERE hidden'), countOf('journal')]).toEqual([1, entryCount + 1])
})

test('a whole season that is postponed takes its lanes along, and asks first about a night that it would lose', async () => {
  const desk = await largeLeague({ weekCount: 30 })
  const party = { day: '2026-10-09', startMinute: 19 * 60, minutes: 60, lanes: [3], name: 'Kim' }
  await desk.call('bookings.book', party)
  const move = { weekId: desk.schedule[0].id, day: '2026-03-20', withLaterWeeks: true }
  expect((await desk.answer('leagues.postpone', move)).message).toContain(
    'No lanes would be booked for week 30: lane 3 is booked for Kim.',
  )
  await desk.call('leagues.postpone', { ...move, confirmed: true })
  expect(
    desk.rows(`SELECT status, businessDay = day AS isOnItsDay, count(DISTINCT weeks.id) AS weeks, count(lane) AS lanes
      FROM leagueWeeks AS weeks JOIN bookings ON bookings.id = weeks.bookingId
      LEFT JOIN holds ON holds.bookingId = bookings.id GROUP BY 1, 2`),
  ).toEqual([
    { status: 'booked', isOnItsDay: 1, weeks: 29, lanes: 29 * 16 },
    { status: 'cancelled', isOnItsDay: 0, weeks: 1, lanes: 0 },
  ])
})
