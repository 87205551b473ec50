import { refuse } from '../../ipc'
import { liveFrame, objectionToFrame, withFrame, type Ball, type Line } from '../../scoring'
import { ballsIn } from './edits'
import type { StoredLine } from './records/reading'
import { isTotalOnly } from './turns'

function holding(
  { name, rules, frames }: StoredLine,
  frame: number,
  balls: readonly Ball[],
  live: boolean,
): Line {
  if (objectionToFrame(rules, frame, balls))
    refuse('invalid-ball', `That cannot be scored as ${name}’s frame ${frame + 1} of ${rules.name}.`)
  return withFrame(rules, frames, frame, balls, live)
}

/**
 * Both bowlers' frames once one that was keyed under the wrong name has gone to the right one. They exchange that
 * frame, unless the taker has not reached it: then its balls are the taker's next.
 */
export function withFrameMoved(
  giver: StoredLine,
  taker: StoredLine,
  frame: number,
  live: boolean,
): { given: Line; taken: Line; isBehind: boolean } {
  if (frame > liveFrame(giver.rules, giver.frames))
    refuse('not-reached', `${giver.name} has not reached frame ${frame + 1}.`)
  const total = [giver, taker].find(isTotalOnly)
  if (total) refuse('not-reached', `${total.name}’s game is only a total, with no frames.`)

  const to = Math.min(frame, liveFrame(taker.rules, taker.frames))
  const isBehind = to < frame
  const moved = ballsIn(giver, frame)
  if (isBehind && moved.length === 0) refuse('no-balls', `${giver.name} has no ball in frame ${frame + 1}.`)
  return {
    given: holding(giver, frame, isBehind ? [] : ballsIn(taker, frame), live),
    taken: holding(taker, to, isBehind ? [...ballsIn(taker, to), ...moved] : moved, live),
    isBehind,
  }
}
