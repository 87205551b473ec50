import { extensionOf, type FileTable } from '../../spreadsheets'
import { writeTable, writeWorkbook } from '../../spreadsheets/writing'
import type { Task } from '../../store'
import { readSettings } from '../settings'
import { journalOver } from './books'
import { paymentsIn } from './lists'
import { currencyOn, readReport } from './report'
import type { DayRange } from './rows'
import { bookTables, daysTable, paymentsTable, stacked } from './tables'

interface Input {
  readonly of: 'days' | 'payments' | 'books' | 'journal'
  readonly range: DayRange
  readonly path: string
  readonly nowMs: number
}

export default function exportDays({ of, range, path, nowMs }: Input, { store }: Task): void {
  if (of === 'payments') {
    const decimals = currencyOn(store, range.to)?.decimals ?? 2
    return writeTable(path, paymentsTable(paymentsIn(store, range), decimals, readSettings(store)))
  }
  const report = readReport(store, range, nowMs)
  const decimals = report.currency?.decimals ?? 2
  if (of === 'days') return writeTable(path, daysTable(report.days, decimals))
  const tables = bookTables(report, journalOver(store, range), decimals)
  if (of === 'journal') writeTable(path, tables.at(-1) as FileTable)
  else if (extensionOf(path) === 'xlsx') writeWorkbook(path, tables)
  else writeTable(path, stacked(tables))
}
