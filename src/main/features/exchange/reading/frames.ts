import {
  ballFor,
  bowl,
  boxesIn,
  deliver,
  emptyFrame,
  framesPerLine,
  isRejection,
  lastFrame,
  parseMarks,
  type Entry,
  type Format,
  type Game,
} from '../../../scoring'
import { monthNamed, type DateOrder } from './dates'
import { isFault, quoted, type Fault, type Result } from './outcome'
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

const invalid = (index: number, why: string): Fault => ({
  code: 'invalid-ball',
  message: `Frame ${index + 1}: ${why}`,
})

const isZero = (entry: Entry): boolean => 'pins' in entry && entry.pins === 0 && !entry.foul

/** How many of the entries the frame takes, and whether they fill it. Null if they cannot be bowled. */
function fit(
  format: Format,
  index: number,
  entries: readonly Entry[],
): { taken: number; whole: boolean } | null {
  let frame = emptyFrame(format, index)
  let taken = 0
  for (const entry of entries) {
    if (!frame.next) break
    const ball = ballFor(format, frame.next, entry)
    if (typeof ball === 'string') return null
    frame = deliver(format, index, frame.deliveries, frame.next, ball)
    taken++
  }
  return { taken, whole: !frame.next }
}

/** Bowls entries that are already parted into frames, so that a slip cannot shift the later ones. */
function bowlFrames(format: Format, frames: readonly (readonly Entry[])[]): Game | Fault {
  const begun = frames.findLastIndex((frame) => frame.length > 0) + 1
  const entries: Entry[] = []
  for (const [index, written] of frames.slice(0, begun).entries()) {
    const frame: readonly Entry[] =
      written.length === 0 && format.givenFrames.includes(index) ? [{ pins: 'X' }] : written
    const fitted = fit(format, index, frame)
    entries.push(...frame.slice(0, fitted?.taken))
    if (!fitted) break
    // Some programs put a 0 in each box that was not needed.
    if (frame.length > boxesIn(format, index) || !frame.slice(fitted.taken).every(isZero)) {
      if (index < lastFrame) return invalid(index, 'there is a ball too many.')
      return { code: 'game-over', message: 'There is a ball after the last one of the tenth frame.' }
    }
    if (!fitted.whole && index < begun - 1)
      return invalid(index, frame.length ? 'a ball is missing.' : 'it is empty.')
  }
  return bowl(format, entries)
}

/** The balls in words that are one ball each. Empty words are boxes left blank. */
export function ballsIn(format: Format, words: readonly string[]): Entry[] | Fault {
  const entries: Entry[] = []
  for (const written of words) {
    if (written === '') continue
    const word =
      written.length > 2
        ? wholeNumber(written.replace(/,0+$/, '')).replace(/^(\d)s$/i, 'S$1')
        : written.replace(/^(\d)s$/i, 'S$1')
    const balls = /^\d+$/.test(word) ? [{ pins: Number(word) }] : parseMarks(format, word)
    if (isRejection(balls)) return balls
    if (balls.length > 1) return { code: 'invalid-ball', message: `${quoted(word)} is not one ball.` }
    entries.push(...balls)
  }
  return entries
}

/** A game from cells that are one ball each, grouped by frame. */
export function readBoxes(format: Format, frames: readonly (readonly string[])[]): Game | Fault {
  const entries: Entry[][] = []
  for (const [index, boxes] of frames.entries()) {
    const balls = ballsIn(format, boxes)
    if (isFault(balls)) return invalid(index, balls.message)
    entries.push(balls)
  }
  return bowlFrames(format, entries)
}

/** A game from numbered ball columns, which either keep two to a frame or are packed to the left. */
export function readBallRun(format: Format, cells: readonly string[], stated: number | null): Result | Fault {
  const width = format.ballsPerFrame
  const boxed = (): Game | Fault =>
    readBoxes(
      format,
      Array.from({ length: framesPerLine }, (_, index) =>
        cells.slice(index * width, index < lastFrame ? (index + 1) * width : undefined),
      ),
    )
  const packed = (end: number): Game | Fault => {
    const balls = ballsIn(format, cells.slice(0, end))
    return isFault(balls) ? balls : bowl(format, balls)
  }
  const end = cells.findLastIndex(Boolean) + 1
  if (cells.slice(0, end).includes('')) return checked(boxed(), stated)
  const first = checked(packed(end), stated)
  if (!isFault(first) || (first.code !== 'game-over' && first.code !== 'invalid-ball')) return first
  // Unused boxes may hold zeros: after each strike, or all at the end.
  const readings = [boxed()]
  for (let shorter = end - 1; cells[shorter] === '0'; shorter--) readings.push(packed(shorter))
  const whole = readings
    .filter((game) => !isFault(game) && game.score.complete)
    .map((game) => checked(game, stated))
  return whole.find((result) => !isFault(result)) ?? whole[0] ?? first
}

/** Which notation these frame cells show, where they show one. Tenths are too ambiguous to count. */
export function notationOf(cells: readonly string[]): Notation | null {
  if (cells.some((cell) => /\d ?\/ ?\d/.test(cell))) return 'counts'
  if (cells.some((cell) => cell.endsWith('/'))) return 'marks'
  return cells.includes('10') ? 'counts' : null
}

/** The counts in a frame such as `7-2` that a spreadsheet took for a date, as month, day and perhaps year. */
function dateParts(cell: string): number[] | null {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(cell) ?? []
  // A year of 2000 to 2010 was the third count. Any other is just when the frame was typed.
  if (year)
    return [Number(month), Number(day), ...(Math.abs(Number(year) - 2005) <= 5 ? [Number(year) - 2000] : [])]
  const [, before, name, after] = /^(?:(\d\d?)[-. ]+)?(\p{L}{3,4})\.?(?:[- ](\d\d?))?$/u.exec(cell) ?? []
  const named = name && (before ?? after) ? monthNamed(name) : undefined
  return named ? [named, Number(before ?? after)] : null
}

function undoDate(cell: string, order: DateOrder): string {
  // Written out in numbers, the counts still stand in the order typed.
  const typed = /^0?(\d\d?)[-/.]0?(\d\d?)[-/.](\d{4})$/.exec(cell)
  if (typed)
    return `${typed[1]} ${typed[2]}${Math.abs(Number(typed[3]) - 2005) <= 5 ? ` ${Number(typed[3]) - 2000}` : ''}`
  const [month, day, third] = dateParts(cell) ?? []
  if (month === undefined) return cell
  // No month has a day 0, so `9-0` became September 2000 in either order.
  if (day === 0 || (day === 1 && third === 0)) return `${month} 0`
  return [...(order === 'mdy' ? [month, day] : [day, month]), ...(third === undefined ? [] : [third])].join(
    ' ',
  )
}

function frameEntries(format: Format, index: number, cell: string, notation: Notation): Entry[] | Fault {
  if (cell === '') return []
  const text = cell.replace(/^'/, '')
  const asMarks = (): Entry[] | Fault => parseMarks(format, text.replace(/[\s,;|]+/g, ''))
  const asCounts = (): Entry[] | Fault =>
    ballsIn(format, text.split(/\s*(?<=[\dXF)])[-–/](?=\s*[\dXF(S])\s*|[\s,;|+:.&]+/i))
  const ambiguous = /^1[0-5]$|[\s,;|+:.&]|[\dXF)][-–/][\dXF(S]/i.test(text)
  if (!ambiguous) return asMarks()
  const countsFirst =
    notation === 'counts' || (/1\d/.test(text) && /\D/.test(text)) || /[\s,;|+:.&]/.test(text)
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
  const likely = notationOf(cells.slice(0, lastFrame)) ?? notation ?? 'marks'
  const first = checked(readCells(format, cells, likely), stated)
  if (!isFault(first)) return first
  const running = lastRunningTotal(format, cells)
  if (running !== null && running === (stated ?? running)) return { game: null, total: running }
  // A spreadsheet drops the 0 of `09`. Only the row's total can vouch for putting it back.
  const padded = cells.map((cell) =>
    /^\d$/.test(cell) && Number(cell) < format.strikeFrom ? `0${cell}` : cell,
  )
  const second =
    stated === null || padded.every((cell, at) => cell === cells[at])
      ? first
      : checked(readCells(format, padded, likely), stated)
  if (
    !isFault(second) ||
    stated === null ||
    notationOf(cells.slice(0, lastFrame).filter((cell) => cell !== '10'))
  )
    return isFault(second) ? first : second
  const other = checked(readCells(format, cells, likely === 'marks' ? 'counts' : 'marks'), stated)
  return isFault(other) ? first : other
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
