import type { BoxView, FrameView, LineView, ScorecardView } from '../../../main/features/lanes'
import { shortNames } from '../../../shared/short-names'

/** One row of a scorecard. A stored line is one as it stands. */
export interface ScorecardRow extends ScorecardView, Partial<Omit<LineView, keyof ScorecardView>> {
  readonly id: number
  readonly name: string
}

export const bowlerColour = (bowlerNo: number): string => `var(--bowler-${bowlerNo % 12})`

/** By how much a paper sheet's own total is above what its balls score. */
export const pencilDifference = ({ pencilledTotal, total }: ScorecardRow): number =>
  (pencilledTotal ?? total) - total

/** The small print under a name. `format` is the visit's own, which goes without saying. */
export function notesOn(row: ScorecardRow, format?: string): string[] {
  return [
    row.presence === 'skipped' && 'skipped',
    row.presence === 'left' && 'left',
    format !== undefined && row.format !== undefined && row.format !== format && row.formatName,
    pencilDifference(row) !== 0 && `pencilled ${row.pencilledTotal}`,
    row.baker && 'Baker',
    row.bumpers && 'bumpers',
    row.handicap && `handicap ${row.handicap}`,
    row.penalty && `fouls −${row.penalty}`,
  ].filter((note) => typeof note === 'string')
}

/** What stands under a frame of a Baker game. */
export function bakerLabel({ frames, baker = [] }: ScorecardRow, index: number): string | undefined {
  const name = frames[index]?.bowler
  const names = baker.map((bowler) => bowler.name)
  return name && (shortNames(names, 8)[names.indexOf(name)] ?? name)
}

export const spokenBox = ({ position, mark, footnote = '' }: BoxView, frameIndex: number): string =>
  `Frame ${frameIndex + 1}, ball ${position + 1}: ${mark || 'to come'} ${footnote}`

/** A frame as a screen reader should say it. */
export function spokenFrame({ boxes, total, state, bowler }: FrameView, index: number): string {
  const balls = boxes.flatMap((box) =>
    box?.mark ? `${box.clearance ?? (box.mark === '–' ? 'miss' : box.mark)}${box.split ? ' split' : ''}` : [],
  )
  const said = [
    balls.join(' '),
    state === 'owing' ? 'owes a ball' : state,
    total !== null && `total ${total}`,
  ]
  return `Frame ${index + 1}${bowler ? `, ${bowler}` : ''}: ${said.filter(Boolean).join(', ') || 'not bowled'}`
}
