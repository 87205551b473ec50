import type { Entry } from './entry'
import { countsPins, type Format } from './formats'
import type { Rack } from './rack'
import { emptyFramesOf, gameOf, stepAfter, type Game, type Step } from './steps'

export type { Game }

/** Why some text or some balls are not a game. */
export interface Rejection {
  readonly code: 'invalid-ball' | 'game-over'
  readonly message: string
}

export function isRejection(result: object): result is Rejection {
  return 'code' in result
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
    const step = stepAfter(format, before, entry)
    if (typeof step === 'string') {
      return {
        code: 'invalid-ball',
        message: `Frame ${index + 1}: ${overflow(format, before.next, entry) ?? step}`,
      }
    }
    steps[index] = step
    if (!step.next) index++
  }
  return gameOf(format, steps)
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
