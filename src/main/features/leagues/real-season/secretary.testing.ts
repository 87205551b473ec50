// A secretary's short ways of bowling, starting and putting off, for the tests of a real season.
import { twoTeams } from '../leagues.testing'

export const fourTeams = { ...twoTeams, Hares: ['Em 150', 'Flo 150'], Moles: ['Gus 150', 'Hal 150'] }
export const scratch = { handicapped: false, games: 1 }

/** Both bowlers of each team bowl that score in each game. */
export const both = (league, week, scores, games = 1, confirmed = true) =>
  league.card(
    week,
    Object.fromEntries(
      Object.entries(scores).map(([team, pins]) => [
        team,
        fourTeams[team].map((each) => each.split(' ')[0] + ` ${pins}`.repeat(games)),
      ]),
    ),
    confirmed,
  )

export async function bowlWeek(league, week, scores) {
  for (const { sides } of (await league.week(week)).matches)
    await both(league, week, Object.fromEntries(sides.map(({ team }) => [team.name, scores[team.name]])))
}

export const boxes = async (league, week, team) =>
  (await league.side(week, team)).rows.map(({ name, boxes }) =>
    [name, ...boxes.map(({ kind, pins }) => `${kind} ${pins}`)].join(', '),
  )

export const onLanes = async (league, lane = 1) =>
  (await league.call('floor.lanes', [lane]))[0].sheet.squads.map(({ lines }) => lines.map(({ name }) => name))

export const lineOf = async (league, name, lane = 1) =>
  (await league.call('floor.lanes', [lane]))[0].sheet.squads
    .flatMap(({ lines }) => lines)
    .find((line) => line.name === name)

/** Everyone on the pair knocks down four pins a ball, for 80 a game. */
export async function bowlOut(league, lane = 1) {
  for (let isGoing = true; isGoing;) {
    isGoing = false
    for (const each of [lane, lane + 1]) {
      if (!(await league.call('floor.lanes', [each]))[0].sheet?.up) continue
      await league.call('lanes.ball', { lane: each, entry: { pins: 4 } })
      isGoing = true
    }
  }
}

export async function startTeam(league, number, name, more = {}) {
  const { id: matchId, lane, sides } = await league.matchOf(number, name)
  const teamIds = [sides.find(({ team }) => team.name === name).team.id]
  await league.call('leagues.start', {
    weekId: (await league.week(number)).week.id,
    pairs: [{ matchId, lane, teamIds, ...more }],
  })
}

export const postpone = async (league, number, day, withLaterWeeks, confirmed = false) =>
  league.answer('leagues.postpone', {
    weekId: (await league.week(number)).week.id,
    day,
    withLaterWeeks,
    confirmed,
  })

export const bookings = (league) =>
  league
    .rows('SELECT businessDay, status, lanes FROM bookings ORDER BY fromMs')
    .map((row) => `${row.businessDay.slice(5)} ${row.status} ${row.lanes}`)
