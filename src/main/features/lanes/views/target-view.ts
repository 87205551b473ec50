import { ballFor, pinNumbers, type Entry } from '../../../scoring'
import { nameAt } from '../baker/order'
import { rackAt } from '../edits'
import type { Place } from '../inputs'
import type { StoredLine } from '../records/reading'

/** The box that the next key fills, and what the keypad and the pin deck should offer for it. */
export interface TargetView extends Place {
  /** In a Baker game, the bowler whose frame it is. */
  readonly name: string
  readonly bowlerNo: number
  readonly pinValues: readonly number[]
  /** What the standing pins are worth. */
  readonly standing: number
  /** Their numbers, when those are known. */
  readonly standingPins: readonly number[] | null
  /** The counts from 0 to 9 that are possible. */
  readonly counts: readonly number[]
  readonly canStrike: boolean
  /** What clearing the rack with `/` would be, if that key is possible. */
  readonly slash: 'spare' | 'ten-box' | null
}

export function targetView(bowler: StoredLine, box: Omit<Place, 'lineId'>): TargetView {
  const rack = rackAt(bowler, box)
  const isPossible = (entry: Entry): boolean => typeof ballFor(bowler.rules, rack, entry) !== 'string'
  const [onlyLeave, ...others] = rack.leaves ?? []
  return {
    lineId: bowler.id,
    frame: box.frame,
    position: box.position,
    name: nameAt(bowler, box.frame),
    bowlerNo: bowler.bowlerNo,
    pinValues: bowler.rules.pinValues,
    standing: rack.standing,
    standingPins: onlyLeave === undefined || others.length > 0 ? null : pinNumbers(onlyLeave),
    counts: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((pins) => isPossible({ pins })),
    canStrike: rack.standing === bowler.rules.rackValue,
    slash: rack.attempt === 0 ? null : rack.attempt === 1 ? 'spare' : 'ten-box',
  }
}
