import {
  allPins,
  ballFor,
  clearanceOf,
  formats,
  framesPerLine,
  liveFrame,
  readFrame,
  withFrame,
  type Line,
  type PinSet,
  type Rack,
  type Random,
} from '../../../scoring'
import { roll, type Pinfall } from './pinfall'

export const format = formats.tenpin

export const speeds = ['slow', 'medium', 'fast'] as const
export type Speed = (typeof speeds)[number]

/** How long the ball takes to sweep from one side to the other. */
export const sweepMs: Readonly<Record<Speed, number>> = { slow: 3800, medium: 2500, fast: 1500 }

export interface Turn {
  readonly player: number
  readonly frame: number
  /** Balls already thrown in this frame. */
  readonly ball: number
  readonly rack: Rack
  readonly standing: PinSet
}

export interface Shot extends Pinfall {
  readonly outcome: 'strike' | 'spare' | 'split' | 'gutter' | 'count'
  readonly pinsDown: number
  /** Strikes in a row, this one included. */
  readonly streak: number
}

/** The first of those with the fewest frames done is up. Null once the game is over. */
export function turnIn(lines: readonly Line[]): Turn | null {
  const frames = lines.map((line) => liveFrame(format, line))
  const frame = Math.min(...frames)
  const player = frames.indexOf(frame)
  const balls = lines[player]?.[frame]?.balls ?? []
  const rack = frame < framesPerLine && readFrame(format, frame, balls).next
  return rack
    ? { player, frame, ball: balls.length, rack, standing: rack.leaves?.[0] ?? allPins(format) }
    : null
}

function streakIn(line: Line): number {
  const deliveries = line.flatMap(({ balls }, index) => readFrame(format, index, balls).deliveries)
  return deliveries.length - 1 - deliveries.findLastIndex(({ clearance }) => clearance !== 'strike')
}

/** One ball, and the lines after it. */
export function bowlTurn(
  lines: readonly Line[],
  { player, frame, rack, standing }: Turn,
  releaseX: number,
  random: Random,
): { lines: Line[]; shot: Shot } {
  const pinfall = roll(releaseX, standing, random)
  const ball = ballFor(format, rack, { standing: pinfall.standing })
  if (typeof ball === 'string') throw new Error(ball)
  const before = lines[player] ?? []
  const line = withFrame(format, before, frame, [...(before[frame]?.balls ?? []), ball], true)
  const clearance = clearanceOf(format, rack, ball)
  const openOutcome = pinfall.isGutter ? 'gutter' : ball.split ? 'split' : 'count'
  const outcome = clearance === 'strike' || clearance === 'spare' ? clearance : openOutcome
  return {
    lines: lines.map((each, index) => (index === player ? line : each)),
    shot: { ...pinfall, outcome, pinsDown: ball.pins, streak: streakIn(line) },
  }
}
