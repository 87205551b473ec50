import type { Cell, FileTable } from '../../spreadsheets'
import type { DayFigures, PaymentLine } from './report'

function minorDigits(currency: string): number {
  return (
    new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ?? 2
  )
}

type Column<Row> = readonly [label: string, cell: (row: Row) => Cell, kind?: 'money' | 'hours']

function table<Row>(
  title: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  currency: string,
): FileTable {
  const digits = minorDigits(currency)
  return {
    title,
    columns: columns.map(([label, , kind]) => ({
      label,
      decimals: kind === 'hours' || (kind && digits === 2) ? 2 : undefined,
    })),
    rows: rows.map((row) =>
      columns.map(([, cell, kind]) => {
        const value = cell(row)
        return kind === 'money' && typeof value === 'number' ? value / 10 ** digits : value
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

const paymentColumns: readonly Column<PaymentLine>[] = [
  ['Day', ({ businessDay }) => ({ day: businessDay })],
  ['Time', ({ atMs }) => new Date(atMs).toTimeString().slice(0, 5)],
  ['Sheet', ({ visitId }) => visitId],
  ['Party', ({ party }) => party],
  ['For', ({ billId }) => (billId ? 'bill' : 'deposit')],
  ['Method', ({ method }) => method],
  ['Amount', ({ amountCents, voidReason }) => (voidReason === null ? amountCents : null), 'money'],
  ['Voided', ({ amountCents, voidReason }) => (voidReason === null ? null : amountCents), 'money'],
  ['Void reason', ({ voidReason }) => voidReason],
]

export const daysTable = (days: readonly DayFigures[], currency: string): FileTable =>
  table('Days', dayColumns, days, currency)

export const paymentsTable = (payments: readonly PaymentLine[], currency: string): FileTable =>
  table('Payments', paymentColumns, payments, currency)
