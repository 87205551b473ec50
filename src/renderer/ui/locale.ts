// Dates and times as this PC writes them. A `day` is YYYY-MM-DD, and an instant is milliseconds.

function formatter(options: Intl.DateTimeFormatOptions): () => Intl.DateTimeFormat {
  let format: Intl.DateTimeFormat | undefined
  return () => (format ??= new Intl.DateTimeFormat(undefined, options))
}

const clock = formatter({ timeStyle: 'short' })
const weekday = formatter({ weekday: 'long' })
const medium = formatter({ dateStyle: 'medium' })
const full = formatter({ dateStyle: 'full' })

const noonOf = (day: string): Date => new Date(`${day}T12:00`)

export const timeOf = (atMs: number): string => clock().format(atMs)
export const weekdayOf = (atMs: number): string => weekday().format(atMs)
export const shortDay = (day: string): string => medium().format(noonOf(day))
export const longDay = (day: string): string => full().format(noonOf(day))
export const dayAndTime = (atMs: number): string => `${medium().format(atMs)}, ${timeOf(atMs)}`

/** The time without AM or PM, where room is short and the half of the day is plain. */
export function briefTime(atMs: number): string {
  const parts = clock()
    .formatToParts(atMs)
    .filter(({ type }) => type !== 'dayPeriod')
  return parts
    .map(({ value }) => value)
    .join('')
    .trim()
}

export function timeRange(fromMs: number, toMs: number): string {
  // Across midnight formatRange would add both dates.
  const isSameDay = new Date(fromMs).getDate() === new Date(toMs).getDate()
  return isSameDay ? clock().formatRange(fromMs, toMs) : `${timeOf(fromMs)} – ${timeOf(toMs)}`
}

/** The calendar day of an instant, here. */
export function dayOf(atMs: number): string {
  return new Date(atMs - new Date(atMs).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10)

/** "1 game", "2 games". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`
}
