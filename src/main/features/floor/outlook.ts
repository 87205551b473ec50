import type { Services } from '../../ipc'
import { minuteMs } from '../bookings'
import type { LaneOutlook } from './forecast'
import type { FloorParts } from './parts'

/** Even a party that has finished takes a while to leave. */
const changeOverMs = 2 * minuteMs

/** Every lane in service, with when it should be free and what is booked on it today. */
export function readOutlook({ clock }: Services, { settings, lanes, bookings }: FloorParts): LaneOutlook[] {
  const now = clock.now()
  const expected = bookings.read
    .onDay(settings.businessDay(now))
    .filter(({ status, toMs }) => status === 'booked' && toMs > now)
  return Array.from({ length: settings.get().laneCount }, (_, index) => index + 1)
    .filter((lane) => !lanes.read.outage(lane))
    .map((lane) => {
      const squad = lanes.read.findOnLane(lane)
      return {
        lane,
        isBusy: squad !== null,
        freeAtMs: squad ? Math.max(now + changeOverMs, lanes.summary(squad).endsAtMs) : now,
        booked: expected.filter((booking) => booking.lanes.includes(lane)),
      }
    })
}
