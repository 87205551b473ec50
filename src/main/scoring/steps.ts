import { ballFor, type Entry } from './entry'
import { framesPerLine, type Format } from './formats'
import { deliver, emptyFrame, type Frame, type FrameReading } from './frame'
import { scoreReadings, type Line, type LineScore } from './line'

/**
 * A frame so far. A format has few of these and a file repeats them endlessly, so each remembers
 * where an entry, or the code of a one-character mark, led from it.
 */
export interface Step extends FrameReading {
  readonly index: number
  readonly frame: Frame
  readonly afterEntry: WeakMap<Entry, Step>
  readonly afterMark: (Step | undefined)[]
}

function stepFor(index: number, { deliveries, next }: FrameReading): Step {
  const frame = { balls: deliveries.map(({ ball }) => ball) }
  return { deliveries, next, index, frame, afterEntry: new WeakMap(), afterMark: [] }
}

const emptyFrames = new WeakMap<Format, readonly Step[]>()

export function emptyFramesOf(format: Format): readonly Step[] {
  let steps = emptyFrames.get(format)
  if (!steps) {
    steps = Array.from({ length: framesPerLine }, (_, index) => stepFor(index, emptyFrame(format, index)))
    emptyFrames.set(format, steps)
  }
  return steps
}

/** The frame after one more ball, or why that ball is impossible. */
export function stepAfter(format: Format, before: Step, entry: Entry): Step | string {
  const known = before.afterEntry.get(entry)
  if (known) return known
  if (!before.next) return 'It has a ball after its last.'
  const ball = ballFor(format, before.next, entry)
  if (typeof ball === 'string') return ball
  const step = stepFor(before.index, deliver(format, before.index, before.deliveries, before.next, ball))
  before.afterEntry.set(entry, step)
  return step
}

export interface Game {
  readonly line: Line
  readonly score: LineScore
}

export const gameOf = (format: Format, steps: readonly Step[]): Game => ({
  line: steps.map(({ frame }) => frame),
  score: scoreReadings(format, steps),
})
