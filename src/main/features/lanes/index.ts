// Visits, their games and every ball in them.
import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { anyoneAtDesk, event, query, type Services } from '../../ipc'
import type { Settings } from '../settings'
import { createAffected, visitTables } from './affected'
import { createBalls } from './balls'
import { createContext } from './context'
import { createOutages } from './outages'
import { createPaper } from './paper'
import { rowFlagsTable, typedSheetsTable } from './paper/progress'
import { createLineChanges } from './records/lines'
import { createSeating } from './records/seating'
import { createRoster } from './roster'
import { createUndo } from './undo'
import { createLaneViews } from './views/lane-view'
import { visitView, type VisitView } from './views/visit-view'
import { createVisits } from './visits'

export { squadSubject, type LaneAction } from './context'
export { bakerHandicap, bakerNamesSql } from './baker/order'
export { chargeable, gameOwners, laneTables } from './affected'
export { entry as ballEntry, newBowler, place, visitOptions } from './inputs'
export { aboutName, kinds as laneKinds } from './kinds'
export * from './records/imported'
export { endUndoOfLeavers, moveOpenVisits, redateOpenVisits } from './records/clock'
export { faultIn, mendLines } from './records/mending'
export { countSalvage, salvageGames } from './records/salvage'
export { eraseName, nameId, nameText } from './records/names'
export type { NewBowler, Place } from './inputs'
export type { LaneView, PlaySummary, SheetView } from './views/lane-view'
export { lineView, scorecardView } from './views/line-view'
export type { BoxView, FrameView, LineView, ScorecardView } from './views/line-view'
export type { StoredLine, Squad, SquadOnLane, Visit } from './records/reading'
export { linesTable, outagesTable, scoreColumns, staysTable } from './records/rows'
export type { LineRow, StayRow } from './records/rows'
export type { TargetView } from './views/target-view'
export type { CorrectionView, GameView, SeriesView, VisitView } from './views/visit-view'
export type { Opening } from './visits'

export function createLanes(services: Services, settings: Settings) {
  const context = createContext(services, settings)
  const seating = createSeating(context)
  const visits = createVisits(context, seating)
  const outages = createOutages(context)
  const undo = createUndo(context)
  const visit = (visitId: number): VisitView => visitView(context, visitId)

  const affected = createAffected(services.store)

  const visitsChanged = event(['desk'], [...visitTables, rowFlagsTable, typedSheetsTable], (changed) => {
    const visitIds = [
      ...affected.visitsIn(changed),
      ...changed.rowsOf(typedSheetsTable).map(({ visitId }) => visitId),
      ...changed.rowsOf(rowFlagsTable).flatMap(({ lineId }) => context.read.line(lineId).visitId ?? []),
    ]
    return visitIds.length > 0 ? visitIds : undefined
  })

  return {
    ...createLaneViews(context, undo),
    ...affected,
    read: context.read,
    act: context.act,
    lines: createLineChanges(services.store),
    policies: { nothingRevived: undo.nothingRevived },
    seating,
    outages,
    open: visits.open,
    lastBallOf: undo.lastBallOf,
    takeBackBall: undo.takeBackBall,
    finalisePastVisits: undo.finalisePastVisits,
    finalisingPastVisits: undo.finalisingPastVisits,
    visit,
    calls: {
      ...visits.calls,
      ...outages.calls,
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
