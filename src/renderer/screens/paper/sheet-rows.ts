import type { LineView, Place, VisitView } from '../../../main/features/lanes'
import { placesIn } from '../../parts/ball-entry/cursor'
import { hasBalls } from '../../parts/scorecard/result'
import { printedGames } from '../../sheets/scores/printed-games'

export type Mode = 'balls' | 'totals'

export interface Row extends LineView {
  /** The same before and after the row is first stored. */
  readonly key: string
  readonly squadId: number
  readonly gameNumber: number
}

export const isTotalOnly = (line: LineView): boolean => line.state === 'complete' && !hasBalls(line)

/** In the order in which the paper is read: game by game for balls, and for totals each bowler's series in turn. */
export function rowsOf(visit: VisitView, mode: Mode): Row[] {
  return visit.squads.flatMap(({ id: squadId, games }) => {
    const rows = printedGames(visit, games).flatMap(({ number: gameNumber, lines }) =>
      lines.map((line) => ({
        ...line,
        squadId,
        gameNumber,
        key: `${squadId} ${gameNumber} ${line.bowlerNo}`,
      })),
    )
    const firstRowOf = ({ bowlerNo }: Row): number => rows.findIndex((row) => row.bowlerNo === bowlerNo)
    return mode === 'totals' ? rows.toSorted((a, b) => firstRowOf(a) - firstRowOf(b)) : rows
  })
}

/** A sheet opens as it was typed before. */
export function modeOf(visit: VisitView): Mode {
  const rows = rowsOf(visit, 'balls')
  return rows.some(isTotalOnly) && !rows.some(hasBalls) ? 'totals' : 'balls'
}

/** The box that a row's next ball goes in, or null once it has them all, or a total in their place. */
export function nextPlace(line: LineView): Place | null {
  const place = placesIn(line).at(-1)
  const isEmpty = place && line.frames[place.frame]?.boxes.some((box) => box?.mark === '')
  return isEmpty && !isTotalOnly(line) ? place : null
}
