import type { Store } from '../../store'
import { lineView, type StoredLine, type Lanes, type LineView, type VisitView } from '../lanes'

/** A line with what a list of single games needs. */
export interface LoneGame {
  readonly line: LineView
  readonly businessDay: string
  readonly minuteOfDay: number | null
  readonly lane: number | null
  readonly gameNumber: number | null
  readonly isDeleted: boolean
}

/** What an entry opens as. */
export interface Sheet {
  /** Null for an imported game. It leaves out the deleted lines. */
  readonly visit: VisitView | null
  /** The lanes that the visit is on now. */
  readonly openLanes: readonly number[]
  /** The games that `visit` does not show: the deleted ones, or the imported one. */
  readonly apart: readonly LoneGame[]
}

export function createSheets(store: Store, { read, visit }: Lanes) {
  const loneGame = (bowler: StoredLine): LoneGame => ({
    line: lineView(bowler),
    businessDay: bowler.businessDay,
    minuteOfDay: bowler.minuteOfDay,
    lane: bowler.lane,
    gameNumber:
      store.get<{ number: number }>('SELECT number FROM games WHERE id = ?', bowler.gameId)?.number ?? null,
    isDeleted: bowler.hidden === 1,
  })

  const ofVisit = (visitId: number): Sheet => ({
    visit: visit(visitId),
    openLanes: read.openStays(visitId).map(({ lane }) => lane),
    apart: read
      .linesOfVisit(visitId)
      .filter(({ hidden }) => hidden)
      .map(loneGame),
  })

  return (of: { visitId: number } | { lineId: number }): Sheet => {
    if ('visitId' in of) return ofVisit(of.visitId)
    const line = read.line(of.lineId)
    return line.visitId ? ofVisit(line.visitId) : { visit: null, openLanes: [], apart: [loneGame(line)] }
  }
}
