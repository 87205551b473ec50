import { boxesIn, lastFrame, type Format } from './formats'
import { clearanceOf, newRack, objectionTo, rackAfter, type Ball, type Clearance, type Rack } from './rack'

export interface Frame {
  readonly balls: readonly Ball[]
  /** `missed`: the bowler was not there. `owing`: a correction left it short, so it takes no turn. */
  readonly state?: 'missed' | 'owing'
}

/** A ball together with what it met and what it made. */
export interface Delivery {
  readonly ball: Ball
  readonly rack: Rack
  readonly clearance: Clearance | null
  /** What it adds to its frame and to bonuses: a no-tap strike is a whole rack. */
  readonly value: number
}

export interface FrameReading {
  readonly deliveries: readonly Delivery[]
  /** What the frame's next ball would meet, or null when the frame is whole. */
  readonly next: Rack | null
}

export function emptyFrame(format: Format, index: number): FrameReading {
  return { deliveries: [], next: newRack(format, format.givenFrames.includes(index)) }
}

/** The frame after one more ball, which must be possible at `rack`, the frame's `next`. */
export function deliver(
  format: Format,
  index: number,
  earlier: readonly Delivery[],
  rack: Rack,
  ball: Ball,
): FrameReading {
  const clearance = clearanceOf(format, rack, ball)
  const value = clearance === 'strike' ? format.rackValue : ball.pins
  const deliveries = [...earlier, { ball, rack, clearance, value }]
  const hasFill =
    index === lastFrame && format.bonus === 'next-balls' && deliveries.some((each) => each.clearance)
  const isWhole = hasFill
    ? deliveries.length === boxesIn(format, index)
    : clearance !== null || deliveries.length === format.ballsPerFrame
  if (isWhole) return { deliveries, next: null }
  return { deliveries, next: clearance ? newRack(format) : rackAfter(format, rack, ball) }
}

export function readFrame(format: Format, index: number, balls: readonly Ball[]): FrameReading {
  let reading = emptyFrame(format, index)
  for (const ball of balls) {
    if (!reading.next) throw new RangeError(`Frame ${index + 1} holds a ball after its last`)
    reading = deliver(format, index, reading.deliveries, reading.next, ball)
  }
  return reading
}

/** Why these balls cannot be that frame, whole or begun; null if they can. */
export function objectionToFrame(format: Format, index: number, balls: readonly Ball[]): string | null {
  let reading = emptyFrame(format, index)
  for (const ball of balls) {
    if (!reading.next) return 'It has a ball after its last.'
    const objection = objectionTo(format, reading.next, ball)
    if (objection) return objection
    reading = deliver(format, index, reading.deliveries, reading.next, ball)
  }
  return null
}

/**
 * The frame's balls with one replaced. Later balls stay while they still mean what they meant:
 * a spare stays a spare and a count stays a count. From the first that cannot, they are dropped.
 */
export function replaceBall(
  format: Format,
  index: number,
  balls: readonly Ball[],
  position: number,
  replacement: Ball,
): Ball[] {
  const kept = [...balls.slice(0, position), replacement]
  for (const old of readFrame(format, index, balls).deliveries.slice(position + 1)) {
    const rack = readFrame(format, index, kept).next
    if (rack?.attempt !== old.rack.attempt) break
    const ball = rack.attempt === 0 ? old.ball : atChangedRack(old, rack)
    if (objectionTo(format, rack, ball) || clearanceOf(format, rack, ball) !== old.clearance) break
    kept.push(ball)
  }
  return kept
}

function atChangedRack({ ball, clearance }: Delivery, rack: Rack): Ball {
  return { pins: clearance ? rack.standing : ball.pins, ...(ball.foul && { foul: true }) }
}
