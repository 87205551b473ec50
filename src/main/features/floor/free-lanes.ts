import type { z } from 'zod'
import { headCount, id } from '../../../shared/inputs'
import { addDays, overlaps } from '../../../shared/time'
import type { Services } from '../../ipc'
import { period, weeks } from '../bookings'
import { likelyLaneCount, neighbours } from './forecast'
import { endOf } from './outlook'
import { everyLane, type FloorParts } from './parts'
import { ifLaneReads } from './unreadable'

export const wantedPeriod = period.extend({
  weeks: weeks.default(1),
  headCount: headCount.nullable().default(null),
  /** A booking that is being moved is not in its own way. */
  bookingId: id.optional(),
})

export interface FreeLanes {
  readonly free: number[]
  /** Not booked either, but out of service or likely to be still in play. */
  readonly doubtful: number[]
  readonly suggested: number[]
}

/** The lanes that can be booked then, in every week, and the best of them for a party of that size. */
export function freeLanes(
  services: Services,
  parts: FloorParts,
  wanted: z.output<typeof wantedPeriod>,
): FreeLanes {
  const { settings, lanes, bookings } = parts
  const spans = Array.from({ length: wanted.weeks }, (_, week) =>
    bookings.spanOf({ ...wanted, day: addDays(wanted.day, week * 7) }),
  )
  const unbooked = everyLane(settings).filter((lane) =>
    spans.every((span) => bookings.read.holders(lane, span).every((other) => other === wanted.bookingId)),
  )
  function isDoubtful(lane: number): boolean {
    const squad = lanes.read.findOnLane(lane)
    const play = squad && { fromMs: squad.stay.fromMs, toMs: endOf(parts, squad) }
    return Boolean(lanes.read.outage(lane) || (play && spans.some((span) => overlaps(span, play))))
  }
  const doubtful = unbooked.filter((lane) => ifLaneReads(services, () => isDoubtful(lane)) ?? true)
  const free = unbooked.filter((lane) => !doubtful.includes(lane))
  const count = likelyLaneCount(wanted.headCount ?? 1)
  const suggested =
    neighbours(free, count) ?? neighbours(unbooked, count) ?? [...free, ...doubtful].slice(0, count)
  return { free, doubtful, suggested: suggested.length === count ? suggested.sort((a, b) => a - b) : [] }
}
