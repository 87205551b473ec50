// The big leagues, and a tournament.
import { setTimeout as sleep } from 'node:timers/promises'
import { addDays } from '../../../src/shared/time'
import { bigLeague } from '../big-league'
import { today } from './centre'
import { pairTv } from './house-scenes'
import { bowlGame, runTournament, tournamentOf } from './trade'

const [leagueId, tender, confirmed] = [1, { method: 'cash' }, true]

/** Week 36 goes on 48 lanes, with brackets for everyone. */
export async function leagueNight(desk) {
  await desk.timed('reading the leagues after a start', undefined, () => sleep(2000))
  for (const { id } of (await desk.call('leagues.list')).leagues)
    await desk.call('leagues.week', { leagueId: id })
  const { week, matches, bowlers } = await desk.call('leagues.week', { leagueId })
  const [weekId, memberId] = [week.id, bowlers[0].id]
  await desk.call('leagues.bookedWeek', {
    bookingId: desk.column(`SELECT bookingId FROM leagueWeeks WHERE id = ${weekId}`)[0],
  })
  await desk.call('leagues.money', { leagueId })
  for (const payers of [bowlers.slice(0, 6), bowlers.slice(6)])
    await desk.call('leagues.takeDues', {
      leagueId,
      tender,
      payments: payers.map(({ id }) => ({ memberId: id, cents: 2000 })),
    })
  await desk.call('leagues.refundDues', { leagueId, tender, memberId, cents: 500 })
  await desk.call('leagues.postponeMatch', { matchId: matches[0].id, day: addDays(today, 9), confirmed })
  await desk.call('leagues.postponeMatch', { matchId: matches[0].id, day: today, confirmed })
  const pairs = matches.map(({ id, lane, canStart }) => ({ matchId: id, lane, teamIds: canStart }))
  await desk.call('leagues.start', { weekId, pairs, confirmed })

  const host = `night:${weekId}`
  const entries = (await desk.call('tournaments.view', { host })).entrants.map(({ regularId }) => ({
    regularId,
    count: 1,
  }))
  await desk.call('tournaments.saveSide', { host, kind: 'brackets', handicapped: true, entries, confirmed })
  await (
    await pairTv(desk, { board: `leagues:league-${leagueId}` })
  )()
  await (
    await pairTv(desk, { lanes: [9, 10, 11, 12] })
  )()
  await bowlGame(desk, 9)
  await desk.timed('a second’s news for the consoles', undefined, desk.features().consoles.served.tick)
  await desk.call('leagues.onLane', { lane: 9 })
  await desk.call('overhead.teams', { lane: 9 }, 'overhead')
  await desk.call('leagues.card', { matchId: matches[0].id })
  await desk.call('leagues.working', { weekId, memberId, which: 'next' })
  await desk.call('tournaments.view', { host })
  for (const name of ['floor.get', 'floor.waiting', 'consoles.floor']) await desk.call(name)
  await desk.call(
    'floor.lanes',
    Array.from({ length: 60 }, (_, index) => index + 1),
  )
  await desk.call('day.report', {})
  await desk.call('settings.save', { address: '1 Alley Way' })
}

/** Each of these is the first to reach its league. */
export async function afterAStart(desk) {
  const lineIn = (id) =>
    desk.column(`SELECT lines.id FROM leagueWeeks AS weeks JOIN leagueEntries ON weekId = weeks.id
      JOIN lines USING (visitId) WHERE leagueId = ${id} LIMIT 1`)[0]
  const joinTv = await pairTv(desk, { board: 'leagues:league-2' })
  desk.restart()
  await desk.call('floor.get')
  await bowlGame(desk, 11)
  await joinTv()
  await desk.call('history.delete', { lineIds: [lineIn(3)], confirmed })
  await desk.call('history.restore', { lineIds: [lineIn(3)], confirmed })
  await desk.call('lanes.typeTotal', { lineId: lineIn(4), total: 299, confirmed })
  await desk.call('tournaments.view', {
    host: `night:${desk.column('SELECT id FROM leagueWeeks WHERE leagueId = 5')[0]}`,
  })
}

export async function seasonChanges(desk) {
  const { week, schedule, plan, teams, bowlers } = await desk.call('leagues.week', { leagueId })
  if (desk.column('SELECT 1 FROM stays WHERE toMs IS NULL AND lane = 9').length > 0)
    await desk.call('leagues.end', { weekId: week.id, confirmed })
  const matchId = (await desk.call('leagues.week', { leagueId, weekId: schedule[0].id })).matches[0].id
  const { sides } = await desk.call('leagues.card', { matchId })
  sides[0].rows[0].games[0] = 299
  await desk.call('leagues.saveCard', { matchId, sides, confirmed })
  const own = bowlers.filter(({ teamId }) => teamId === teams[0].id)
  await desk.call('leagues.saveTeam', {
    leagueId,
    teamId: teams[0].id,
    name: 'Renamed',
    bowlers: own,
    confirmed,
  })
  await desk.call('leagues.addSubstitute', { leagueId, name: 'Sue Stand-in' })
  await desk.call('leagues.update', { ...plan, leagueId, rules: { ...plan.rules, percent: 80 }, confirmed })
  await desk.call('leagues.finalAverages', { leagueId })
  await desk.call('leagues.bowlerSeason', { leagueId, memberId: own[0].id })
  for (const name of ['export', 'saveWebPage'])
    await desk.call(`leagues.${name}`, { leagueId, weekId: week.id })
  await desk.call('leagues.setPrizes', { leagueId, places: teams.map((_, place) => ({ share: 48 - place })) })
  await desk.call('leagues.payPrizes', { leagueId, tender, confirmed })
  await desk.call('leagues.voidPrizes', { leagueId, reason: 'Too soon' })
}

/** A league with all its 36 nights to come, and 48 lanes booked for each. */
export async function nextSeason(desk) {
  const id = await desk.call('leagues.create', bigLeague('Minor', addDays(today, 119), 9))
  const own = { leagueId: id, confirmed }
  const { schedule, plan, teams, bowlers } = await desk.call('leagues.week', own)
  const weekId = schedule[0].id
  await desk.call('leagues.setFee', { weekId, lineageCents: 1300, prizeCents: 600, expensesCents: 100 })
  await desk.call('leagues.update', { ...plan, ...own, startMinute: 18 * 60 })
  await desk.call('leagues.postpone', { weekId, day: addDays(today, 126), withLaterWeeks: true, confirmed })
  await desk.call('leagues.setWeekKind', { weekId: schedule[5].id, kind: 'position', confirmed })
  await desk.call('leagues.bookLanes', own)
  await desk.call('leagues.removeTeam', { ...own, teamId: teams[0].id })
  const freed = bowlers.filter(({ teamId }) => teamId === teams[0].id)
  await desk.call('leagues.saveTeam', { ...own, teamId: null, name: 'Latecomers', bowlers: freed })
  await desk.call('leagues.remove', own)
}

/** Of 128 entries: one that is typed up, and one on the lanes. */
export async function tournament(desk) {
  const plan = { ...tournamentOf(today, 128), startMinute: 23 * 60 }
  const names = plan.entries.map(({ bowlers }) => bowlers[0].name)
  await desk.call('tournaments.lookUp', { names, format: 'tenpin' })
  const host = `tournament:${await runTournament(desk, addDays(today, -1), 128)}`
  await desk.call('tournaments.list')
  await desk.call('tournaments.view', { host })
  await desk.call('tournaments.export', { host })
  const own = { tournamentId: await desk.call('tournaments.create', plan), confirmed }
  await desk.call('tournaments.start', own)
  await bowlGame(desk, 9)
  for (const name of ['nextGame', 'closeLanes', 'cancel']) await desk.call(`tournaments.${name}`, own)
}
