import { setImmediate as nextTurn } from 'node:timers/promises'
import { z } from 'zod'
import { id } from '../../../../shared/inputs'
import { anyoneAtDesk, attendant, job, query } from '../../../ipc'
import { saveWorkbook } from '../../../spreadsheets'
import type { LeaguesContext } from '../context'
import type { Attendance } from '../night'
import { memberOf } from '../records'
import type { Schedule } from '../schedule'
import { leagueRules, workingOf } from '../season'
import { createMatchViews } from './match'
import { createSeasonEnd } from './season-end'
import { saveWebPage } from './web-page'
import { createWeekViews } from './week'
import { finalAveragesTable, weekTables } from './workbook'

export { standingsBoards } from './boards'
export type { CardView } from './match'
export { nightScoresOf, type NightScores } from './night-scores'
export type { BowlerSeason, FinalAverage } from './season-end'
export type { MatchView, ScheduledWeek, WeekView } from './week'

const onLeague = z.object({ leagueId: id })

export function createViews(context: LeaguesContext, schedule: Schedule, attendance: Attendance) {
  const { store, shell, read, today } = context
  const weekView = createWeekViews(context, schedule, attendance)
  const { cardView, laneMatch } = createMatchViews(context)
  const { finalAverages, bowlerSeason } = createSeasonEnd(context)

  /** Whichever bowls soonest is first, and seasons that are over come last. */
  const list = () =>
    store.all<{ id: number; name: string; nextDay: string | null; lastDay: string }>(
      `SELECT leagues.id, text AS name, min(iif(night >= @today, night, NULL)) AS nextDay, max(night) AS lastDay
       FROM leagues JOIN names ON names.id = nameId JOIN (
         SELECT leagueId, day AS night FROM leagueWeeks UNION ALL
         SELECT leagueId, matches.day FROM leagueMatches AS matches JOIN leagueWeeks AS weeks ON weeks.id = weekId
         WHERE matches.day IS NOT NULL
       ) ON leagueId = leagues.id GROUP BY leagues.id
       ORDER BY nextDay NULLS LAST, iif(nextDay IS NULL, 0, startMinute), leagues.id DESC`,
      { today: today() },
    )

  const access = anyoneAtDesk
  const calls = {
    list: query({
      input: z.void(),
      access,
      run: () => ({ today: today(), defaultRules: leagueRules.parse({}), leagues: list() }),
    }),
    /** The week that a booking in the diary is for. */
    bookedWeek: query({
      input: z.object({ bookingId: id }),
      access,
      run: ({ bookingId }) =>
        store.get<{ leagueId: number; weekId: number }>(
          `SELECT leagueId, id AS weekId FROM leagueWeeks
           WHERE bookingId = @bookingId OR id IN (SELECT weekId FROM leagueMatches WHERE bookingId = @bookingId)`,
          { bookingId },
        ) ?? null,
    }),
    week: query({
      input: onLeague.extend({ weekId: id.optional() }),
      access,
      run: ({ leagueId, weekId }) => weekView(leagueId, weekId),
    }),
    card: query({ input: z.object({ matchId: id }), access, run: ({ matchId }) => cardView(matchId) }),
    onLane: query({ input: z.object({ lane: id }), access, run: ({ lane }) => laneMatch(lane) }),
    working: query({
      input: z.object({ weekId: id, memberId: id, which: z.enum(['used', 'next']) }),
      access,
      run({ weekId, memberId, which }) {
        const { league, weekIndex } = read.week(weekId)
        return workingOf(league, memberOf(league, memberId), weekIndex, which)
      },
    }),
    finalAverages: query({
      input: onLeague,
      access: attendant,
      run: ({ leagueId }) => finalAverages(read.league(leagueId)),
    }),
    bowlerSeason: query({
      input: onLeague.extend({ memberId: id }),
      access: attendant,
      run: ({ leagueId, memberId }) => bowlerSeason(read.league(leagueId), memberId),
    }),
    export: job({
      input: onLeague.extend({ weekId: id }),
      access: attendant,
      async run({ leagueId, weekId }) {
        const view = weekView(leagueId, weekId)
        const league = read.league(leagueId)
        await nextTurn()
        const tables = [...weekTables(view), finalAveragesTable(finalAverages(league))]
        await nextTurn()
        return saveWorkbook(shell, `${view.plan.name} week ${view.week.number}`, tables)
      },
    }),
    saveWebPage: job({
      input: onLeague.extend({ weekId: id }),
      access: attendant,
      run: ({ leagueId, weekId }) =>
        saveWebPage(shell, weekView(leagueId, weekId), {
          ...context.settings.get(),
          isDemo: context.session.isDemo,
        }),
    }),
  }

  /** The two teams of the match on a lane: this game with handicap, and the night's points. */
  function teamsOn(lane: number): { name: string; total: number; points: number }[] {
    const standing = laneMatch(lane)
    if (!standing) return []
    return standing.match.sides.map(({ team, columns, won }) => ({
      name: team.name,
      total: columns[standing.game]?.total ?? 0,
      points: won,
    }))
  }

  return { weekView, teamsOn, list, calls }
}
