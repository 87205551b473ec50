import { ballFor, type Entry } from './entry'
import { countsPins, framesPerLine, type Format } from './formats'
import { deliver, emptyFrame, type FrameReading } from './frame'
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

/** Plays balls one after another from the first frame, given frames included. */
export function bowl(format: Format, entries: readonly Entry[]): Game | Rejection {
  const readings: FrameReading[] = []
  for (const entry of entries) {
    const last = readings[readings.length - 1]
    const index = last?.next ? readings.length - 1 : readings.length
    const { deliveries, next: rack } = last?.next ? last : emptyFrame(format, index)
    if (!rack || index === framesPerLine) {
      return { code: 'game-over', message: 'There is a ball after the last one of the tenth frame.' }
    }
    const ball = ballFor(format, rack, entry)
    if (typeof ball === 'string') {
      return { code: 'invalid-ball', message: `Frame ${index + 1}: ${overflow(format, rack, entry) ?? ball}` }
    }
    readings[index] = deliver(format, index, deliveries, rack, ball)
  }
  return {
    line: readings.map(({ deliveries }) => ({ balls: deliveries.map(({ ball }) => ball) })),
    score: scoreReadings(format, readings),
  }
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
