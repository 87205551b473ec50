import { ballFor, type Entry } from './entry'
import { countsPins, framesPerLine, type Format } from './formats'
import { deliver, emptyFrame, type Frame, type FrameReading } from './frame'
import { scoreReadings, type Line, type LineScore } from './line'
import type { Rack } from './rack'

/** Why some text or some balls are not a game. */
export interface Rejection {
  readonly code: 'invalid-ball' | 'game-over'
  readonly message: string
}

export interface Game {
  readonly line: Line
  readonly score: LineScore
}

export function isRejection(result: object): result is Rejection {
  return 'code' in result
}

/**
 * A frame so far. A format has few of these and a file repeats them endlessly, so each remembers
 * where an entry led from it. That makes reading a long file about twice as fast.
 */
interface Step extends FrameReading {
  readonly frame: Frame
  readonly after: WeakMap<Entry, Step>
}

function stepFor({ deliveries, next }: FrameReading): Step {
  return { deliveries, next, frame: { balls: deliveries.map(({ ball }) => ball) }, after: new WeakMap() }
}

const emptyFrames = new WeakMap<Format, readonly Step[]>()

function emptyFramesOf(format: Format): readonly Step[] {
  const steps =
    emptyFrames.get(format) ??
    Array.from({ length: framesPerLine }, (_, index) => stepFor(emptyFrame(format, index)))
  emptyFrames.set(format, steps)
  return steps
}

/** Plays balls one after another from the first frame, given frames included. */
export function bowl(format: Format, entries: readonly Entry[]): Game | Rejection {
  const empty = emptyFramesOf(format)
  const steps: Step[] = []
  let index = 0
  for (const entry of entries) {
    const before = steps[index] ?? empty[index]
    if (!before?.next)
      return { code: 'game-over', message: 'There is a ball after the last one of the tenth frame.' }
    let step = before.after.get(entry)
    if (!step) {
      const ball = ballFor(format, before.next, entry)
      if (typeof ball === 'string') {
        return {
          code: 'invalid-ball',
          message: `Frame ${index + 1}: ${overflow(format, before.next, entry) ?? ball}`,
        }
      }
      step = stepFor(deliver(format, index, before.deliveries, before.next, ball))
      before.after.set(entry, step)
    }
    steps[index] = step
    if (!step.next) index++
  }
  return { line: steps.map(({ frame }) => frame), score: scoreReadings(format, steps) }
}

/** A count that is too high, told with its neighbours for someone who has to find it in a file. */
function overflow(format: Format, rack: Rack, entry: Entry): string | null {
  if (!('pins' in entry) || typeof entry.pins !== 'number' || entry.pins <= rack.standing) return null
  const unit = countsPins(format) ? 'pins' : 'points'
  const down = format.rackValue - rack.standing
  const stood = `only ${rack.standing} ${rack.standing === 1 ? 'was' : 'were'} standing.`
  return down === 0
    ? `${entry.pins} ${unit} is too many; ${stood}`
    : `${down} then ${entry.pins} is ${down + entry.pins} ${unit}; ${stood}`
}
