import type { Slot } from '../../../main/features/bookings'
import {
  hourMs,
  minuteMs,
  minuteOfDay,
  minutesPerDay,
  timeRange,
  type CentreClock,
} from '../../../shared/time'

export const stepMinutes = 15

/** A stretch of the timeline. `offset` is the minutes since the business day began, by the wall clock. */
export interface Area {
  readonly lanes: readonly number[]
  readonly offset: number
  readonly minutes: number
}

export interface Point {
  readonly lane: number
  readonly offset: number
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value))

const laneRange = (from: number, to: number): number[] =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => Math.min(from, to) + index)

export const offsetOf = (minute: number, cutOverHour: number): number =>
  (minute - cutOverHour * 60 + minutesPerDay) % minutesPerDay

export const offsetAt = (centre: CentreClock, atMs: number): number =>
  offsetOf(minuteOfDay(centre, atMs), centre.cutOverHour)

export const areaOf = ({ lanes, startMinute, minutes }: Slot, cutOverHour: number): Area => ({
  lanes,
  minutes,
  offset: offsetOf(startMinute, cutOverHour),
})

export const slotOf = ({ lanes, offset, minutes }: Area, day: string, cutOverHour: number): Slot => ({
  day,
  minutes,
  lanes: [...lanes],
  startMinute: (offset + cutOverHour * 60) % minutesPerDay,
})

/** From when to when, on a clock that never changes for the summer. */
export function areaTimes({ offset, minutes }: Area, cutOverHour: number): string {
  const fromMs = cutOverHour * hourMs + offset * minuteMs
  return timeRange({ timeZone: 'UTC' }, fromMs, fromMs + minutes * minuteMs)
}

export const contains = ({ lanes, offset, minutes }: Area, point: Point): boolean =>
  lanes.includes(point.lane) && point.offset + stepMinutes > offset && point.offset < offset + minutes

export const meets = (one: Area, other: Area): boolean =>
  one.offset < other.offset + other.minutes &&
  other.offset < one.offset + one.minutes &&
  one.lanes.some((lane) => other.lanes.includes(lane))

export const between = (from: Point, to: Point): Area => ({
  lanes: laneRange(from.lane, to.lane),
  offset: Math.min(from.offset, to.offset),
  minutes: Math.abs(to.offset - from.offset) + stepMinutes,
})

/** The area moved, stopping at the edges of the house and of the day. */
export function shifted(area: Area, byLanes: number, byMinutes: number, laneCount: number): Area {
  const shift = clamp(byLanes, 1 - Math.min(...area.lanes), laneCount - Math.max(...area.lanes))
  return {
    lanes: area.lanes.map((lane) => lane + shift),
    offset: clamp(area.offset + byMinutes, 0, minutesPerDay - stepMinutes),
    minutes: area.minutes,
  }
}

/** The area with a lane more or fewer at its foot, or a later or earlier end. */
export function stretched(area: Area, byLanes: number, byMinutes: number, laneCount: number): Area {
  const last = Math.max(...area.lanes)
  const grown = byLanes > 0 && last < laneCount ? [...area.lanes, last + 1] : area.lanes
  return {
    lanes: byLanes < 0 && grown.length > 1 ? grown.slice(0, -1) : grown,
    offset: area.offset,
    minutes: clamp(area.minutes + byMinutes, stepMinutes, minutesPerDay),
  }
}
