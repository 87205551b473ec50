import { minuteMs } from '../../../shared/time'
import type { Services } from '../../ipc'
import type { SquadOnLane } from '../lanes'
import type { LaneOutlook } from './forecast'
import { everyLane, type FloorParts } from './parts'

/** Even a party that has finished takes a while to leave. */
const changeOverMs = 2 * minuteMs

/** When a squad should finish: as its time runs out, or else by its pace. */
export const endOf = ({ lanes, billing }: FloorParts, squad: SquadOnLane): number =>
  (billing.timeLeft(squad) ?? lanes.summary(squad)).endsAtMs

/** Every lane in service, with when it should be free and what else is booked on it today. */
export function readOutlook({ clock }: Services, parts: FloorParts, ownBookingId?: number): LaneOutlook[] {
  const { settings, lanes, bookings } = parts
  const now = clock.now()
  const expected = bookings.read
    .awaitedOn(settings.businessDay(now))
    .filter(({ bookingId, toMs }) => toMs > now && bookingId !== ownBookingId)

  return everyLane(settings)
    .filter((lane) => !lanes.read.outage(lane))
    .map((lane) => {
      const squad = lanes.read.findOnLane(lane)
      return {
        lane,
        isBusy: squad !== null,
        freeAtMs: squad ? Math.max(now + changeOverMs, endOf(parts, squad)) : now,
        booked: expected.filter((hold) => hold.lane === lane),
      }
    })
}
