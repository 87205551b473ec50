import { inUnits } from '../../../shared/money'
import { clockText, minuteOfDay, type InZone } from '../../../shared/time'
import type { Cell, FileTable } from '../../spreadsheets'
import type { DayFigures, PaymentLine } from './report'

type Column<Row> = readonly [label: string, cell: (row: Row) => Cell, kind?: 'money' | 'hours']

function table<Row>(
  title: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  decimals: number,
): FileTable {
  return {
    title,
    columns: columns.map(([label, , kind]) => ({
      label,
      decimals: kind === 'hours' || (kind && decimals === 2) ? 2 : undefined,
    })),
    rows: rows.map((row) =>
      columns.map(([, cell, kind]) => {
        const value = cell(row)
        return kind === 'money' && typeof value === 'number' ? inUnits(value, { decimals }) : value
      }),
    ),
  }
}

const dayColumns: readonly Column<DayFigures>[] = [
  ['Day', ({ day }) => ({ day })],
  ['Visits', (day) => day.visits],
  ['Games', (day) => day.games],
  ['Lane hours', (day) => Math.round(day.laneHours * 100) / 100, 'hours'],
  ['Shoes', (day) => day.shoes],
  ['Billed', (day) => day.billedCents, 'money'],
  ['Discounts', (day) => day.discountedCents, 'money'],
  ['Tax', (day) => day.taxCents, 'money'],
  ['Unpaid', (day) => day.unpaidCents, 'money'],
  ['Cash', (day) => day.cashCents, 'money'],
  ['Card', (day) => day.cardCents, 'money'],
  ['Other', (day) => day.otherCents, 'money'],
  ['Takings', (day) => day.takingsCents, 'money'],
  ['Voided', (day) => day.voidedCents, 'money'],
  ['Float', ({ close }) => close?.floatCents ?? null, 'money'],
  ['Drawer count', ({ close }) => close?.countedCents ?? null, 'money'],
]

const paymentColumns = (centre: InZone): readonly Column<PaymentLine>[] => [
  ['Day', ({ businessDay }) => ({ day: businessDay })],
  ['Time', ({ atMs }) => clockText(minuteOfDay(centre, atMs))],
  ['Sheet', ({ visitId }) => visitId],
  ['Party', ({ party }) => party],
  ['For', ({ billId }) => (billId ? 'bill' : 'deposit')],
  ['Method', ({ method }) => method],
  ['Amount', ({ amountCents, voidReason }) => (voidReason === null ? amountCents : null), 'money'],
  ['Voided', ({ amountCents, voidReason }) => (voidReason === null ? null : amountCents), 'money'],
  ['Void reason', ({ voidReason }) => voidReason],
]

export const daysTable = (days: readonly DayFigures[], decimals: number): FileTable =>
  table('Days', dayColumns, days, decimals)

export const paymentsTable = (
  payments: readonly PaymentLine[],
  decimals: number,
  centre: InZone,
): FileTable => table('Payments', paymentColumns(centre), payments, decimals)
