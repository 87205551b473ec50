import { minuteMs } from '../../../shared/time'
import type { Changes, Store } from '../../store'
import type { SquadOnLane } from '../lanes'
import { laneTime } from './pricing/lane-time'
import { boughtMinutes, ownTimesTable, timerOf, timersTable } from './rows'

/** The countdown of a timed lane. */
export interface TimeLeft {
  readonly minutes: number
  /** Below zero once the time is up. */
  readonly leftMs: number
  /** When it runs out, unless the lane stops. */
  readonly endsAtMs: number
}

export function timeLeft(store: Store, { id, visit }: SquadOnLane, nowMs: number): TimeLeft | null {
  const minutes = boughtMinutes(store, visit.id, id)
  if (!minutes) return null
  const leftMs = minutes * minuteMs - laneTime(store, id, nowMs).usedMs
  return { minutes, leftMs, endsAtMs: nowMs + leftMs }
}

/** Sets the time of a visit's open lanes, and those that have closed keep what they had. Once all have, it is for all. */
export function setMinutes(store: Store, action: Changes, visitId: number, minutes: number | null): void {
  const timer = timerOf(store, visitId)
  const squads = store.all<{ squadId: number; ownId: number | null; isOpen: number }>(
    `SELECT squads.id AS squadId, ownTimes.id AS ownId,
       EXISTS (SELECT 1 FROM stays WHERE stays.squadId = squads.id AND toMs IS NULL) AS isOpen
     FROM squads LEFT JOIN ownTimes ON ownTimes.squadId = squads.id WHERE visitId = ?`,
    visitId,
  )
  const isOver = !squads.some(({ isOpen }) => isOpen)
  for (const { squadId, ownId, isOpen } of squads) {
    if (ownId && (isOpen || isOver)) action.remove(ownTimesTable, ownId)
    if (!ownId && !isOpen && !isOver)
      action.insert(ownTimesTable, { squadId, minutes: timer?.minutes ?? null })
  }
  if (minutes === null) return timer && action.remove(timersTable, timer.id)
  if (timer) action.update(timersTable, timer.id, { minutes })
  else action.insert(timersTable, { visitId, minutes })
}
