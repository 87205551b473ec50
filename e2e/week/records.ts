// What the desk wrote down, read with none of the product's code.
import { join } from 'node:path'
import Database from 'better-sqlite3'
import readWorkbook from 'read-excel-file/node'
import { sum } from '../friday/arithmetic'
import type { Desk } from '../support'

/** How many entries of each kind the journal has had since then, from the desk itself and from lane consoles. */
export function journalSince({ dataDir }: Desk, time: string) {
  const db = new Database(join(dataDir, 'lanedesk.sqlite'), { readonly: true })
  const counts = (source: string) =>
    Object.fromEntries(
      db
        .prepare(`SELECT kind, count(*) FROM journal WHERE atMs >= ? AND ${source} GROUP BY kind`)
        .raw()
        .all(Date.parse(time)),
    )
  try {
    return { desk: counts('deviceId IS NULL'), consoles: counts('deviceId IS NOT NULL') }
  } finally {
    db.close()
  }
}

/** The month's books: the rows of each sheet, by their headings. Numbers are in hundredths, and dates are days. */
export async function readBooks(path: string) {
  const plain = (cell) =>
    cell instanceof Date
      ? cell.toISOString().slice(0, 10)
      : typeof cell === 'string'
        ? cell
        : Math.round(cell * 100)
  return Object.fromEntries(
    (await readWorkbook(path)).map(({ sheet, data: [headings, ...rows] }) => [
      sheet,
      rows.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, plain(row[at])]))),
    ]),
  )
}

export const total = (rows, heading: string) => sum(rows.map((row) => row[heading]))

/** Debits less credits, over the accounts whose names begin so. */
export function balanceOf(journal, account = '') {
  const lines = journal.filter(({ Account }) => Account.startsWith(account))
  return total(lines, 'Debit') - total(lines, 'Credit')
}

/** One day of the books' journal, in the cash book's terms. */
export function dayIn(journal, day: string) {
  const lines = journal.filter(({ Day }) => Day === day)
  const debit = (account: string) => balanceOf(lines, account)
  // Subtracted, since -0 is not equal to 0.
  const credit = (account: string) => 0 - debit(account)
  return {
    cash: debit('Cash'),
    card: debit('Card'),
    sales: credit('Sales'),
    tax: credit('Tax'),
    held: credit('Held'),
  }
}
