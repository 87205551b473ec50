import { z } from 'zod'
import { attendant, job, type DeskEvent, type Services } from '../../ipc'
import { saveWorkbook } from '../../spreadsheets'
import { id } from '../lanes'
import { createCard } from './card'
import { createContext, type LeagueParts } from './context'
import { mergeGuard } from './merge-guard'
import { createNight } from './night'
import { createSchedule } from './schedule'
import { createSetUp } from './set-up'
import { createViews } from './views'
import { visitReviewer } from './visit-review'
import { weekTables } from './workbook'

export type { CardSide, Plan, Typed } from './inputs'
export type { Review } from './review'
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
  const changed: DeskEvent<null> = { topic: 'leagues', windows: ['desk'], payload: () => null }
  parts.lanes.reviewWith(visitReviewer(context))
  services.journal.guard(mergeGuard(context))

  return {
    isLeagueVisit: (visitId: number): boolean => context.read.matchIdOf(visitId) !== undefined,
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
    events: { changed },
  }
}

export type Leagues = ReturnType<typeof createLeagues>
