import type { Format } from '../../../scoring'
import { headOf, maxColumns, type Row, type Sheet } from '../../../spreadsheets/reading'
import { datesWithin } from './dates'
import { notationOf, type Notation } from './games/frames'
import { couldBeGames, layoutOf, type Layout } from './layout'
import { rowReaderFor } from './rows/body'
import type { Given, Mend } from './rows/draft'
import { surroundingsOf, type Surroundings } from './rows/surroundings'
import { having, nameOf, scoreColumns, type Column } from './tables/column'
import { columnsOf, type Findings } from './tables/columns'
import { contentsOf } from './tables/contents'
import { headerOf } from './tables/finding'
import { headerFrom, laterHeader, type Header } from './tables/header-row'
import { suggestionFor } from './tables/labels'
import type { Meaning } from './tables/meanings'
import { reshaped } from './tables/reshaping'
import { summaryWording } from './words'

/** What someone has said about a sheet, in place of what would be worked out. */
export interface SheetChoice extends Given {
  readonly layout?: Layout
  readonly meanings?: readonly Meaning[]
  readonly mends?: readonly Mend[]
}

/** How one sheet is to be read, worked out from its opening rows. */
export interface Plan {
  readonly sheet: Sheet
  readonly layout: Layout
  /** Why it is skipped. */
  readonly obstacle: string | null
  /** The columns that looked like scores, if it is skipped because their numbers are not games. */
  readonly doubted: readonly Column[]
  readonly header: Header | null
  /** The number of the last row that is not data. */
  readonly startsAfter: number
  readonly columns: readonly Column[]
  readonly sample: readonly Row[]
  readonly notation: Notation | null
  readonly surroundings: Surroundings
  /** A column of text that is passed over, though the games have no names. */
  readonly possibleNames: string | null
  /** What was assumed, so that no guess is silent. */
  readonly notes: readonly string[]
}

interface Table extends Findings {
  readonly header: Header | null
  readonly title: readonly Row[]
  readonly rows: readonly Row[]
  /** Where the header comes again. */
  readonly repeats: readonly Row[]
  /** The rows from the next header on, if one with other columns follows. */
  readonly rest: readonly Row[]
  /** Its rows are records that stand alone, as JSON's do, so a blank never means “as above”. */
  readonly isRecords: boolean
}

/** The first table among these rows: its title, its header, and what its columns mean. */
function tableIn(sheet: Sheet, format: Format, head: readonly Row[]): Table {
  const header = sheet.labels ? headerFrom([], sheet.labels) : headerOf(format, head)
  const title = head.filter(({ number }) => number < (header?.rows[0]?.number ?? 0))
  const below = head.filter(({ number }) => number > (header?.rows.at(-1)?.number ?? 0))
  const headers = below.map((row) => header && laterHeader(header, row))
  const end = headers.includes('different') ? headers.indexOf('different') : below.length
  const rows = below.filter((_, at) => !headers[at])
  const isSummary = ({ cells }: Row): boolean =>
    cells.filter(Boolean).some((cell, at) => at < 2 && summaryWording(cell) === 'sure')
  // The row above the next header is that table's title, if it has no numbers in it.
  const isTitled = end < below.length && !below[end - 1]?.cells.some((cell) => /^\d+$/.test(cell))
  const next = isTitled ? Math.max(0, end - 1) : end
  const sound = below.slice(0, next).filter((row, at) => !headers[at] && !row.flaw)
  const games = sound.filter((row) => !isSummary(row))
  const titles = [sheet.name, ...title.flatMap(({ cells }) => cells)]
  const findings = columnsOf(format, header, title.at(-1), games.length > 0 ? games : sound, titles)
  const repeats = below.filter((_, at) => headers[at] === 'same')
  return { ...findings, header, title, rows, repeats, rest: below.slice(next), isRecords: !!sheet.labels }
}

const hasScores = ({ columns }: Table): boolean => scoreColumns(columns).length > 0

/** The first table that holds games, since a summary may stand above it. */
function findTable(sheet: Sheet, format: Format, head: readonly Row[]): Table {
  const first = tableIn(sheet, format, head)
  let table = first
  for (let tries = 0; tries < 3 && table.rest.length > 0 && !hasScores(table); tries++)
    table = tableIn(sheet, format, table.rest)
  if (table === first || !hasScores(table)) return first
  table.notes.unshift(
    `The rows above row ${table.header?.rows[0]?.number} were left out: they hold no single games.`,
  )
  return table
}

/** The table with the meanings that someone has given its columns. */
function asChosen(table: Table, meanings: readonly Meaning[]): Table {
  const columns = table.columns.map((column): Column => {
    const meaning = meanings[column.index] ?? 'ignore'
    if (meaning !== 'bowlerScore')
      return { ...column, meaning, heading: column.heading?.date ? column.heading : undefined }
    const own = { group: maxColumns + column.index, heading: { bowler: column.label } }
    return { ...column, meaning: 'total', ...(!column.heading?.bowler && own) }
  })
  return { ...table, columns, doubt: null, notes: [] }
}

/** A column's meaning as it is offered to be changed. */
export const shownMeaning = ({ meaning, heading }: Column): Meaning =>
  meaning === 'total' && heading?.bowler ? 'bowlerScore' : meaning

function obstacleToTable({ header, columns, rows, doubt }: Table): string | null {
  if (rows.length === 0) return header ? 'There is a header, but no games under it.' : 'It is empty.'
  const hasFrameNumbers = header?.suggestions.some((each) => each?.meaning === 'frameNumber')
  if (hasFrameNumbers && columns.every(({ frame }) => !frame) && rows.length > 1)
    return 'It has a row for each frame, but no column of balls. Label them Ball 1 and Ball 2, or Pins.'
  if (scoreColumns(columns).length > 0) return null
  const labels = columns.flatMap(({ label }) => label || []).slice(0, 8)
  const listed = labels.length > 0 ? ` (the columns are ${labels.join(', ').slice(0, 200)})` : ''
  return (
    doubt ?? `No column holds balls, frames or scores${listed}. Label one Score, Balls, Game 1 or Frame 1.`
  )
}

/** A ball or a frame a line, each of which would be read as a game that had only just begun. */
const areScraps = (texts: readonly string[]): boolean =>
  texts.length >= 10 && texts.every((text) => /^([\dXF/-]{1,2}[\s,;]*){1,3}$/i.test(text))

function notesOn(table: Table, layout: Layout, sample: readonly Row[]): string[] {
  const [first, last] = [table.title[0]?.number, table.title.at(-1)?.number]
  return [
    first !== last && `Rows ${first} to ${last}, above the header, were taken as a title.`,
    ...(layout === 'table' ? table.notes : []),
    layout === 'table' &&
      sample.some(({ farCells }) => farCells?.length) &&
      `Only the first ${maxColumns} columns were read.`,
    layout === 'lines' &&
      areScraps(sample.map(({ cells: [text = ''] }) => text)) &&
      'No line holds more than a frame. To read one run of balls, use lanedesk score --stream.',
  ].filter((note) => typeof note === 'string')
}

/** A header's first cell may be no label but a date over names, or a name over dates. */
function cornersOf({ header, repeats, columns: [first] }: Table): Row[] {
  const row = header?.rows.at(-1)
  if (!row || !first || header?.suggestions[0]) return []
  const isCaption =
    first.meaning === 'bowler' ||
    (first.meaning === 'date' &&
      /^\p{Lu}/u.test(first.label) &&
      header?.known === header?.labels.slice(1).length)
  return isCaption ? [row, ...repeats].map(({ number, cells }) => ({ number, cells: cells.slice(0, 1) })) : []
}

function planTable(sheet: Sheet, format: Format, table: Table, choice: SheetChoice): Plan {
  const { header, columns, rows, doubt } = table
  const startsAfter = header?.rows.at(-1)?.number ?? 0
  // Numbers that were doubted as a table must not get through as lines.
  const isTable = choice.meanings || (doubt && (header || having(columns, 'bowler', 'date').length > 0))
  const layout = choice.layout ?? (isTable ? 'table' : layoutOf(format, sheet, header, columns, rows))
  const lines = layout === 'lines' ? headOf(sheet.lines()) : []
  const sample = layout === 'lines' ? lines.filter(({ number }) => number > startsAfter) : rows

  function obstacle(): string | null {
    if (sheet.isHidden && !choice.layout) return 'It is hidden.'
    if (layout === 'skip') return 'It was not chosen.'
    if (layout === 'table' || sample.length === 0) return obstacleToTable({ ...table, rows: sample })
    return couldBeGames(format, lines) ? null : 'It holds no counts, marks or scores.'
  }

  const earlyFrames = having(columns, 'frame')
    .filter(({ frame = 1 }) => frame < 10)
    .slice(0, 9)
  const notation = notationOf(rows.flatMap(({ cells }) => earlyFrames.map(({ index }) => cells[index] ?? '')))
  const reading = { sheet, layout, header, columns, sample, notation }
  const title = [...table.title, ...cornersOf(table)]
  const own = sample.filter(({ number }) => number < (table.rest[0]?.number ?? Infinity))
  const scene = { sheet, layout, title, sample: own, isRecords: table.isRecords, bowler: choice.bowler }
  const surroundings = surroundingsOf(scene, rowReaderFor(reading, format, null))
  const text =
    layout === 'table' &&
    surroundings.bowler.from === 'none' &&
    having(columns, 'ignore').find(({ index }) => contentsOf(format, rows, index).suit('bowler'))
  const possibleNames = text
    ? `The games have no names, and the text in ${text.label ? 'the column ' : ''}${nameOf(text)} was passed over.`
    : null
  const reason = obstacle()
  const doubted = doubt && reason === doubt ? table.claimed : []
  const notes = notesOn(table, layout, sample)
  return { ...reading, obstacle: reason, doubted, startsAfter, surroundings, possibleNames, notes }
}

/**
 * The same plan, with the dates passed over that were only found by looking: in captions, above labels,
 * and with `columnsToo` in a column that is not labelled as one of dates.
 */
export function withoutFoundDates(plan: Plan, columnsToo: boolean): Plan {
  const columns = plan.columns.map((column): Column => {
    const { meaning, label, heading } = column
    if (heading?.date && datesWithin(label).length === 0) return { ...column, heading: undefined }
    const suggestion = suggestionFor(label)
    const isSaid = suggestion?.meaning === 'date' && !suggestion.isDoubtful
    return columnsToo && meaning === 'date' && label && !isSaid ? { ...column, meaning: 'ignore' } : column
  })
  const isChanged =
    plan.surroundings.date.from === 'captions' || columns.some((column, at) => column !== plan.columns[at])
  if (!isChanged) return plan
  const notes = [...plan.notes, 'Its dates are in doubt, so the games were read without them.']
  return { ...plan, columns, notes, surroundings: { ...plan.surroundings, date: { from: 'unused' } } }
}

/** Finds the table, then its shape and its columns' meanings, and then where its names and dates are. */
export function planSheet(written: Sheet, format: Format, choice: SheetChoice = {}): Plan {
  let table = findTable(written, format, headOf(written.rows()))
  const [sheet = written, note] = (choice.layout !== 'lines' && reshaped(written, format, table)) || []
  if (note) {
    table = {
      ...tableIn(sheet, format, headOf(sheet.rows())),
      title: table.title,
      isRecords: table.isRecords,
    }
    table.notes.unshift(note)
  }
  return planTable(sheet, format, choice.meanings ? asChosen(table, choice.meanings) : table, choice)
}
