import { minuteMs, type Span } from '../bookings'

const hourMs = 60 * minuteMs

/** How much of these spans fell in each hour of the clock, from midnight, in lane hours. */
export function laneHoursByHour(spans: readonly Span[]): number[] {
  const byHour = Array<number>(24).fill(0)
  for (const { fromMs, toMs } of spans) {
    for (let atMs = fromMs; atMs < toMs;) {
      const local = new Date(atMs)
      const intoHourMs = local.getMinutes() * minuteMs + (atMs % minuteMs)
      const untilMs = Math.min(toMs, atMs - intoHourMs + hourMs)
      byHour[local.getHours()] = (byHour[local.getHours()] ?? 0) + (untilMs - atMs) / hourMs
      atMs = untilMs
    }
  }
  return byHour
}
