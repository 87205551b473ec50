import { splitWords, type Format } from '../../../scoring'
import { bowlersAcross, datesAcross } from './tables/across'
import { afterStrikes } from './games/boxes'
import { columnsOf, holdsScores, type Column } from './tables/columns'
import { frameRows } from './tables/frame-rows'
import { notationOf, type Notation } from './games/frames'
import { findHeader, headerFrom, laterHeader, type Header } from './tables/header-row'
import type { Meaning } from './tables/labels'
import { isBalls, partLine } from './games/line'
import { headOf, type Rearranged, type Row, type Sheet } from '../../../spreadsheets/reading'

export type Layout = 'table' | 'lines' | 'skip'

/** What someone has said about a sheet, in place of what would be worked out. */
export interface SheetChoice {
  readonly layout?: Layout
  readonly meanings?: readonly Meaning[]
}

/** How one sheet is to be read, worked out from its opening rows. */
export interface Plan {
  readonly sheet: Sheet
  readonly layout: Layout
  /** Why it is skipped. */
  readonly obstacle: string | null
  readonly header: Header | null
  /** The number of the last row that is not data. */
  readonly startsAfter: number
  readonly columns: readonly Column[]
  readonly sample: readonly Row[]
  readonly notation: Notation | null
  /** Columns that are written once for a group of rows, as under a merged cell. */
  readonly carried: readonly Column[]
  /** What was assumed, so that no guess is silent. */
  readonly notes: readonly string[]
}

/** A first row of words above rows of numbers is a header, even if none of its labels is known. */
function unknownHeader(format: Format, [first, ...rest]: readonly Row[]): Header | null {
  const isWords = (label: string): boolean => {
    const words = splitWords(label)
    return (
      /\p{L}/u.test(label) &&
      words.length <= 5 &&
      words.filter((word) => isBalls(format, word)).length <= words.length / 2
    )
  }
  const labels = first?.cells.filter(Boolean) ?? []
  const sameWidth = rest.filter(({ cells }) => cells.length === first?.cells.length)
  const isHeader = first && labels.length > 1 && labels.every(isWords) && sameWidth.length > rest.length / 2
  return isHeader ? headerFrom([first], first.cells) : null
}

/** Whether some of the lines are mostly balls. One or two lines get the benefit of the doubt. */
function couldBeGames(format: Format, lines: readonly Row[]): boolean {
  const isMostlyBalls = ({ cells: [text = ''] }: Row): boolean => {
    const { name, balls } = partLine(format, text)
    const words = splitWords(balls)
    return (
      words.filter((word) => isBalls(format, word) || /^\d+[-/]\d/.test(word)).length >
      Math.max(words.length / 2, splitWords(name).length - 3)
    )
  }
  return lines.length < 3 || lines.filter(isMostlyBalls).length >= lines.length / 10
}

/** Programs that keep two boxes to a frame write a 0 after each strike, which in a run of balls is a miss. */
function hasZerosAfterStrikes(columns: readonly Column[], rows: readonly Row[]): boolean {
  const boxes = columns.filter(({ meaning }) => meaning === 'ball').map(({ index }) => index)
  const after = rows.flatMap(({ cells }) => afterStrikes(boxes.map((index) => cells[index] ?? '')))
  return after.length > 2 && after.every((cell) => cell === '0')
}

function layoutOf(
  format: Format,
  sheet: Sheet,
  header: Header | null,
  columns: readonly Column[],
  rows: readonly Row[],
): Layout {
  const has = (wanted: Meaning): boolean => columns.some(({ meaning }) => meaning === wanted)
  if (!header) {
    const widths = new Set(rows.map(({ cells }) => cells.length))
    const isRegular = widths.size <= 1 + rows.length / 10 || !sheet.isDelimited
    // `Maria,81` alone could be a frame, but not in a column that also has a 188.
    const areTotals =
      has('bowler') &&
      !has('ball') &&
      !has('frame') &&
      !has('marks') &&
      columns.some(
        ({ meaning, index }) => meaning === 'total' && rows.some(({ cells }) => Number(cells[index]) >= 100),
      )
    const isNarrow = columns.length < 10
    const isTable = has('date') || (areTotals && isNarrow) || hasZerosAfterStrikes(columns, rows)
    return isRegular && holdsScores(columns) && isTable ? 'table' : 'lines'
  }
  if (sheet.labels) return 'table'
  // One label above games is a title as much as a header, and spaces part a game's balls as well as columns.
  const labelCount = header.labels.filter(Boolean).length
  const isRagged =
    rows.filter(({ cells }) => cells.filter(Boolean).length > header.labels.length + 4).length >
    rows.length / 2
  if (labelCount === 1)
    return has('total') && rows.filter(({ cells }) => /^\d+$/.test(cells.join(''))).length > rows.length / 2
      ? 'table'
      : 'lines'
  const onlyNamesAndBalls = header.suggestions.every(
    (each, at) => !header.labels[at] || ['bowler', 'date', 'marks', 'total'].includes(each?.meaning ?? ''),
  )
  return isRagged && onlyNamesAndBalls && couldBeGames(format, headOf(sheet.lines())) ? 'lines' : 'table'
}

/** A ball or a frame a line, each of which would be read as a game that had only just begun. */
const areScraps = (lines: readonly Row[]): boolean =>
  lines.length >= 10 && lines.every(({ cells: [text = ''] }) => /^([\dXF/-]{1,2}[\s,;]*){1,3}$/i.test(text))

function obstacleTo(
  layout: Layout,
  format: Format,
  { sheet, header, columns, sample }: Pick<Plan, 'sheet' | 'header' | 'columns' | 'sample'>,
): string | null {
  if (sample.length === 0) return header ? 'There is a header, but no games under it.' : 'It is empty.'
  if (layout === 'lines')
    return couldBeGames(format, headOf(sheet.lines())) ? null : 'It holds no counts, marks or scores.'
  if (
    header?.suggestions.some((each) => each?.meaning === 'frameNumber') &&
    columns.every(({ frame }) => !frame) &&
    sample.length > 1
  ) {
    return 'It has a row for each frame, but no column of balls. Label them Ball 1 and Ball 2, or Pins.'
  }
  if (holdsScores(columns)) return null
  const labels = columns
    .map(({ label }) => label)
    .filter(Boolean)
    .slice(0, 8)
    .join(', ')
    .slice(0, 200)
  return `No column holds balls, frames or scores${labels ? ` (the columns are ${labels})` : ''}. Label one Score, Balls, Game 1 or Frame 1.`
}

const meaningWords: Partial<Record<Meaning, string>> = {
  marks: 'whole games',
  total: 'scores',
  series: 'a series',
  bowler: 'names',
}

function inferenceNote(columns: readonly Column[]): string {
  const spans = [...new Set(columns.map(({ meaning }) => meaning))].map((meaning) => {
    const [first, ...more] = columns
      .filter((column) => column.meaning === meaning)
      .map(({ index }) => index + 1)
    return `${more.length ? `columns ${first} to ${more.at(-1)}` : `column ${first}`} as ${meaningWords[meaning] ?? `${meaning}s`}`
  })
  return `Going by their cells, read ${spans.join('; ')}.`
}

/** The sheet with a game a row, if it is a table of some other shape. */
function otherShape(format: Format, head: readonly Row[], plan: Plan): Rearranged | null {
  const { sheet, header, columns, sample, layout } = plan
  const top = header?.rows.at(-1)
  return (
    datesAcross(sheet, format, head, plan.startsAfter) ??
    (header && layout === 'table' ? frameRows(sheet, header, columns) : null) ??
    (top && layout === 'table' ? bowlersAcross(sheet, format, top, columns, sample) : null)
  )
}

export function planSheet(sheet: Sheet, format: Format, choice: SheetChoice = {}): Plan {
  const head = headOf(sheet.rows())
  const found = planRows(sheet, head, format, {})
  const other = choice.layout === 'lines' ? null : otherShape(format, head, found)
  if (!other) return choice.layout || choice.meanings ? planRows(sheet, head, format, choice) : found
  const plan = planRows(other.sheet, headOf(other.sheet.rows()), format, choice)
  return { ...plan, notes: [other.note, ...plan.notes] }
}

function planRows(sheet: Sheet, head: readonly Row[], format: Format, choice: SheetChoice): Plan {
  const header = sheet.labels
    ? headerFrom([], sheet.labels)
    : (findHeader(head) ?? unknownHeader(format, head))
  const startsAfter = header?.rows.at(-1)?.number ?? 0
  const rows = head.filter((row) => row.number > startsAfter && !(header && laterHeader(header, row)))
  const notes: string[] = []
  const columns = columnsOf(
    format,
    header,
    rows.filter(({ flaw }) => !flaw),
    notes,
  )
  const inferred = columns.filter(({ index, meaning }) => meaning !== 'ignore' && !header?.suggestions[index])
  if (inferred.length > 0) notes.push(inferenceNote(inferred))
  if (choice.meanings) notes.length = 0
  for (const column of columns) column.meaning = choice.meanings?.[column.index] ?? column.meaning

  const wanted = choice.layout ?? layoutOf(format, sheet, header, columns, rows)
  const sample =
    wanted === 'lines' ? headOf(sheet.lines()).filter(({ number }) => number > startsAfter) : rows
  const isHidden = sheet.isHidden && !choice.layout
  const obstacle = isHidden
    ? 'It is hidden.'
    : wanted === 'skip'
      ? 'It was not chosen.'
      : obstacleTo(wanted, format, { sheet, header, columns, sample })

  const carried = columns.filter(({ index, meaning }) => {
    const blanks = rows.filter(({ cells }) => !cells[index]).length
    return (meaning === 'date' || meaning === 'bowler') && rows[0]?.cells[index] && blanks >= rows.length / 2
  })
  for (const { meaning } of carried) notes.push(`Where the ${meaning} is blank, the one above it was taken.`)
  if (wanted !== 'table') notes.length = 0
  const above = head
    .filter(({ number }) => number < (header?.rows[0]?.number ?? 0))
    .map(({ number }) => number)
  if (above.length > 1)
    notes.unshift(`Rows ${above[0]} to ${above.at(-1)}, above the header, were taken as a title.`)

  if (wanted === 'lines' && areScraps(sample))
    notes.push('No line holds more than a frame. To read one run of balls, use lanedesk score --stream.')

  const earlyFrames = columns
    .filter(({ meaning, frame = 1 }) => meaning === 'frame' && frame < 10)
    .slice(0, 9)
  const notation = notationOf(rows.flatMap(({ cells }) => earlyFrames.map(({ index }) => cells[index] ?? '')))
  return { sheet, layout: wanted, obstacle, header, startsAfter, columns, sample, notation, carried, notes }
}
