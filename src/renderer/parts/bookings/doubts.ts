import { maxBowlers } from '../../../shared/limits'
import { dayAndTime, instantOf, isDay, minuteMs } from '../../../shared/time'
import { counted } from '../../../shared/wording'
import { centre } from '../../centre.svelte'
import { clock } from '../../clock.svelte'

// Likely slips, for a field's `doubt`. Each gives false when there is none.

/** A party that is at the desk now is booked from the quarter hour just gone. */
const graceMs = 15 * minuteMs

export function pastTime({ day, startMinute }: { day: string; startMinute: number }): string | false {
  const atMs = isDay(day) && startMinute >= 0 && instantOf(centre, day, startMinute)
  return atMs !== false && atMs < clock.nowMs - graceMs && `${dayAndTime(centre, atMs)} has already passed.`
}

export const crowdedLanes = (headCount: number | null, laneCount: number): string | false =>
  laneCount > 0 &&
  (headCount ?? 0) > laneCount * maxBowlers &&
  `That is ${headCount} people on ${counted(laneCount, 'lane')}. A lane takes ${maxBowlers} bowlers.`
