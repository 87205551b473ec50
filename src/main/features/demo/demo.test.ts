import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'

test.each([
  ['in the evening', new Date(2026, 2, 6, 19, 0)],
  ['late at night', new Date(2026, 2, 6, 23, 50)],
  ['just before the cut-over', new Date(2026, 2, 7, 3, 55)],
  ['just after the cut-over', new Date(2026, 2, 7, 4, 5)],
])('a demo centre opened %s has lanes in play and months of history that checks clean', async (_, now) => {
  const desk = testDesk({ now })
  await desk.features().demo.fill()
  const { tiles } = await desk.call('floor.get')
  expect(tiles.filter(({ play }) => play)).toHaveLength(12)
  expect(desk.rows('SELECT DISTINCT businessDay FROM lines').length).toBeGreaterThan(60)
  const { week, openWeeks, matches, schedule } = await desk.call('leagues.week', { leagueId: 1 })
  expect([week.number, openWeeks]).toEqual([5, [5]])
  expect(matches.map(({ onLane, canStart }) => [onLane, canStart.length])).toEqual([
    [13, 0],
    [null, 2],
  ])
  expect(schedule.filter(({ bookingProblem }) => bookingProblem)).toEqual([])
  const [over, tied] = await Promise.all(
    [1, 2].map((id) => desk.call('tournaments.view', { host: `tournament:${id}` })),
  )
  expect([over.tournament.results.rows.length, over.money.dues.filter(({ dueCents }) => dueCents)]).toEqual([
    12,
    [],
  ])
  expect(tied.tournament.ties).toHaveLength(1)
  expect(desk.features().backups.check().problems).toEqual([])
})
