import {
  bestPossible,
  boxesIn,
  framesPerLine,
  lastFrame,
  letterFor,
  scoreLine,
  type Clearance,
  type Delivery,
  type Format,
  type FormatId,
  type FrameScore,
  type Line,
} from '../../../scoring'
import { bowlerOfFrame, type BakerBowler } from '../baker/order'
import type { StoredLine } from '../records/reading'
import { recent } from '../records/recent'

export interface BoxView {
  /** The ball's place in its frame, from 0. A strike is ball 0, though drawn in the last box. */
  readonly position: number
  /** What is written there, or '' for the ball that the frame waits for. */
  readonly mark: string
  readonly clearance?: Clearance
  readonly split?: true
  /** What the mark alone would hide: a no-tap strike's real count, or a five-pin foul. */
  readonly footnote?: string
}

export interface FrameView {
  /** Left to right; null where no ball is or can yet be. */
  readonly boxes: readonly (BoxView | null)[]
  readonly total: number | null
  /** False while a ball still to come can change `total`. */
  readonly settled: boolean
  readonly state?: 'missed' | 'owing' | 'given'
  /** Whose frame it is, in a Baker game. */
  readonly bowler?: string
}

/** Ten frames and their total, ready to draw. */
export interface ScorecardView {
  readonly sheet: Format['sheet']
  readonly frames: readonly FrameView[]
  readonly total: number
  readonly penalty: number
  /** The best score still possible, or null once nothing can change the total. */
  readonly best: number | null
}

export interface LineView extends ScorecardView {
  readonly id: number
  readonly name: string
  readonly regularId: number | null
  /** The same for one person across a visit's games. It also picks their colour. */
  readonly bowlerNo: number
  readonly format: FormatId
  readonly formatName: string
  readonly state: StoredLine['state']
  readonly presence: StoredLine['presence']
  readonly bumpers: boolean
  readonly handicap: number
  readonly pencilledTotal: number | null
  readonly corrected: boolean
  /** Those who share the line, in their order. Its name is then the team's. */
  readonly baker?: readonly BakerBowler[]
}

const recentCards = recent<ScorecardView>()

export function lineView(bowler: StoredLine): LineView {
  const { id, name, regularId, bowlerNo, format, state, presence, handicap, pencilledTotal, total } = bowler
  const { baker } = bowler
  const card = recentCards(`${format} ${bowler.balls}`, () => scorecardView(bowler.rules, bowler.frames))
  return {
    sheet: card.sheet,
    frames: baker
      ? card.frames.map((frame, index) => ({ ...frame, bowler: bowlerOfFrame(baker, index) }))
      : card.frames,
    penalty: card.penalty,
    total: state === 'complete' ? total : card.total,
    best: state === 'complete' ? null : card.best,
    id,
    name,
    regularId,
    bowlerNo,
    format,
    formatName: bowler.rules.name,
    state,
    presence,
    handicap,
    pencilledTotal,
    bumpers: bowler.bumpers === 1,
    corrected: bowler.corrected === 1,
    ...(baker && { baker }),
  }
}

export function scorecardView(format: Format, line: Line): ScorecardView {
  const { frames, total, penalty } = scoreLine(format, line)
  const isLastWhole = frames.at(-1)?.next === null || line.at(-1)?.state !== undefined
  const nextFrame = line.length === 0 || isLastWhole ? line.length : -1
  const isDone = frames[lastFrame]?.settled === true
  return {
    sheet: format.sheet,
    frames: Array.from({ length: framesPerLine }, (_, index) => {
      const score = frames[index]
      const state = line[index]?.state ?? (format.givenFrames.includes(index) ? 'given' : undefined)
      return {
        boxes: boxesOf(format, index, score, index === nextFrame),
        total: score?.deliveries.length ? score.runningTotal : null,
        settled: score?.settled ?? false,
        ...(state && { state }),
      }
    }),
    total,
    penalty,
    best: isDone ? null : bestPossible(format, line),
  }
}

function boxesOf(
  format: Format,
  index: number,
  score: FrameScore | undefined,
  isNext: boolean,
): (BoxView | null)[] {
  const boxes = Array<BoxView | null>(boxesIn(format, index)).fill(null)
  const deliveries = score?.deliveries ?? []
  const isLoneStrike = deliveries.length === 1 && score?.next === null
  for (const [position, delivery] of deliveries.entries()) {
    boxes[isLoneStrike ? boxes.length - 1 : position] = boxView(format, delivery, position)
  }
  if (score?.next || isNext) boxes[deliveries.length] = { position: deliveries.length, mark: '' }
  return boxes
}

function boxView(format: Format, delivery: Delivery, position: number): BoxView {
  const { ball, clearance, value } = delivery
  const footnote = ball.foul && ball.pins > 0 ? 'F' : value !== ball.pins && `${ball.pins}`
  return {
    position,
    mark: markOf(format, delivery),
    ...(clearance && { clearance }),
    ...(ball.split && { split: true }),
    ...(footnote && { footnote }),
  }
}

function markOf(format: Format, delivery: Delivery): string {
  const { ball, clearance } = delivery
  if (clearance === 'strike' || (clearance === 'ten-box' && format.sheet === 'candlepin')) return 'X'
  if (clearance === 'spare') return '/'
  if (ball.pins === 0) return ball.foul ? 'F' : '–'
  return letterFor(format, delivery) ?? `${ball.pins}`
}
