import type { Format } from '../../../../scoring'
import { holdsScores, type Column } from './columns'
import { contentsOf } from './contents'
import { isDate } from '../dates'
import { suggestionFor } from './labels'
import {
  maxColumns,
  rearranged,
  type Rearranged,
  type Row,
  type Sheet,
} from '../../../../spreadsheets/reading'
import { isNothing } from '../games/totals'

const holdGames = (format: Format, rows: readonly Row[], index: number): boolean => {
  const cells = rows.map((row) => row.cells[index] ?? '')
  const contents = contentsOf(format, cells)
  return contents.suit('total') || contents.suit('marks')
}

/** A row for each filled cell of the `across` columns: the cell at `side`, its column's label, and itself. */
function* cellByCell(rows: Iterable<Row>, top: Row, across: readonly number[], side: number): Generator<Row> {
  for (const row of rows) {
    if (row.number <= top.number || row.cells.join() === top.cells.join()) continue
    const { number, cells, flaw } = row
    const filled = across.filter((index) => !isNothing(cells[index] ?? ''))
    const beside = cells[side] ?? ''
    if (flaw || filled.length === 0) yield { number, cells: [beside], flaw }
    else for (const at of filled) yield { number, cells: [beside, top.cells[at] ?? '', cells[at] ?? ''] }
  }
}

/** A table with a bowler a row and a date over each column, as a game a row. */
export function datesAcross(
  sheet: Sheet,
  format: Format,
  head: readonly Row[],
  headerEnd: number,
): Rearranged | null {
  const isWritten = (cell: string): boolean => /\d\D/.test(cell) && isDate(cell)
  const dated = head.slice(0, 5).find(({ cells }) => cells.filter(isWritten).length > 1)
  // Above a header, dates are a title's.
  if (!dated || dated.number < headerEnd) return null
  // A date that is merged over a night's games leaves the labels after it blank.
  const width = Math.min(maxColumns, Math.max(...head.map(({ cells }) => cells.length)))
  const cells = Array.from({ length: width }, (_, at) => dated.cells.slice(0, at + 1).findLast(Boolean) ?? '')
  const top = { ...dated, cells }
  const rows = head.filter(({ number }) => number > top.number)
  const across = top.cells.flatMap((cell, index) => (isWritten(cell) ? [index] : []))
  const labelled = top.cells.findIndex((cell) => suggestionFor(cell)?.meaning === 'bowler')
  const side = Math.max(0, labelled)
  if (across.includes(side) || across.filter((index) => holdGames(format, rows, index)).length < 2)
    return null
  return {
    sheet: rearranged(sheet, ['Bowler', 'Date', 'Score'], () => cellByCell(sheet.rows(), top, across, side)),
    note: `The labels in row ${top.number} were taken as the games’ dates.`,
  }
}

/** A table with a day or a game a row and a bowler over each column, as a game a row. */
export function bowlersAcross(
  sheet: Sheet,
  format: Format,
  top: Row,
  columns: readonly Column[],
  rows: readonly Row[],
): Rearranged | null {
  const isUnknown = ({ label }: Column): boolean => /^\D+$/.test(label) && !suggestionFor(label)
  const known = columns.filter((column) => !isUnknown(column))
  if (holdsScores(known) || known.some(({ meaning }) => /bowler|Name/.test(meaning))) return null
  const named = columns.filter(isUnknown)
  const isBlank = ({ index }: Column): boolean => rows.every(({ cells }) => isNothing(cells[index] ?? ''))
  const scored = named.filter(({ index }) => holdGames(format, rows, index))
  // A column of other words, such as the items on a price list, shows that the labels are not people.
  if (scored.length < 2 || !named.every((column) => scored.includes(column) || isBlank(column))) return null
  const across = named.map(({ index }) => index)
  const date = columns.findIndex(({ meaning }) => meaning === 'date')
  // With no dates, the first column is kept only to know a row of totals by.
  const side = date < 0 && !across.includes(0) ? 0 : date
  const labels = [date < 0 ? 'Notes' : 'Date', 'Bowler', 'Score']
  return {
    sheet: rearranged(sheet, labels, () => cellByCell(sheet.rows(), top, across, side)),
    note: `The labels in row ${top.number} were taken as bowlers’ names.`,
  }
}
