import { timeOf } from '../../../shared/time'
import { counted } from '../../../shared/wording'
import { centre } from '../../centre.svelte'
import { floor } from '../../parts/floor/floor.svelte'

/** A party's own booking or place in the queue. */
export interface Own {
  readonly bookingId?: number
  readonly waitingId?: number
}

/** Who would be kept waiting if a party stayed on these lanes until `untilMs`. Blank for nobody. */
export function cautionFor(lanes: readonly number[], untilMs: number, own: Own = {}): string {
  const waiting = own.bookingId || own.waitingId ? 0 : floor.waiting.length
  const inTheWay = floor.tiles.find(
    ({ lane, booking }) =>
      lanes.includes(lane) && booking && booking.id !== own.bookingId && booking.fromMs < untilMs,
  )
  return [
    inTheWay?.booking &&
      `Lane ${inTheWay.lane} is booked for ${inTheWay.booking.name} at ${timeOf(centre, inTheWay.booking.fromMs)}.`,
    waiting > 0 && `${counted(waiting, 'party is', 'parties are')} waiting for a lane.`,
  ]
    .filter(Boolean)
    .join(' ')
}
