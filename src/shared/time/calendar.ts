import { tzOffset } from '@date-fns/tz'
import { addDays, utcDay } from './days'
import { dayMs, hourMs, minuteMs } from './units'

/** What a centre's clock depends on. Its settings are one. */
export interface CentreClock {
  /** An IANA name, such as America/Chicago. */
  readonly timeZone: string
  /** The hour at which a business day ends. */
  readonly cutOverHour: number
}

export type InZone = Pick<CentreClock, 'timeZone'>

/** This PC's own zone, which a centre starts with. */
export function systemTimeZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
  return timeZone && isTimeZone(timeZone) ? timeZone : 'UTC'
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

const offsetIn = (timeZone: string, atMs: number): number => tzOffset(timeZone, new Date(atMs)) * minuteMs

/** By zone and UTC day; null for a day on which the clocks change. Every ball asks several times. */
const steadyOffsets = new Map<string, Map<number, number | null>>()

/** The instant at which a clock in UTC shows what the centre's shows at this one. */
function wallMs({ timeZone }: InZone, atMs: number): number {
  const dayNo = Math.floor(atMs / dayMs)
  let offsets = steadyOffsets.get(timeZone)
  if (!offsets) steadyOffsets.set(timeZone, (offsets = new Map()))
  if (!offsets.has(dayNo)) {
    const offsetMs = offsetIn(timeZone, dayNo * dayMs)
    offsets.set(dayNo, offsetMs === offsetIn(timeZone, (dayNo + 1) * dayMs) ? offsetMs : null)
  }
  return atMs + (offsets.get(dayNo) ?? offsetIn(timeZone, atMs))
}

/** The date on the centre's calendar. */
export const dayOf = (centre: InZone, atMs: number): string => utcDay(wallMs(centre, atMs))

export function minuteOfDay(centre: InZone, atMs: number): number {
  const shownMs = wallMs(centre, atMs)
  return Math.floor((shownMs - Math.floor(shownMs / dayMs) * dayMs) / minuteMs)
}

/** The day that an instant counts toward. Before the cut-over it is still yesterday. */
export const businessDayOf = (centre: CentreClock, atMs: number): string =>
  utcDay(wallMs(centre, atMs) - centre.cutOverHour * hourMs)

/** When the clock shows this minute on a date: the first time if it does so twice, and an hour on if never. */
export function instantOn(centre: InZone, day: string, minute: number): number {
  const shownMs = Date.parse(day) + minute * minuteMs
  const byOffsetAt = (atMs: number): number => shownMs - (wallMs(centre, atMs) - atMs)
  const [earlier, later] = [byOffsetAt(shownMs - dayMs), byOffsetAt(shownMs + dayMs)]
  return wallMs(centre, earlier) !== shownMs && wallMs(centre, later) === shownMs ? later : earlier
}

/** When the clock shows this minute of a business day. Before the cut-over, that is on the next date. */
export const instantOf = (centre: CentreClock, businessDay: string, minute: number): number =>
  instantOn(centre, minute < centre.cutOverHour * 60 ? addDays(businessDay, 1) : businessDay, minute)

export const endOfBusinessDay = (centre: CentreClock, businessDay: string): number =>
  instantOn(centre, addDays(businessDay, 1), centre.cutOverHour * 60)

export const startOfBusinessDay = (centre: CentreClock, day: string): number =>
  endOfBusinessDay(centre, addDays(day, -1))
