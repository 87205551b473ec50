import { extensionOf, type FileTable } from '../../spreadsheets'
import { writeTable, writeWorkbook } from '../../spreadsheets/writing'
import type { Task } from '../../store'
import { readSettings } from '../settings'
import { journalOver } from './books'
import { paymentsToExport } from './lists'
import { moneyOn, type DayMoney } from './money'
import { currencyOn, daysIn, readReport } from './report'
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
    return writeTable(
      path,
      paymentsTable(paymentsToExport(store, daysIn(store, range)), decimals, readSettings(store)),
    )
  }
  const money = new Map<string, DayMoney>()
  const readOnce = (_: unknown, day: string): DayMoney => {
    const found = money.get(day) ?? moneyOn(store, day)
    money.set(day, found)
    return found
  }
  const report = readReport(store, range, nowMs, readOnce)
  const decimals = report.currency?.decimals ?? 2
  if (of === 'days') return writeTable(path, daysTable(report.days, decimals))
  const tables = bookTables(report, journalOver(store, range, readOnce), decimals)
  if (of === 'journal') writeTable(path, tables.at(-1) as FileTable)
  else if (extensionOf(path) === 'xlsx') writeWorkbook(path, tables)
  else writeTable(path, stacked(tables))
}
