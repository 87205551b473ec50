import { dayMs } from './units'

// Arithmetic on dates and clock faces, which needs no time zone.

/** An instant as ISO 8601 text in UTC, and back. Text that is no instant gives NaN. */
export const isoText = (atMs: number): string => new Date(atMs).toISOString()
export const isoInstant = (text: string): number => Date.parse(text)

/** Every ball asks several times for today. */
let lastDay = { number: NaN, text: '' }

/** The date of an instant in UTC. `isoInstant(day)` is its midnight there. */
export function utcDay(atMs: number): string {
  const number = Math.floor(atMs / dayMs)
  if (number !== lastDay.number) lastDay = { number, text: isoText(atMs).slice(0, 10) }
  return lastDay.text
}

export const addDays = (day: string, days: number): string => utcDay(Date.parse(day) + days * dayMs)

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / dayMs

/** Sunday is 0. */
export const weekdayNumber = (day: string): number => new Date(day).getUTCDay()

export const mondayOf = (day: string): string => addDays(day, -((weekdayNumber(day) + 6) % 7))

export const firstOfMonth = (day: string): string => `${day.slice(0, 7)}-01`

/** Whether this is a date that exists, written as YYYY-MM-DD. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true

const twoDigits = (count: number): string => String(count).padStart(2, '0')

/** As 19:30, for files and for a time field. */
export const clockText = (minute: number): string =>
  `${twoDigits(Math.floor(minute / 60))}:${twoDigits(minute % 60)}`

/** NaN for text that is not written as 19:30. */
export function minuteFrom(text: string): number {
  const [, hours, minutes] = /^([01]\d|2[0-3]):([0-5]\d)/.exec(text) ?? []
  return Number(hours) * 60 + Number(minutes)
}
