import type { Format } from '../../../../scoring'
import type { Row } from '../../../../spreadsheets/reading'
import type { DateCell } from '../date-rules'
import type { DateOrder } from '../dates'
import { mightHoldDate, partLine } from '../games/line'
import { isFault, notAGame, type Fault } from '../outcome'
import type { Plan } from '../plan'
import { having, type Heading } from '../tables/column'
import { laterHeadings } from '../tables/groups'
import { laterHeader } from '../tables/header-row'
import { announcesSummary, summaryWording } from '../words'
import { captionOf, isCaption } from './captions'
import { createCarrier } from './carrier'
import { fields, type Draft, type Given, type Mend, type RowReader, type RowReading } from './draft'
import { createJudge, type Ruling } from './judge'
import { lineReader } from './line-row'
import { tableRowReader } from './table-row'

type Layout = Pick<Plan, 'sheet' | 'layout' | 'header' | 'columns' | 'notation' | 'sample'>

export const rowReaderFor = (plan: Layout, format: Format, order: DateOrder | null): RowReader =>
  plan.layout === 'lines' ? lineReader(format, plan.sample) : tableRowReader(plan, format, order)

interface BodyRow extends Row {
  /** The header over again, of which only the corner is kept, since that may be a caption. */
  readonly isHeader?: boolean
  /** New names or dates over the groups of columns. */
  readonly headings?: readonly Heading[]
}

function* bodyRows(
  { sheet, layout, startsAfter, header, columns, surroundings }: Plan,
  isWanted?: (line: string) => boolean,
): Generator<BodyRow> {
  const headingsIn = laterHeadings(layout === 'table' ? columns : [])
  const hasCorners = fields.some((field) => surroundings[field].title?.row === startsAfter)
  let flaw: string | undefined
  for (const row of layout === 'lines' ? sheet.lines(isWanted) : sheet.rows()) {
    if (row.number <= startsAfter) continue
    const headings = headingsIn(row)
    if (headings) {
      flaw = undefined
      yield { number: row.number, cells: [], headings }
      continue
    }
    const again = layout === 'table' && header ? laterHeader(header, row) : null
    if (again === 'different')
      flaw = `The header in row ${row.number} has other columns than the first. If that part holds games, save it as a file of its own.`
    if (again === 'same') {
      flaw = undefined
      yield { number: row.number, cells: row.cells.slice(0, hasCorners ? 1 : 0), isHeader: true }
    } else yield flaw ? { ...row, cells: [], flaw } : row
  }
}

/** Every date that the sheet's rows and headings have, as written. */
export function* datesOf(plan: Plan, format: Format): Generator<DateCell> {
  const { columns, layout, startsAfter, surroundings } = plan
  const { from, title } = surroundings.date
  const headed = layout === 'table' ? columns.flatMap(({ heading }) => heading?.date ?? []) : []
  for (const text of headed) yield { row: startsAfter, text }
  if (from === 'captions' && title) yield title
  const dated = having(columns, 'date')
  const hasCaptions = from === 'captions' || from === 'column'
  if (layout === 'table' && dated.length + headed.length === 0 && !hasCaptions) return
  const isWanted = hasCaptions ? undefined : mightHoldDate
  for (const { number: row, cells, headings = [] } of bodyRows(plan, isWanted)) {
    const [line = ''] = cells
    for (const { date } of headings) if (date) yield { row, text: date }
    if (row === title?.row) continue
    const isBare =
      hasCaptions && (layout === 'lines' ? isCaption(format, line) : cells.filter(Boolean).length <= 2)
    const caption = isBare ? captionOf(cells).date : undefined
    if (caption) yield { row, text: caption }
    else
      for (const text of layout === 'lines'
        ? [partLine(format, line).date]
        : dated.map(({ index }) => cells[index]))
        if (text) yield { row, text }
  }
}

export interface BodyChoices {
  /** Fields that someone has given, which a lone caption does not overrule. */
  readonly given: Given
  /** Someone has said of these rows whether they are a bowler's. */
  readonly mends: readonly Mend[]
}

interface BodyReading {
  readonly row: number
  readonly read: readonly Draft[] | Fault
  /** Why it may be no bowler's, though it is read as one. */
  readonly doubt?: string
}

const leftOutByHand = notAGame('You left it out of the rows to import.')

type Reading = ReturnType<RowReader>

/** Each row as it reads by itself, with the row directly under it. */
function* withNext(plan: Plan, readRow: RowReader): Generator<[BodyRow, Reading, next?: RowReading]> {
  let held: [BodyRow, Reading, RowReading?] | undefined
  for (const row of bodyRows(plan)) {
    const reading = row.isHeader || row.headings ? 'divider' : readRow(row)
    if (held?.[0].number === row.number - 1 && reading !== 'divider' && !isFault(reading)) held[2] = reading
    if (held) yield held
    held = [row, reading, undefined]
  }
  if (held) yield held
}

/** Each row below the header as its games or the reason that it has none. Only captions and rules are passed over. */
export function* readBody(
  plan: Plan,
  format: Format,
  order: DateOrder | null,
  { given, mends }: BodyChoices,
): Generator<BodyReading> {
  const leftOut = new Map(mends.map(({ row, isLeftOut }) => [row, isLeftOut === true]))
  const carrier = createCarrier(plan.surroundings, given)
  const judge = createJudge(plan, format)
  let previous = plan.startsAfter

  for (const [row, reading, next] of withNext(plan, rowReaderFor(plan, format, order))) {
    if (row.number > previous + 1) judge.part()
    previous = row.number
    if (row.isHeader || row.headings) {
      if (row.headings) carrier.takeHeadings(row.headings)
      else carrier.takeCaption(row, [])
      judge.beginSection()
      continue
    }
    if (reading === 'divider') judge.part()
    else if (isFault(reading)) yield { row: row.number, read: reading }
    else if (reading.isBare) {
      const [title = '', other] = row.cells.filter(Boolean)
      const hasFaults = reading.drafts.some(({ results }) => results.length > 0)
      const isSummary = reading.labels.some((label) => summaryWording(label) === 'sure')
      const isTitle = !other && announcesSummary(title) && !/^totals$/i.test(title)
      if (isTitle && row.number > (plan.sample[0]?.number ?? 0)) judge.beginSection(title)
      else if (!isSummary && carrier.takeCaption(row, reading.drafts)) {
        judge.beginSection()
        if (!hasFaults || !reading.drafts[0]?.bowler) continue
      } else if (!other && !reading.drafts[0]?.bowler) judge.part()
      yield { row: row.number, read: hasFaults || !reading.blank ? reading.drafts : reading.blank }
    } else {
      const { fault, doubt }: Ruling = leftOut.has(row.number)
        ? { fault: leftOut.get(row.number) ? leftOutByHand : undefined }
        : judge.rule(reading, row.cells, next)
      if (!fault) carrier.fillIn(reading.drafts)
      if (!fault) judge.accept(reading)
      const isBlank = reading.drafts.every(({ results }) => results.length === 0)
      const read = fault ?? (isBlank && reading.blank ? reading.blank : reading.drafts)
      yield { row: row.number, read, doubt }
    }
  }
}

/** The rows that the plan was made from, as they are read. */
export function* readOpening(plan: Plan, format: Format, choices: BodyChoices): Generator<BodyReading> {
  for (const reading of readBody(plan, format, null, choices)) {
    if (reading.row > (plan.sample.at(-1)?.number ?? 0)) return
    yield reading
  }
}
