import { hourMs, minuteMs, minuteOfDay, type InZone, type Span } from '../../../shared/time'

/** How much of these spans fell in each hour of the clock, from midnight, in lane hours. */
export function laneHoursByHour(centre: InZone, spans: readonly Span[]): number[] {
  const byHour = Array<number>(24).fill(0)
  for (const { fromMs, toMs } of spans) {
    for (let atMs = fromMs; atMs < toMs;) {
      const minute = minuteOfDay(centre, atMs)
      const hour = Math.floor(minute / 60)
      const intoHourMs = (minute % 60) * minuteMs + (atMs % minuteMs)
      const untilMs = Math.min(toMs, atMs - intoHourMs + hourMs)
      byHour[hour] = (byHour[hour] ?? 0) + (untilMs - atMs) / hourMs
      atMs = untilMs
    }
  }
  return byHour
}
