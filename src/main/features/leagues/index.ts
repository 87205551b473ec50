import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { attendant, job, signal, type Services } from '../../ipc'
import { saveWorkbook } from '../../spreadsheets'
import { insertsAndDeletes } from '../../store'
import { bookingsTable } from '../bookings'
import { visibleGames } from '../history'
import { createCard } from './card'
import { createContext, type LeagueParts } from './context'
import { createNight } from './night'
import { nightScoresOf, type NightScores } from './night-scores'
import { leagueFigures } from './policies/league-figures'
import { mergedMembers } from './policies/merged-members'
import { leaguesTable, leagueTables } from './rows'
import { createSchedule } from './schedule'
import { createSetUp } from './set-up'
import { createViews } from './views'
import { weekTables } from './workbook'

export type { CardSide, Plan, Typed } from './inputs'
export type { Review } from './policies/league-figures'
export type {
  BowlerRecord,
  Box,
  Column,
  HighList,
  MatchResult,
  Move,
  Row,
  Rules,
  SideResult,
  Team,
} from './season'
export type { CardView, MatchView, ScheduledWeek, WeekView } from './views'

/** Leagues: their set-up, their nights, and every figure that follows from their scores. */
export function createLeagues(services: Services, parts: LeagueParts) {
  const context = createContext(services, parts)
  const schedule = createSchedule(context)
  const night = createNight(context, schedule)
  const views = createViews(context, schedule, night)

  return {
    policies: { leagueFigures: leagueFigures(context), mergedMembers: mergedMembers(context) },
    /** A league that is deleted takes its matches along, unseen, from whichever lanes they are on. */
    comingsAndGoings: insertsAndDeletes(leaguesTable),
    isLeagueVisit: (visitId: number): boolean => context.read.matchIdOf(visitId) !== undefined,
    /** Null once the week is gone. */
    nightScores(weekId: number): NightScores | null {
      if (!services.store.get('SELECT 1 FROM leagueWeeks WHERE id = ?', weekId)) return null
      const { league, weekIndex } = context.read.week(weekId)
      return nightScoresOf(league, weekIndex)
    },
    calls: {
      ...createSetUp(context, schedule),
      ...night.calls,
      ...createCard(context, schedule),
      ...views.calls,
      export: job({
        input: z.object({ leagueId: id, weekId: id }),
        access: attendant,
        run({ leagueId, weekId }) {
          const view = views.weekView(leagueId, weekId)
          return saveWorkbook(services.shell, `${view.plan.name} week ${view.week.number}`, weekTables(view))
        },
      }),
    },
    events: { changed: signal(['desk'], [...leagueTables, bookingsTable, ...visibleGames]) },
  }
}

export type Leagues = ReturnType<typeof createLeagues>
