import type { z } from 'zod'
import { addDays, headCount, overlaps, period, weeks } from '../bookings'
import { id } from '../lanes'
import { likelyLaneCount, neighbours } from './forecast'
import { everyLane, type FloorParts } from './parts'

export const wantedPeriod = period.extend({
  weeks: weeks.default(1),
  headCount: headCount.nullable().default(null),
  /** A booking that is being moved is not in its own way. */
  bookingId: id.optional(),
})

/** The lanes that can be booked then, in every week, and the best of them for a party of that size. */
export function freeLanes(
  { settings, lanes, bookings }: FloorParts,
  wanted: z.output<typeof wantedPeriod>,
): { free: number[]; suggested: number[] } {
  const spans = Array.from({ length: wanted.weeks }, (_, week) =>
    bookings.spanOf({ ...wanted, day: addDays(wanted.day, week * 7) }),
  )
  const free = everyLane(settings).filter((lane) =>
    spans.every((span) => bookings.read.holders(lane, span).every((other) => other === wanted.bookingId)),
  )
  const untroubled = free.filter((lane) => {
    const squad = lanes.read.findOnLane(lane)
    const play = squad && lanes.summary(squad)
    const isInPlayThen =
      play && spans.some((span) => overlaps(span, { fromMs: play.sinceMs, toMs: play.endsAtMs }))
    return !isInPlayThen && !lanes.read.outage(lane)
  })
  const count = likelyLaneCount(wanted.headCount ?? 1)
  const suggested = neighbours(untroubled, count) ?? neighbours(free, count) ?? free.slice(0, count)
  return { free, suggested: suggested.length === count ? suggested : [] }
}
