import { maxNameLength } from '../../../../shared/names'
import type { Format } from '../../../scoring'
import { formatNamed } from './tables/contents'
import { readDate, readTime, type DateCell, type DateOrder } from './dates'
import { laterHeader } from './tables/header-row'
import type { Meaning } from './tables/labels'
import { mightHoldDate, partLine, readLine } from './games/line'
import { isFault, quoted, type Fault, type Outcome, type Place, type Result } from './outcome'
import type { Plan } from './plan'
import { serialText, type Row } from '../../../spreadsheets/reading'
import { tableReader } from './tables/table'
import { isNothing, wholeNumber } from './games/totals'

/** One row's games, with what it says about them still as text. */
interface Draft {
  readonly name: string
  readonly date: string
  readonly time?: string
  readonly lane?: string
  readonly format: Format
  readonly results: readonly (Result | Fault)[]
}

function* dataRows(
  { sheet, layout, startsAfter, header }: Plan,
  isWanted?: (line: string) => boolean,
): Generator<Row> {
  let flaw: string | undefined
  for (const row of layout === 'lines' ? sheet.lines(isWanted) : sheet.rows()) {
    if (row.number <= startsAfter) continue
    const again = layout === 'table' && header ? laterHeader(header, row) : null
    if (again === 'different')
      flaw = `The header in row ${row.number} has other columns than the first. Save that part as a file of its own.`
    if (again === 'same') flaw = undefined
    else yield flaw ? { ...row, cells: [], flaw } : row
  }
}

const indexOf = ({ columns }: Plan, wanted: Meaning): number =>
  columns.findIndex(({ meaning }) => meaning === wanted)

/** Every date in the sheet, as written. */
export function* datesOf(plan: Plan, format: Format): Generator<DateCell> {
  const column = indexOf(plan, 'date')
  if (plan.layout === 'table' && column < 0) return
  for (const { number, cells } of dataRows(plan, mightHoldDate)) {
    const text = plan.layout === 'table' ? cells[column] : partLine(format, cells[0] ?? '').date
    if (text) yield { row: number, text }
  }
}

const summaryLabel =
  /^((team|grand|sub|scratch|series|season|league|game|week|weekly)[ -]?)?(totals?|averages?|avg|sum|summe|gesamt|handicap|hdcp|hcp|high|mean)( (pins|game|score|with .*|w\/.*))?[:.]?$/i

/** The apostrophe that keeps a spreadsheet from running a name in a CSV as a formula. */
const formulaGuard = /^'(?=['\s]*[=+@-])/

const notAGame = (message: string): Fault => ({ code: 'not-a-game', message })

function summaryFault(labels: readonly string[]): Fault | null {
  const label = labels.find((each) => summaryLabel.test(each))
  return label ? notAGame(`${quoted(label)} sums up other rows, and is not a game.`) : null
}

function lineDrafter(format: Format): (row: Row) => Draft | Fault {
  return ({ cells: [text = ''] }) => {
    const parts = partLine(format, text)
    const results = readLine(format, parts)
    const hasBalls = results.some((result) => !isFault(result) && result.game)
    return (
      (!hasBalls && summaryFault([parts.name])) || { name: parts.name, date: parts.date, format, results }
    )
  }
}

function tableDrafter(plan: Plan, usualFormat: Format, order: DateOrder | null): (row: Row) => Draft | Fault {
  const gamesIn = tableReader(plan, order)
  const fields = ['bowler', 'firstName', 'lastName', 'date', 'time', 'lane', 'format'] as const
  const indexes = fields.map((meaning) => indexOf(plan, meaning))
  const width =
    plan.sheet.isDelimited && plan.header
      ? Math.max(plan.header.suggestions.length, plan.header.labels.length)
      : Infinity
  const above = new Map<number, string>()
  let previousTotal: number | undefined

  return ({ cells, flaw }) => {
    if (flaw) return { code: 'invalid-row', message: flaw }
    const isSpilled = cells.length > width && cells.slice(width).some(Boolean)
    const endsInBalls = plan.columns[width - 1]?.meaning === 'marks'
    if (isSpilled && !endsInBalls) {
      return {
        code: 'invalid-row',
        message: `It has ${cells.length} cells, but the header has ${width}. Put quotes around a name that holds the separator.`,
      }
    }
    const own = indexes.map((index) => cells[index] ?? '')
    const [bowler, first, last, date = '', time, lane, formatName] = indexes.map(
      (index) => cells[index] || (above.get(index) ?? ''),
    )
    const format = formatName ? formatNamed(formatName) : usualFormat
    const results = format
      ? gamesIn(format, isSpilled ? [...cells.slice(0, width - 1), cells.slice(width - 1).join(' ')] : cells)
      : []
    const [result] = results
    const isOneWithBalls = results.length === 1 && result && !isFault(result) && result.game !== null
    // A row that names its format comes from an export, where a bowler may be called anything.
    const summary =
      !isOneWithBalls && !formatName && summaryFault([cells.find(Boolean) ?? '', own[0] ?? '', own[3] ?? ''])
    if (summary) return summary
    if (!format)
      return {
        code: 'invalid-format',
        message: `${quoted(formatName ?? '')} is not a format that Lanedesk knows.`,
      }
    if (!result) return notAGame('It has no balls and no score.')
    const repeatsTotal =
      !isFault(result) && !result.game && result.total === previousTotal && !own.some(Boolean)
    previousTotal = isOneWithBalls && plan.notation ? result.total : undefined
    if (repeatsTotal) return notAGame('It holds the running totals of the game above.')
    for (const { index } of plan.carried) above.set(index, cells[index] || (above.get(index) ?? ''))
    const name = bowler || `${first} ${last}`
    return {
      name: plan.sheet.isDelimited ? name.replace(formulaGuard, '') : name,
      date,
      time,
      lane,
      format,
      results,
    }
  }
}

function outcomesOf(place: Place, draft: Draft, order: DateOrder | null): Outcome[] {
  const bowler = (draft.name && draft.name.replace(/\s+/g, ' ').trim()) || null
  if (bowler && bowler.length > maxNameLength && [...bowler].length > maxNameLength) {
    const message = `The name ${quoted(bowler)} is longer than the limit of ${maxNameLength} characters.`
    return [{ ...place, code: 'invalid-name', message }]
  }
  const moment = isNothing(draft.date) ? null : readDate(draft.date, order)
  if (moment && isFault(moment)) return [{ ...place, ...moment }]
  const time = draft.time && (/^0\.\d+$/.test(draft.time) ? serialText(Number(draft.time)) : draft.time)
  const minuteOfDay = (time ? readTime(time) : null) ?? moment?.minuteOfDay ?? null
  const lane = draft.lane && /^[1-9]\d{0,2}$/.test(wholeNumber(draft.lane)) ? Number(draft.lane) : null
  const { row, worksheet } = place
  const { format } = draft
  const date = moment?.date ?? null
  return draft.results.map((result) =>
    isFault(result)
      ? { ...place, ...result }
      : { row, worksheet, bowler, date, minuteOfDay, lane, format, game: result.game, total: result.total },
  )
}

/** At least one outcome for every row of the sheet below its header. */
export function* readSheet(
  plan: Plan,
  format: Format,
  order: DateOrder | null,
  worksheet?: string,
): Generator<Outcome> {
  const draftOf = plan.layout === 'lines' ? lineDrafter(format) : tableDrafter(plan, format, order)
  for (const row of dataRows(plan)) {
    const place = worksheet ? { row: row.number, worksheet } : { row: row.number }
    const draft = draftOf(row)
    if (isFault(draft)) yield { ...place, ...draft }
    else for (const outcome of outcomesOf(place, draft, order)) yield outcome
  }
}
