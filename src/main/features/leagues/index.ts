// Leagues: their set-up, their nights, their money, and every figure that follows from their scores.
import { addDays } from '../../../shared/time'
import { signal, type Services, type Turns } from '../../ipc'
import type { Watched } from '../../store'
import { bookingsTable } from '../bookings'
import { visibleGames } from '../history'
import { linesTable } from '../lanes'
import { createCard } from './card'
import { createContext, type LeagueParts } from './context'
import { createMoney } from './money'
import { createAttendance, createNight } from './night'
import { leagueFigures } from './policies/league-figures'
import { mergedMembers } from './policies/merged-members'
import { oneHandicap } from './policies/one-handicap'
import { prepared } from './prepared'
import { leaguesTable, leagueTables, moneyTable, type LeagueRow } from './records'
import { createSchedule } from './schedule'
import { createScheduleCalls } from './schedule/calls'
import { createSetUp } from './set-up'
import { createViews, nightScoresOf, standingsBoards, type NightScores } from './views'

export type { CardSide, Plan, Typed } from './inputs'
export type { DuesMark, MoneyView } from './money'
export type { Review } from './policies/league-figures'
export type {
  BowlerRecord,
  Box,
  ByHand,
  Column,
  HighList,
  MatchResult,
  Move,
  Row,
  Rules,
  SideResult,
  Team,
  WeekKind,
} from './season'
export type { BowlerSeason, CardView, FinalAverage, MatchView, ScheduledWeek, WeekView } from './views'

/** Long enough for the desk's window to be up first. */
const warmUpAfterMs = 1500
const daysInSeason = 30

export function createLeagues(services: Services, parts: LeagueParts) {
  const context = createContext(services, parts)
  const { read, today } = context
  const schedule = createSchedule(context)
  const attendance = createAttendance(context, schedule)
  const views = createViews(context, schedule, attendance)
  const money = createMoney(context)
  const handicaps = oneHandicap(context)

  function* warmingUp(): Turns {
    handicaps.catchUp()
    const inSeason = views.list().filter(({ lastDay }) => addDays(lastDay, daysInSeason) >= today())
    for (const { id } of inSeason) {
      yield* read.warming(id)
      yield
    }
  }

  return {
    policies: {
      leagueFigures: leagueFigures(context),
      mergedMembers: mergedMembers(context),
      oneHandicap: handicaps,
    },
    /** A league that is deleted takes its matches along, unseen, from whichever lanes they are on. */
    deletions: { ...leaguesTable, only: ({ after }) => !after } satisfies Watched<LeagueRow>,
    isLeagueVisit: (visitId: number): boolean => read.sideOfVisit(visitId) !== undefined,
    weekView: views.weekView,
    teamsOn: views.teamsOn,
    boards: standingsBoards(views, today, [...leagueTables, ...visibleGames, linesTable]),

    /** Null once the week is gone. */
    nightScores(weekId: number): NightScores | null {
      if (read.leagueIdOf(weekId) === undefined) return null
      const { league, weekIndex } = read.week(weekId)
      return nightScoresOf(league, weekIndex)
    },

    /** Soon reads the leagues that are in season, so that no ball or correction is the first to need one. */
    warmUp(): void {
      services.later(warmUpAfterMs, () => context.inBackground('reading the leagues', warmingUp()))
    },

    calls: prepared(context, {
      ...createSetUp(context, schedule, money.requireNothingHeld),
      ...createScheduleCalls(context, schedule),
      ...createNight(context, schedule, attendance),
      ...createCard(context, schedule, attendance),
      ...money.calls,
      ...views.calls,
    }),
    events: { changed: signal(['desk'], [...leagueTables, moneyTable, bookingsTable, ...visibleGames]) },
  }
}

export type Leagues = ReturnType<typeof createLeagues>
