import type { Services } from '../../ipc'
import { minuteMs } from '../bookings'
import type { SquadOnLane } from '../lanes'
import type { LaneOutlook } from './forecast'
import { everyLane, type FloorParts } from './parts'

/** Even a party that has finished takes a while to leave. */
const changeOverMs = 2 * minuteMs

/** Every lane in service, with when it should be free and what else is booked on it today. */
export function readOutlook(
  { clock }: Services,
  { settings, lanes, bookings, billing }: FloorParts,
  ownBookingId?: number,
): LaneOutlook[] {
  const now = clock.now()
  const expected = bookings.read
    .onDay(settings.businessDay(now))
    .filter(({ id, status, toMs }) => status === 'booked' && toMs > now && id !== ownBookingId)

  function endOf(squad: SquadOnLane): number {
    const time = billing.timeLeft(squad)
    return time ? now + time.leftMs : lanes.summary(squad).endsAtMs
  }

  return everyLane(settings)
    .filter((lane) => !lanes.read.outage(lane))
    .map((lane) => {
      const squad = lanes.read.findOnLane(lane)
      return {
        lane,
        isBusy: squad !== null,
        freeAtMs: squad ? Math.max(now + changeOverMs, endOf(squad)) : now,
        booked: expected.filter((booking) => booking.lanes.includes(lane)),
      }
    })
}
