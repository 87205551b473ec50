import Papa from 'papaparse'
import type { Cell, FileTable } from './table'

/** A spreadsheet runs text that starts with one of these. The reader takes the apostrophe off again. */
const formulaStart = /^['\s]*[=+@-]/

function field(cell: Cell): string | number {
  if (typeof cell === 'string') return formulaStart.test(cell) ? `'${cell}` : cell
  return typeof cell === 'number' ? cell : (cell?.day ?? '')
}

/** Where the list separator is a semicolon, an unquoted one would start a new cell, and so a formula. */
const needsQuotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value)

const records = (rows: readonly (readonly Cell[])[]): string =>
  `${Papa.unparse(
    rows.map((cells) => cells.map(field)),
    { quotes: needsQuotes },
  )}\r\n`

/** Papa Parse sets itself up afresh for each call, which costs more than a row does. */
const rowsAtOnce = 200

/** CSV as Excel wants it: UTF-8 with a byte-order mark, and CRLF. */
export function* csvOf({ columns, rows }: FileTable): Generator<string> {
  yield `\ufeff${records([columns.map(({ label }) => label)])}`
  const batch: (readonly Cell[])[] = []
  for (const row of rows) if (batch.push(row) === rowsAtOnce) yield records(batch.splice(0))
  if (batch.length > 0) yield records(batch)
}
