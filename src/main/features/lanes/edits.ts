import { refuse } from '../../ipc'
import {
  ballFor,
  liveFrame,
  objectionTo,
  readFrame,
  replaceBall,
  withFrame,
  type Ball,
  type Entry,
  type Line,
  type Rack,
} from '../../scoring'
import type { Place } from './inputs'
import type { StoredLine } from './records/reading'

// Each of these gives a bowler's frames after one change, or refuses. None writes anything.

type Box = Omit<Place, 'lineId'>

export const ballsIn = ({ frames }: StoredLine, frame: number): readonly Ball[] => frames[frame]?.balls ?? []

/** The box that the bowler's next ball goes in. */
export function nextBox(bowler: StoredLine): Box {
  const frame = liveFrame(bowler.rules, bowler.frames)
  return { frame, position: ballsIn(bowler, frame).length }
}

/** What the ball in a box was, or will be, thrown at. */
export function rackAt(bowler: StoredLine, { frame, position }: Box): Rack {
  const balls = ballsIn(bowler, frame)
  const isReached = frame <= liveFrame(bowler.rules, bowler.frames) && position <= balls.length
  const rack = isReached ? readFrame(bowler.rules, frame, balls.slice(0, position)).next : null
  return rack ?? refuse('not-reached', `${bowler.name} has no ball there yet.`)
}

/** `live` says that the frame is the one being bowled, so that it keeps the turn if it is short. */
export function withBall(bowler: StoredLine, box: Box, entry: Entry, live: boolean): Line {
  const { rules, frames } = bowler
  const ball = ballFor(rules, rackAt(bowler, box), entry)
  if (typeof ball === 'string') refuse('invalid-ball', ball)
  const balls = replaceBall(rules, box.frame, ballsIn(bowler, box.frame), box.position, ball)
  return withFrame(rules, frames, box.frame, balls, live)
}

/** Clears a ball, and those after it in its frame. */
export function withoutBall(bowler: StoredLine, box: Box, live: boolean): Line {
  const balls = ballsIn(bowler, box.frame)
  if (rackAt(bowler, box).given) refuse('invalid-ball', 'That frame is a given strike.')
  if (box.position >= balls.length) return bowler.frames
  return withFrame(bowler.rules, bowler.frames, box.frame, balls.slice(0, box.position), live)
}

/** Circles the first ball at the rack that this box belongs to, or removes the circle. */
export function withSplitToggled(bowler: StoredLine, { frame, position }: Box): Line {
  const balls = ballsIn(bowler, frame)
  const { deliveries } = readFrame(bowler.rules, frame, balls)
  const first = deliveries.findLastIndex(({ rack }, index) => index <= position && rack.attempt === 0)
  const { ball, rack } =
    deliveries[first] ?? refuse('invalid-ball', 'Key in the first ball, then S to circle it.')
  // The circle overrules any recorded leave, which could not agree with it.
  const toggled: Ball = {
    pins: ball.pins,
    ...(ball.foul && { foul: true }),
    ...(!ball.split && { split: true }),
  }
  const objection = objectionTo(bowler.rules, rack, toggled)
  if (objection) refuse('invalid-ball', objection)
  return bowler.frames.with(frame, { ...bowler.frames[frame], balls: balls.with(first, toggled) })
}
