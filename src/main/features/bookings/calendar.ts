export const minuteMs = 60_000
export const minutesPerDay = 24 * 60

export interface Span {
  readonly fromMs: number
  readonly toMs: number
}

export const overlaps = (one: Span, other: Span): boolean =>
  one.fromMs < other.toMs && other.fromMs < one.toMs

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * minutesPerDay * minuteMs).toISOString().slice(0, 10)
}

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / (minutesPerDay * minuteMs)

/** When the clock on the wall shows this minute of a business day. Before the cut-over, that is the next date. */
export function instantOf(day: string, minuteOfDay: number, cutOverHour: number): number {
  const date = new Date(`${day}T12:00`)
  const dayOfMonth = date.getDate() + (minuteOfDay < cutOverHour * 60 ? 1 : 0)
  return new Date(date.getFullYear(), date.getMonth(), dayOfMonth, 0, minuteOfDay).getTime()
}

export function minuteOfDay(atMs: number): number {
  const local = new Date(atMs)
  return local.getHours() * 60 + local.getMinutes()
}
