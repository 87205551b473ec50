import {
  dayOf,
  minuteMs,
  minuteOfDay,
  minutesPerDay,
  weekdayNumber,
  type InZone,
} from '../../../../shared/time'
import type { Hours, PriceKey, Rates } from './rates'

/** A place in a price list's `specials`, or -1 for the standard price. */
export type RateNo = number

export type MinutesAt = readonly [rateNo: RateNo, minutes: number]

export function covers({ weekdays, fromMinute, toMinute }: Hours, centre: InZone, atMs: number): boolean {
  const weekday = weekdayNumber(dayOf(centre, atMs))
  const minute = minuteOfDay(centre, atMs)
  const startedToday = weekdays.includes(weekday) && minute >= fromMinute
  if (fromMinute < toMinute) return startedToday && minute < toMinute
  return startedToday || (weekdays.includes((weekday + 6) % 7) && minute < toMinute)
}

/** The rate by the clock on the wall. Where two cover a moment, the first in the list wins. */
export const rateAt = (rates: Rates, key: PriceKey, centre: InZone, atMs: number): RateNo =>
  rates.specials.findIndex((one) => one[key] !== null && covers(one, centre, atMs))

/** The hourly rates of a run of minutes. It steps from one change of rate to the next, and not minute by minute. */
export function ratesOver(rates: Rates, centre: InZone, fromMs: number, minutes: number): MinutesAt[] {
  const edges = rates.specials.flatMap(({ fromMinute, toMinute }) => [fromMinute, toMinute])
  const parts: MinutesAt[] = []
  for (let done = 0; done < minutes;) {
    const atMs = fromMs + done * minuteMs
    const minute = minuteOfDay(centre, atMs)
    let run = Math.min(
      minutes - done,
      ...[minutesPerDay, ...edges.filter((edge) => edge > minute)].map((edge) => edge - minute),
    )
    // The clocks may change on the way.
    while (minuteOfDay(centre, atMs + (run - 1) * minuteMs) !== minute + run - 1) run = Math.ceil(run / 2)
    parts.push([rateAt(rates, 'hourCents', centre, atMs), run])
    done += run
  }
  return parts
}
