import { localeInUse } from '../locale'
import { dayOf, type InZone } from './calendar'
import { minuteMs } from './units'

// Dates and times in the centre's zone, as this PC's regional format writes them.

const formats = new Map<string, Intl.DateTimeFormat>()

function formatFor(timeZone: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([localeInUse(), timeZone, options])
  const format = formats.get(key) ?? new Intl.DateTimeFormat(localeInUse(), { ...options, timeZone })
  formats.set(key, format)
  return format
}

export const instantText = ({ timeZone }: InZone, atMs: number, style: Intl.DateTimeFormatOptions): string =>
  formatFor(timeZone, style).format(atMs)

export const dayText = (day: string, style: Intl.DateTimeFormatOptions): string =>
  formatFor('UTC', style).format(Date.parse(day))

/** January to December in a language, whatever this PC's is. */
export function monthNamesIn(language: string): string[] {
  const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' })
  return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)))
}

const shortTime: Intl.DateTimeFormatOptions = { timeStyle: 'short' }

/** A minute of any day. */
export const minuteText = (minute: number, style = shortTime): string =>
  formatFor('UTC', style).format(minute * minuteMs)

export const timeOf = (centre: InZone, atMs: number): string => instantText(centre, atMs, shortTime)
export const shortDay = (day: string): string => dayText(day, { dateStyle: 'medium' })
export const longDay = (day: string): string => dayText(day, { dateStyle: 'full' })

export const dayAndTime = (centre: InZone, atMs: number): string =>
  `${shortDay(dayOf(centre, atMs))}, ${timeOf(centre, atMs)}`

/** The time without AM or PM, where room is short and the half of the day is plain. */
export const briefTime = ({ timeZone }: InZone, atMs: number): string =>
  formatFor(timeZone, shortTime)
    .formatToParts(atMs)
    .filter(({ type }) => type !== 'dayPeriod')
    .map(({ value }) => value)
    .join('')
    .trim()

export function timeRange(centre: InZone, fromMs: number, toMs: number): string {
  // Across midnight formatRange would add both dates.
  return dayOf(centre, fromMs) === dayOf(centre, toMs)
    ? formatFor(centre.timeZone, shortTime).formatRange(fromMs, toMs)
    : `${timeOf(centre, fromMs)} – ${timeOf(centre, toMs)}`
}
