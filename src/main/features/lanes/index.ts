import { z } from 'zod'
import { anyoneAtDesk, query, type DeskEvent, type Services } from '../../ipc'
import type { Settings } from '../settings'
import { createBalls } from './balls'
import { createContext } from './context'
import { id } from './inputs'
import { createLaneViews } from './lane-view'
import { createPaper } from './paper'
import { createRoster } from './roster'
import { createSeating } from './seating'
import { createUndo } from './undo'
import { visitView, type VisitView } from './visit-view'
import { createVisits } from './visits'

export type { LaneAction } from './context'
export { id, laneNumber, maxBowlers, newBowler, onLane, personName, visitOptions } from './inputs'
export type { NewBowler, Place } from './inputs'
export type { LaneView, PlaySummary, SheetView } from './lane-view'
export { lineView, scorecardView } from './line-view'
export type { BoxView, FrameView, LineView, ScorecardView } from './line-view'
export type { StoredLine, Squad, SquadOnLane, Visit } from './reading'
export { linesTable, scoreColumns } from './rows'
export type { LineRow, StayRow } from './rows'
export type { TargetView } from './target-view'
export type { CorrectionView, GameView, SeriesView, VisitView } from './visit-view'
export type { Opening } from './visits'

/** Visits, their games and every ball in them. */
export function createLanes(services: Services, settings: Settings) {
  const context = createContext(services, settings)
  const seating = createSeating(context)
  const visits = createVisits(context, seating)
  const undo = createUndo(context)
  const visit = (visitId: number): VisitView => visitView(context, visitId)

  const visitsChanged: DeskEvent<readonly number[]> = {
    topic: 'visits',
    windows: ['desk'],
    payload: (ids) => ids,
  }

  return {
    ...createLaneViews(context, undo),
    read: context.read,
    act: context.act,
    reviewed: context.reviewed,
    reviewWith: context.reviewWith,
    seating,
    open: visits.open,
    finalisePastVisits: undo.finalisePastVisits,
    visit,
    calls: {
      ...visits.calls,
      ...createBalls(context),
      ...createRoster(context, seating),
      ...createPaper(context, seating),
      ...undo.calls,
      visit: query({
        input: z.object({ visitId: id }),
        access: anyoneAtDesk,
        run: ({ visitId }) => visit(visitId),
      }),
    },
    events: { visitsChanged },
  }
}

export type Lanes = ReturnType<typeof createLanes>
