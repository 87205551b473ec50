import type { Cell, FileTable } from './table'

/** A spreadsheet runs text that starts with one of these. The reader takes the apostrophe off again. */
const formulaStart = /^['\s]*[=+@-]/

/** Where the list separator is a semicolon, an unquoted one would start a new cell, and so a formula. */
const needsQuotes = /[",;\t\r\n\ufeff]|^ | $/

function field(cell: Cell): string | number {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : (cell?.day ?? '')
  const text = formulaStart.test(cell) ? `'${cell}` : cell
  return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

const record = (cells: readonly Cell[]): string => `${cells.map(field).join()}\r\n`

/** CSV as Excel wants it: UTF-8 with a byte-order mark, and CRLF. */
export function* csvOf({ columns, rows }: FileTable): Generator<string> {
  yield `\ufeff${record(columns.map(({ label }) => label))}`
  for (const row of rows) yield record(row)
}
