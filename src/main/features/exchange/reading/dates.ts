import { dayOf, isDay, minuteOfDay, monthNamesIn, type InZone } from '../../../../shared/time'
import { serialText } from '../../../spreadsheets/serial'
import { quoted, type Fault } from './outcome'

export type DateOrder = 'dmy' | 'mdy'

export interface Moment {
  readonly date: string
  readonly minuteOfDay: number | null
}

/** What has been settled about all the dates of one file. */
export interface DateRules {
  /** Only an app's instants need it, and finding this PC's is slow. */
  timeZone(): string
  /** Null if the file holds no date for which it would matter. */
  readonly order: DateOrder | null
  /** For dates without a year: the year and month in which the file begins. */
  readonly start: { readonly year: number; readonly month: number } | null
}

/** A date as each order would take it. Most spellings come out the same both ways. */
interface Readings extends Readonly<Record<DateOrder, Moment | null>> {
  readonly hasYear: boolean
}

/** Stands in for a missing year, and has a 29 February. */
const anyYear = 2000

const twoDigits = (value: number): string => `${value}`.padStart(2, '0')

function isoDate(year: number, month: number, day: number): string | null {
  const fullYear = year >= 100 ? year : year + (year < 70 ? 2000 : 1900)
  const date = `${fullYear}-${twoDigits(month)}-${twoDigits(day)}`
  return fullYear >= 1900 && fullYear < 2200 && isDay(date) ? date : null
}

/** Lower case without accents, which is how headers and month names are compared. */
export const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

const monthLanguages = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'sv', 'da']
let monthNames: Map<string, number> | undefined

export function monthNamed(word: string): number | undefined {
  monthNames ??= new Map(
    monthLanguages.flatMap((language) =>
      monthNamesIn(language)
        .map(plain)
        .flatMap((name, index) =>
          // French has two months that begin “jui”.
          [name, name.slice(0, 4), name.slice(0, 3)]
            .filter((form) => form !== 'jui')
            .map((form): [string, number] => [form, index + 1]),
        ),
    ),
  )
    .set('mrz', 3)
    .set('mrt', 3)
  return monthNames.get(plain(word))
}

const timeOfDay =
  /(?<![\d:])(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)?\s?(?:([ap])\.?m\b\.?)?(?:\s?(?:z\b|utc\b|gmt\b)?(?:[+-]\d\d:?\d\d)?)|\b(\d\d?)\s?([ap])\.?m\b\.?/i

/** The minute of the day in text such as `19:30` or `7:30 pm`. */
export function readTime(text: string): number | null {
  const [found, clockHour, minute = '0', clockHalf, bareHour, bareHalf] = timeOfDay.exec(text) ?? []
  if (!found) return null
  const half = (clockHalf ?? bareHalf)?.toLowerCase()
  const stated = Number(clockHour ?? bareHour)
  const hour = half ? (stated % 12) + (half === 'p' ? 12 : 0) : stated
  return hour < 24 && Number(minute) < 60 ? hour * 60 + Number(minute) : null
}

/** An app's seconds or milliseconds since 1970. */
const instantIn = (text: string): number | null =>
  /^1\d{9}(\d{3})?$/.test(text) ? Number(text.padEnd(13, '0')) : null

const momentAt = (zone: InZone, atMs: number): Moment => ({
  date: dayOf(zone, atMs),
  minuteOfDay: minuteOfDay(zone, atMs),
})

/** Dates that are one number: `20260306`, or a spreadsheet's days. */
const spelledOut = (text: string): string =>
  /^[2-7]\d{4}([.,]\d+)?$/.test(text)
    ? serialText(Number(text.replace(',', '.')))
    : text.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)/, '$1-$2-$3')

type BothWays = [dmy: string | null, mdy: string | null]

/** A weekday comes before the month, and the Spanish one for Tuesday is “mar”. */
const monthIn = (text: string): number | undefined =>
  (text.match(/\p{L}{3,}/gu) ?? []).map(monthNamed).findLast(Boolean)

function withYear(text: string, numbers: readonly string[]): BothWays {
  const [first = 0, second = 0, third = 0] = numbers.map(Number)
  const yearFirst = numbers[0]?.length === 4
  if (!yearFirst && ![2, 4].includes(numbers.at(-1)?.length ?? 0)) return [null, null]
  if (numbers.length === 3) {
    if (!/\d(\s?[-/.]\s?|\s|[年년] ?)\d\d?(\s?[-/.]\s?|\s|[月월] ?)\d/.test(text)) return [null, null]
    if (!yearFirst) return [isoDate(third, second, first), isoDate(third, first, second)]
    return [isoDate(first, second, third), isoDate(first, second, third)]
  }
  const month = numbers.length === 2 && monthIn(text)
  const date = month ? (yearFirst ? isoDate(first, month, second) : isoDate(second, month, first)) : null
  return [date, date]
}

function withoutYear(text: string, numbers: readonly string[]): BothWays {
  const [first = 0, second = 0] = numbers.map(Number)
  if (/^(\p{L}{2,9}\.?,? )?\d\d?[-/.]\d\d?\.?\s*$/u.test(text))
    return [isoDate(anyYear, second, first), isoDate(anyYear, first, second)]
  const month = numbers.length === 1 && monthIn(text)
  const date = month ? isoDate(anyYear, month, first) : null
  return [date, date]
}

const unreadable: Readings = { dmy: null, mdy: null, hasYear: false }
let last = { text: '', readings: unreadable }

export function readingsOf(text: string): Readings {
  // Neighbouring rows mostly share their date.
  if (text === last.text) return last.readings
  if (text.length > 80 || !/\d/.test(text)) return unreadable
  const atMs = instantIn(text)
  const spelled = atMs === null ? spelledOut(text) : dayOf({ timeZone: 'UTC' }, atMs)
  const minuteOfDay = readTime(spelled)
  const bare = spelled.replace(timeOfDay, ' ')
  const numbers = bare.match(/\d+/g) ?? []
  const full = withYear(bare, numbers)
  const hasYear = full.some(Boolean)
  const [dmy = null, mdy = null] = (hasYear ? full : withoutYear(bare, numbers)).map((date) =>
    date ? { date, minuteOfDay } : null,
  )
  last = { text, readings: { dmy, mdy, hasYear } }
  return last.readings
}

export const isDate = (text: string): boolean => readingsOf(text).hasYear

/** With or without its year. `7-2` is one, so ask only where a frame is not expected. */
export function couldBeDate(text: string): boolean {
  const { dmy, mdy } = readingsOf(text)
  return Boolean(dmy ?? mdy)
}

export function readDate(text: string, { order, start, timeZone }: DateRules): Moment | Fault {
  const atMs = instantIn(text)
  if (atMs !== null) return momentAt({ timeZone: timeZone() }, atMs)
  const readings = readingsOf(text)
  const moment = order ? readings[order] : (readings.dmy ?? readings.mdy)
  if (moment && readings.hasYear) return moment
  if (moment && start) {
    const [, month = 0, day = 0] = moment.date.split('-').map(Number)
    const date = isoDate(start.year + (month < start.month ? 1 : 0), month, day)
    if (date) return { ...moment, date }
  }
  const how =
    !moment && couldBeDate(text)
      ? `with the ${order === 'dmy' ? 'day' : 'month'} first`
      : 'with a day, month and year'
  return { code: 'invalid-date', message: `${quoted(text)} is not a date ${how}.` }
}

/** `Week 3` and `Lanes 5-6` count something else. */
export const numbering =
  /\b(weeks?|wk|lanes?|games?|page|round|team|session|night|match|squad|day) ?#?\d\d?(?:[-&]\d\d?)?(?![\d/.-]?\d)/gi

const ordinal = '\\d\\d?(?:st|nd|rd|th|\\.)?'
const year = '(?:,? \\d{4}|-\\d\\d(?:\\d\\d)?)?'
const datePattern = new RegExp(
  `(?<![\\p{L}\\d/.-])(?=(\\d{1,4}([-/.])\\d\\d?\\2\\d{2,4}|\\d{4}[-/.]\\d\\d?[-/.]\\d|${ordinal}[ -](?:of |de )?\\p{L}{3,10}\\.?(?: de)?${year}|\\p{L}{3,10}\\.?[ -]${ordinal}${year}|\\d\\d?[/.]\\d\\d?\\.?)(?![\\p{L}\\d/]))`,
  'gu',
)

/** The dates that stand among other words, as in `Week 3, 17 Sep 2026`. */
export function datesWithin(text: string): string[] {
  if (!/\d\D|\D\d/.test(text) || text.length > 200) return []
  const rest = text.replace(numbering, ' ')
  if (/^\d[\d\s/.:-]+$/.test(rest.trim()) && couldBeDate(rest.trim())) return [rest.trim()]
  const dates: string[] = []
  let end = 0
  for (const { 1: found = '', index } of rest.matchAll(datePattern)) {
    if (index < end || !couldBeDate(found)) continue
    dates.push(found)
    end = index + found.length
  }
  return dates
}
