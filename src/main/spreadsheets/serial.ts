import { daysBetween, isoInstant, isoText, minuteMs, minutesPerDay } from '../../shared/time'

/** A spreadsheet keeps a date as a count of days from this one. */
const dayZero = '1899-12-30'
const lastSerial = 2_958_465

export const serialOf = (day: string): number => daysBetween(dayZero, day)

/** A spreadsheet's count of days, as `2026-03-06 19:30`, or the part of that which it holds. */
export function serialText(days: number): string {
  if (!(Math.abs(days) <= lastSerial)) return `${days}`
  const text = isoText(isoInstant(dayZero) + Math.round(days * minutesPerDay) * minuteMs).replace('T', ' ')
  return text.slice(days < 1 ? 11 : 0, Number.isInteger(days) ? 10 : 16)
}
