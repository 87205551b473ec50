import { framesPerLine, lastFrame, parseMarks, type Entry, type Format, type Game } from '../../../../scoring'
import { ballsIn, bowlFrames, fit, invalid } from './boxes'
import { monthNamed, type DateOrder } from '../dates'
import { isFault, quoted, type Fault, type Result } from '../outcome'
import { checked, wholeNumber } from './totals'

/** In the tenth, `7/2` is a spare and a 2 in marks, but seven then two in counts. `10` differs too. */
export type Notation = 'marks' | 'counts'

export interface FrameHints {
  /** The total that the row gives, if any. */
  readonly stated: number | null
  /** What the rest of the file is written in. */
  readonly notation?: Notation | null
  readonly dateOrder?: DateOrder | null
}

/** Which notation these frame cells show, where they show one. Tenths are too ambiguous to count. */
export function notationOf(cells: readonly string[]): Notation | null {
  if (cells.some((cell) => /[\dF-] ?\/ ?[\dF-]|^10\//i.test(cell))) return 'counts'
  if (cells.some((cell) => cell.endsWith('/'))) return 'marks'
  return cells.includes('10') ? 'counts' : null
}

const plainSeparator = /[\s,;|+:.&]+/

/** A dash or a slash is a separator where it is the first thing to follow a ball, and otherwise a mark. */
function countsIn(text: string): string[] {
  const separator = /^(?:\d+|\(\d\)|S\d|.)\s*([-–/])\s*(?:[^\s,]|$)/i.exec(text)?.[1]
  return (separator ? text.split(separator) : text.split(plainSeparator)).map((word) => word.trim())
}

function frameEntries(format: Format, index: number, cell: string, notation: Notation): Entry[] | Fault {
  if (cell === '') return []
  const text = cell.replace(/^'/, '').replace(/^\[(.*,.*)\]$/, '$1')
  const asMarks = (): Entry[] | Fault => parseMarks(format, text.replace(/[\s,;|]+/g, ''))
  const asCounts = (): Entry[] | Fault => ballsIn(format, countsIn(text))
  if (text.length < 3 && !/^1[0-5]$/.test(text)) return asMarks()
  const countsFirst = notation === 'counts' || plainSeparator.test(text) || /1\d[-/]|[-/]1\d/.test(text)
  const readings = countsFirst ? [asCounts(), asMarks()] : [asMarks(), asCounts()]
  const fits = readings.map((entries) => (isFault(entries) ? null : fit(format, index, entries)))
  const exact = readings.find(
    (entries, at) => !isFault(entries) && fits[at]?.whole && fits[at].taken === entries.length,
  )
  return (
    exact ??
    readings.find((_, at) => fits[at]?.whole) ??
    readings.find((entries) => !isFault(entries)) ??
    asMarks()
  )
}

function readCells(format: Format, cells: readonly string[], notation: Notation): Game | Fault {
  const frames: Entry[][] = []
  for (const [index, cell] of cells.entries()) {
    const entries = frameEntries(format, index, cell, notation)
    if (isFault(entries)) return invalid(index, entries.message)
    frames.push(entries)
  }
  return bowlFrames(format, frames)
}

/** The last of ten running totals, when that is what the frame cells hold. */
function lastRunningTotal(format: Format, cells: readonly string[]): number | null {
  const totals = cells.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : NaN))
  const gains = totals.map((total, index) => total - (totals[index - 1] ?? 0))
  const isRunning =
    gains.length === framesPerLine && gains.every((gain) => gain >= 0 && gain <= 3 * format.rackValue)
  return isRunning ? (totals.at(-1) ?? null) : null
}

function readUndated(
  format: Format,
  cells: readonly string[],
  { stated, notation }: FrameHints,
): Result | Fault {
  const early = cells.slice(0, lastFrame)
  const likely = notationOf(early) ?? notation ?? 'marks'
  const first = checked(readCells(format, cells, likely), stated)
  if (!isFault(first)) return first
  const running = lastRunningTotal(format, cells)
  if (running !== null && running === (stated ?? running)) return { game: null, total: running }
  // Less likely readings need the row's total to vouch for them: one in which a spreadsheet dropped
  // the 0 of `09`, and the other notation where no slash rules it out.
  if (stated === null) return first
  const padded = cells.map((cell) => (/^\d$/.test(cell) ? `0${cell}` : cell))
  const others = [readCells(format, padded, likely)]
  if (!early.some((cell) => cell.includes('/')))
    others.push(readCells(format, cells, likely === 'marks' ? 'counts' : 'marks'))
  return others.map((game) => checked(game, stated)).find((result) => !isFault(result)) ?? first
}

/** A year of 2000 to 2010 was a third count. Any other is just when the frame was typed. */
const thirdCount = (year: string): number[] =>
  Number(year) >= 2000 && Number(year) <= 2010 ? [Number(year) - 2000] : []

/** The month, the day and any third count of `2026-07-02`, `2-Jul` or `Jul-02`. */
function partsOf(cell: string): number[] {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(cell) ?? []
  if (year) return [Number(month), Number(day), ...thirdCount(year)]
  const [, before, name, after] = /^(?:(\d\d?)[-. ]+)?(\p{L}{3,4})\.?(?:[- ](\d\d?))?$/u.exec(cell) ?? []
  const named = name && (before ?? after) ? monthNamed(name) : undefined
  return named ? [named, Number(before ?? after)] : []
}

/** The counts of a frame such as `7-2` that a spreadsheet took for a date. Any other cell is unchanged. */
function undoDate(cell: string, order: DateOrder): string {
  // Written out in numbers, the counts still stand in the order that they were typed.
  const [, first, second, year] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/.exec(cell) ?? []
  if (year) return [Number(first), Number(second), ...thirdCount(year)].join(' ')
  const [month, day, ...third] = partsOf(cell)
  if (month === undefined) return cell
  // No month has a day 0, so `9-0` became September 2000 in either order.
  if (day === 0 || (day === 1 && third[0] === 0)) return `${month} 0`
  return [...(order === 'mdy' ? [month, day] : [day, month]), ...third].join(' ')
}

/** A game from cells that are one frame each, in marks or in counts. */
export function readFrames(format: Format, written: readonly string[], hints: FrameHints): Result | Fault {
  const cells = written.map((cell) => (cell.length > 3 ? wholeNumber(cell) : cell))
  const dated = cells.findIndex((cell) => cell.length > 4 && undoDate(cell, 'mdy') !== cell)
  if (dated < 0) return readUndated(format, cells, hints)
  const orders: DateOrder[] = hints.dateOrder ? [hints.dateOrder] : ['mdy', 'dmy']
  const texts = new Set(orders.map((order) => cells.map((cell) => undoDate(cell, order)).join('\n')))
  const results = [...texts].map((text) =>
    readUndated(format, text.split('\n'), { ...hints, notation: 'counts' }),
  )
  const good = results.filter((result) => !isFault(result))
  const only = good.length < 2 && (good[0] ?? results[0])
  const why = `a spreadsheet turned it into the date ${quoted(cells[dated] ?? '')}. Give the date order to read it back.`
  return only || invalid(dated, why)
}
