import { countsPins, type Format } from './formats'
import { allPins, isSplit, subsetsOf, valueOf, type PinSet } from './pins'

export interface Ball {
  /** What really fell, in the format's points. A no-tap strike keeps its 8 or 9. */
  readonly pins: number
  readonly foul?: true
  readonly split?: true
  /** The pins that it left, when they are known. */
  readonly standing?: PinSet
}

/** What a ball is thrown at. */
export interface Rack {
  /** What the standing pins are worth. */
  readonly standing: number
  /** Balls already thrown at this rack. The reset after a foul is not a new rack. */
  readonly attempt: number
  /** Every set of pins that could be standing, or null where any set of that size could. */
  readonly leaves: readonly PinSet[] | null
  /** The frame is a gift, and takes nothing but its strike. */
  readonly given: boolean
}

export type Clearance = 'strike' | 'spare' | 'ten-box'

export function newRack(format: Format, given = false): Rack {
  return { standing: format.rackValue, attempt: 0, leaves: [allPins(format)], given }
}

/** How the ball cleared the rack, or null if it left pins. */
export function clearanceOf(format: Format, rack: Rack, ball: Ball): Clearance | null {
  if (rack.attempt === 0) return ball.pins >= format.strikeFrom ? 'strike' : null
  if (ball.pins < rack.standing) return null
  return rack.attempt === 1 ? 'spare' : 'ten-box'
}

/** The rack after a ball that did not clear it. */
export function rackAfter(format: Format, rack: Rack, ball: Ball): Rack {
  return {
    standing: rack.standing - ball.pins,
    attempt: rack.attempt + 1,
    leaves: leavesAfter(format, rack, ball),
    given: false,
  }
}

function leavesAfter(format: Format, rack: Rack, ball: Ball): readonly PinSet[] | null {
  if (ball.standing !== undefined) return [ball.standing]
  if (ball.pins === 0) return rack.leaves
  if (countsPins(format) || !rack.leaves) return null
  const left = rack.standing - ball.pins
  return [...new Set(rack.leaves.flatMap(subsetsOf))].filter((set) => valueOf(format, set) === left)
}

/** Why this ball cannot happen at this rack, in words for an attendant; null if it can. */
export function objectionTo(format: Format, rack: Rack, ball: Ball): string | null {
  if (!Number.isInteger(ball.pins) || ball.pins < 0) return 'A count is a whole number, 0 or more.'
  if (ball.pins > rack.standing) return onlyStanding(format, rack)
  if (rack.given && ball.pins !== format.rackValue) return 'That frame is a given strike.'
  if (ball.foul && ball.pins > 0 && !format.foulPenalty) return 'A foul scores nothing.'
  if (ball.standing !== undefined && !couldLeave(format, rack, ball.pins, ball.standing)) {
    return 'Those pins were not all standing.'
  }
  if (leavesAfter(format, rack, ball)?.length === 0) {
    return `No set of the standing pins is worth ${ball.pins}.`
  }
  return ball.split ? objectionToSplit(format, rack, ball) : null
}

export function onlyStanding(format: Format, { standing }: Rack): string {
  const unit = countsPins(format) ? 'pin' : 'point'
  return `Only ${standing} ${standing === 1 ? `${unit} is` : `${unit}s are`} standing.`
}

function couldLeave(format: Format, rack: Rack, pins: number, left: PinSet): boolean {
  const fits = (rack.leaves ?? [allPins(format)]).some((leave) => (left & leave) === left)
  return fits && valueOf(format, left) === rack.standing - pins
}

function objectionToSplit(format: Format, rack: Rack, ball: Ball): string | null {
  if (!countsPins(format)) return `${format.name} has no circled splits.`
  if (rack.attempt > 0) return 'Only the first ball at a rack can leave a split.'
  if (clearanceOf(format, rack, ball)) return 'A strike leaves no split.'
  if (rack.standing - ball.pins < 2) return 'A split leaves at least two pins.'
  if (ball.pins === 0) return 'A split needs the head pin down.'
  if (ball.standing !== undefined && !isSplit(ball.standing)) return 'Those pins are not a split.'
  return null
}
