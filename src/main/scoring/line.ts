import { framesPerLine, type Format } from './formats'
import { deliver, emptyFrame, objectionToFrame, readFrame, type Frame, type FrameReading } from './frame'
import type { Ball } from './rack'

/** One bowler's frames so far. Balls are held by frame, so a correction cannot shift later ones. */
export type Line = readonly Frame[]

export interface FrameScore extends FrameReading {
  /** The total up to here, with the bonus balls thrown so far. */
  readonly runningTotal: number
  /** No ball still to come, in this frame or an earlier one, can change `runningTotal`. */
  readonly settled: boolean
}

export interface LineScore {
  readonly frames: readonly FrameScore[]
  /** Foul penalties, which come off the total but not off the frames. */
  readonly penalty: number
  readonly total: number
  /** All ten frames are whole: none is missed or owes a ball. */
  readonly complete: boolean
}

export function scoreLine(format: Format, line: Line): LineScore {
  return scoreReadings(
    format,
    line.map((frame, index) => readFrame(format, index, frame.balls)),
    (index) => line[index]?.state === 'missed',
  )
}

/** Scores frames that have been read already. */
export function scoreReadings(
  format: Format,
  readings: readonly FrameReading[],
  isMissed: (index: number) => boolean = () => false,
): LineScore {
  const frames: FrameScore[] = []
  let runningTotal = 0
  let penalty = 0
  let settled = true
  let complete = readings.length === framesPerLine
  for (const { deliveries, next } of readings) {
    const index = frames.length
    const bonus = bonusFor(format, readings, index)
    runningTotal += bonus.points
    for (const { ball, value } of deliveries) {
      runningTotal += value
      if (ball.foul) penalty += format.foulPenalty
    }
    if (next) complete = false
    if (bonus.pending || (next && !isMissed(index))) settled = false
    frames.push({ deliveries, next, runningTotal, settled })
  }
  return { frames, penalty, total: Math.max(0, runningTotal - penalty), complete }
}

const noBonus = { points: 0, pending: false }

function bonusFor(format: Format, readings: readonly FrameReading[], index: number): typeof noBonus {
  const deliveries = readings[index]?.deliveries ?? []
  const clearance = deliveries[deliveries.length - 1]?.clearance
  if (clearance !== 'strike' && clearance !== 'spare') return noBonus
  if (format.bonus === 'current-frame') {
    const points = clearance === 'strike' ? 2 * format.rackValue : (deliveries[0]?.value ?? 0)
    return { points, pending: false }
  }
  // The tenth holds its own bonus, as fill balls.
  if (index === framesPerLine - 1) return noBonus
  let wanted = clearance === 'strike' ? 2 : 1
  let points = 0
  for (let later = index + 1; wanted > 0; later++) {
    const reading = readings[later]
    if (!reading) break
    for (const { value } of reading.deliveries) {
      if (wanted === 0) break
      points += value
      wanted--
    }
    // A frame that is short of a ball never lends the next frame's instead.
    if (reading.next) break
  }
  return { points, pending: wanted > 0 }
}

/** The index of the frame that the bowler's next ball belongs to; 10 once there is none. */
export function liveFrame(format: Format, line: Line): number {
  const index = line.length - 1
  const last = line[index]
  return last && !last.state && readFrame(format, index, last.balls).next ? index : line.length
}

/**
 * The line with one frame's balls set, and no other frame's touched. A frame left short is owing
 * unless `live` says that the bowler is still bowling it. Given frames follow as they are reached.
 */
export function withFrame(
  format: Format,
  line: Line,
  index: number,
  balls: readonly Ball[],
  live: boolean,
): Line {
  if (index > line.length) throw new RangeError(`Frame ${index + 1} has not been reached`)
  const frames = [...line]
  const isShort = readFrame(format, index, balls).next !== null
  if (isShort && !(live && index >= line.length - 1)) frames[index] = { balls, state: 'owing' }
  else if (balls.length === 0) frames.length = index
  else frames[index] = { balls }
  return withGivenFrame(format, frames)
}

/** The line of a bowler who joins at this frame, having missed those before it. */
export function startingAt(format: Format, index: number): Line {
  return withGivenFrame(format, Array<Frame>(index).fill({ balls: [], state: 'missed' }))
}

function withGivenFrame(format: Format, line: Line): Line {
  const reached = format.givenFrames.includes(line.length) && liveFrame(format, line) === line.length
  return reached ? [...line, { balls: [{ pins: format.rackValue }] }] : line
}

/** The score if every ball still to come clears the deck. */
export function bestPossible(format: Format, line: Line): number {
  const readings = Array.from({ length: framesPerLine }, (_, index) => {
    const frame = line[index]
    let reading = frame ? readFrame(format, index, frame.balls) : emptyFrame(format, index)
    while (reading.next && frame?.state !== 'missed') {
      reading = deliver(format, index, reading.deliveries, reading.next, { pins: reading.next.standing })
    }
    return reading
  })
  return scoreReadings(format, readings).total
}

/** Why this line could not have been bowled in this format; null if it could. */
export function objectionToLine(format: Format, line: Line): string | null {
  if (line.length > framesPerLine) return `A game has ${framesPerLine} frames.`
  for (const [index, frame] of line.entries()) {
    const objection =
      objectionToFrame(format, index, frame.balls) ?? objectionToState(format, line, frame, index)
    if (objection) return `Frame ${index + 1}: ${objection}`
  }
  return null
}

function objectionToState(format: Format, line: Line, frame: Frame, index: number): string | null {
  const isShort = readFrame(format, index, frame.balls).next !== null
  if (frame.state === 'missed') return frame.balls.length > 0 ? 'It is missed, yet holds a ball.' : null
  if (frame.state === 'owing') return isShort ? null : 'It is whole, yet owes a ball.'
  const mayBeLive = index === line.length - 1 && frame.balls.length > 0
  return isShort && !mayBeLive ? 'It is short of a ball.' : null
}
