import { serialText, UnusableFile } from '../../../spreadsheets/reading'
import { quoted, type Fault } from './outcome'

export type DateOrder = 'dmy' | 'mdy'

export interface Moment {
  readonly date: string
  readonly minuteOfDay: number | null
}

/** A date as each order would take it. Most spellings come out the same both ways. */
type Readings = Readonly<Record<DateOrder, Moment | null>>

const twoDigits = (value: number): string => `${value}`.padStart(2, '0')

function isoDate(year: number, month: number, day: number): string | null {
  const fullYear = year >= 100 ? year : year + (year < 70 ? 2000 : 1900)
  const daysInMonth = new Date(Date.UTC(fullYear, month, 0)).getUTCDate()
  const exists =
    fullYear >= 1900 && fullYear < 2200 && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth
  return exists ? `${fullYear}-${twoDigits(month)}-${twoDigits(day)}` : null
}

/** Lower case without accents, which is how headers and month names are compared. */
export const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

const monthLanguages = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'sv', 'da']
let monthNames: Map<string, number> | undefined

export function monthNamed(word: string): number | undefined {
  monthNames ??= new Map(
    monthLanguages.flatMap((language) => {
      const names = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' })
      return Array.from({ length: 12 }, (_, index) => plain(names.format(Date.UTC(2000, index)))).flatMap(
        (name, index) =>
          // French has two months that begin “jui”.
          [name, name.slice(0, 4), name.slice(0, 3)]
            .filter((form) => form !== 'jui')
            .map((form): [string, number] => [form, index + 1]),
      )
    }),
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

/** Dates that are one number: `20260306`, a spreadsheet's days, or an app's seconds or milliseconds. */
function spelledOut(text: string): string {
  if (/^[2-7]\d{4}([.,]\d+)?$/.test(text)) return serialText(Number(text.replace(',', '.')))
  if (!/^1\d{9}(\d{3})?$/.test(text)) return text.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)/, '$1-$2-$3')
  const local = new Date(Number(text.padEnd(13, '0')))
  const time = `${local.getHours()}:${twoDigits(local.getMinutes())}`
  return `${local.getFullYear()}-${local.getMonth() + 1}-${local.getDate()} ${time}`
}

function datesIn(text: string): [dmy: string | null, mdy: string | null] {
  const numbers = text.match(/\d+/g) ?? []
  const [first = 0, second = 0, third = 0] = numbers.map(Number)
  const yearFirst = numbers[0]?.length === 4
  const hasYear = yearFirst || [2, 4].includes(numbers.at(-1)?.length ?? 0)
  if (hasYear && numbers.length === 3) {
    if (!/\d(\s?[-/.]\s?|\s|[年년] ?)\d\d?(\s?[-/.]\s?|\s|[月월] ?)\d/.test(text)) return [null, null]
    if (!yearFirst) return [isoDate(third, second, first), isoDate(third, first, second)]
    return [isoDate(first, second, third), isoDate(first, second, third)]
  }
  // A weekday comes before the month, and the Spanish one for Tuesday is “mar”.
  const words = hasYear && numbers.length === 2 ? (text.match(/\p{L}{3,}/gu) ?? []) : []
  const month = words.map(monthNamed).findLast(Boolean)
  const date = month ? (yearFirst ? isoDate(first, month, second) : isoDate(second, month, first)) : null
  return [date, date]
}

const unreadable: Readings = { dmy: null, mdy: null }
let last = { text: '', readings: unreadable }

function readingsOf(text: string): Readings {
  // Neighbouring rows mostly share their date.
  if (text === last.text) return last.readings
  if (text.length > 80) return unreadable
  const spelled = spelledOut(text)
  const minuteOfDay = readTime(spelled)
  const [dmy, mdy] = datesIn(spelled.replace(timeOfDay, ' ')).map((date) =>
    date ? { date, minuteOfDay } : null,
  )
  last = { text, readings: { dmy: dmy ?? null, mdy: mdy ?? null } }
  return last.readings
}

export function isDate(text: string): boolean {
  const { dmy, mdy } = readingsOf(text)
  return Boolean(dmy ?? mdy)
}

/** With no order, the file has been found to hold no date for which one would matter. */
export function readDate(text: string, order: DateOrder | null): Moment | Fault {
  const readings = readingsOf(text)
  const moment = order ? readings[order] : (readings.dmy ?? readings.mdy)
  if (moment) return moment
  const how = isDate(text)
    ? `with the ${order === 'dmy' ? 'day' : 'month'} first`
    : 'with a day, month and year'
  return { code: 'invalid-date', message: `${quoted(text)} is not a date ${how}.` }
}

export interface DateCell {
  readonly row: number
  readonly text: string
}

/** The order that all of a file's dates agree on, or null if none needs one. Throws rather than guess. */
export function settleOrder(cells: Iterable<DateCell>): DateOrder | null {
  const first: { dmy?: DateCell; mdy?: DateCell; either?: DateCell } = {}
  for (const cell of cells) {
    const { dmy, mdy } = readingsOf(cell.text)
    if (dmy?.date !== mdy?.date) first[dmy && mdy ? 'either' : dmy ? 'dmy' : 'mdy'] ??= cell
  }
  const named = ({ row, text }: DateCell): string => `${quoted(text)} in row ${row}`
  if (first.dmy && first.mdy) {
    const message = `${named(first.dmy)} has the day first, but ${named(first.mdy)} has the month first.`
    throw new UnusableFile('date-order', message)
  }
  if (first.dmy || first.mdy) return first.dmy ? 'dmy' : 'mdy'
  if (!first.either) return null
  throw new UnusableFile('date-order', `${named(first.either)} could have the day or the month first.`)
}
