import { minuteMs } from '../../../shared/time'
import type { Services } from '../../ipc'
import type { SquadOnLane } from '../lanes'
import type { LaneOutlook } from './forecast'
import { likelyLengthMs, readHabits, type Habits } from './habits'
import { everyLane, type FloorParts } from './parts'
import { ifLaneReads } from './unreadable'

/** Even a party that has finished takes a while to leave. */
const changeOverMs = 2 * minuteMs

/** When a squad should finish: as its time runs out, or else by its pace. */
export const endOf = ({ lanes, billing }: FloorParts, squad: SquadOnLane): number =>
  (billing.timeLeft(squad) ?? lanes.summary(squad)).endsAtMs

/** A party that has named no games or time is expected to stay as long as it was while it waited. */
function likelyEndOf(parts: FloorParts, squad: SquadOnLane, habits: Habits): number {
  const isOpenEnded = squad.visit.plannedGames === null && !squad.team && !parts.billing.timeLeft(squad)
  if (!isOpenEnded) return endOf(parts, squad)
  const { endsAtMs, sinceMs, gameNumber, headCount, isGameOver } = parts.lanes.summary(squad)
  const laterGames = Math.max(0, habits.games - gameNumber)
  if (laterGames === 0 && isGameOver) return endsAtMs
  const laterMs = laterGames * likelyLengthMs(habits, headCount, 1, 1)
  return Math.max(endsAtMs + laterMs, sinceMs + likelyLengthMs(habits, headCount, 1))
}

/** Every lane in service, with when it should be free and what else is booked on it today. */
export function readOutlook(services: Services, parts: FloorParts, ownBookingId?: number): LaneOutlook[] {
  const { clock, store } = services
  const { settings, lanes, bookings } = parts
  const now = clock.now()
  const habits = readHabits(store)
  const expected = bookings.read
    .awaitedOn(settings.businessDay(now))
    .filter(({ bookingId, toMs }) => toMs > now && bookingId !== ownBookingId)

  function outlookOf(lane: number): LaneOutlook {
    const squad = lanes.read.findOnLane(lane)
    return {
      lane,
      isBusy: squad !== null,
      freeAtMs: squad ? Math.max(now + changeOverMs, likelyEndOf(parts, squad, habits)) : now,
      booked: expected.filter((hold) => hold.lane === lane),
    }
  }

  return everyLane(settings)
    .filter((lane) => !lanes.read.outage(lane))
    .flatMap((lane) => ifLaneReads(services, () => outlookOf(lane)) ?? [])
}
