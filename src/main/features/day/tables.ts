import { drawerOverCents } from '../../../shared/drawer'
import { inUnits } from '../../../shared/money'
import { clockText, minuteOfDay, type InZone } from '../../../shared/time'
import type { Cell, FileTable } from '../../spreadsheets'
import type { JournalLine } from './books'
import type { ExportedPayment } from './lists'
import type { DayFigures, Report } from './report'

type Column<Row> = readonly [label: string, cell: (row: Row) => Cell, kind?: 'money' | 'hours']

const wide = ['Item', 'Account', 'Fund', 'Name', 'Note']

function table<Row>(
  title: string,
  columns: readonly Column<Row>[],
  rows: Iterable<Row>,
  decimals: number,
): FileTable {
  function* cells(): Generator<Cell[]> {
    for (const row of rows) {
      yield columns.map(([, cell, kind]) => {
        const value = cell(row)
        return kind === 'money' && typeof value === 'number' ? inUnits(value, { decimals }) : value
      })
    }
  }
  return {
    title,
    columns: columns.map(([label, , kind]) => ({
      label,
      width: wide.includes(label) ? 28 : undefined,
      decimals: kind === 'hours' || (kind && decimals === 2) ? 2 : undefined,
    })),
    rows: cells(),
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
  ['Sales', (day) => day.salesCents, 'money'],
  ['Change in money held', (day) => day.heldCents, 'money'],
  ['Paid in', (day) => day.paidInCents, 'money'],
  ['Paid out', (day) => day.paidOutCents, 'money'],
  ['Over or short', ({ close }) => drawerOverCents(close), 'money'],
]

const paymentColumns = (centre: InZone): readonly Column<ExportedPayment>[] => [
  ['Day', ({ businessDay }) => ({ day: businessDay })],
  ['Time', ({ atMs }) => clockText(minuteOfDay(centre, atMs))],
  ['Sheet', ({ visitId }) => visitId],
  ['Party', ({ party }) => party],
  ['For', ({ source }) => source],
  ['Method', ({ method, giftCents }) => method ?? (giftCents === 0 ? null : 'gift card')],
  ['Amount', ({ amountCents, voidReason }) => (voidReason === null ? amountCents : null), 'money'],
  [
    'Voided',
    (line) => (line.voidReason !== null ? line.paidCents : line.kind === 'void' ? -line.paidCents : null),
    'money',
  ],
  ['Void reason', ({ kind, note, voidReason }) => (kind === 'void' ? note : voidReason)],
  ['Receipt', ({ id }) => id],
  [
    'Gift card',
    ({ giftCents, voidReason }) => (voidReason === null && giftCents !== 0 ? giftCents : null),
    'money',
  ],
  ['By', ({ by }) => by],
  ['Note', ({ kind, note }) => (kind === 'void' ? null : note || null)],
]

export const daysTable = (days: readonly DayFigures[], decimals: number): FileTable =>
  table('Days', dayColumns, days, decimals)

/** Cash paid in and out is no payment, so it is left out and `Amount` adds up to the takings. */
export function paymentsTable(
  payments: Iterable<ExportedPayment>,
  decimals: number,
  centre: InZone,
): FileTable {
  function* takings(): Generator<ExportedPayment> {
    for (const payment of payments) if (payment.source !== 'drawer') yield payment
  }
  return table('Payments', paymentColumns(centre), takings(), decimals)
}

type Amounts = Report['departments' | 'items' | 'taxes'][number]

const salesColumns: readonly Column<Amounts>[] = [
  ['Discounts', ({ discountCents }) => discountCents, 'money'],
  ['Sales', ({ netCents }) => netCents, 'money'],
  ['Tax', ({ taxCents }) => taxCents, 'money'],
  ['With tax', ({ netCents, taxCents }) => netCents + taxCents, 'money'],
]

const journalColumns: readonly Column<JournalLine>[] = [
  ['Day', ({ day }) => ({ day })],
  ['Account', ({ account }) => account],
  ['Debit', ({ cents }) => (cents > 0 ? cents : null), 'money'],
  ['Credit', ({ cents }) => (cents < 0 ? -cents : null), 'money'],
]

/** What an accountant needs of a month, or of any range. */
export function bookTables(report: Report, journal: readonly JournalLine[], decimals: number): FileTable[] {
  const { departments, items, taxes, totals, held } = report
  const takings = [
    ['Cash', totals.cashCents],
    ['Card', totals.cardCents],
    ['Other', totals.otherCents],
  ] as const
  return [
    table('Departments', [['Department', (row) => row.department], ...salesColumns], departments, decimals),
    table(
      'Items',
      [
        ['Department', (row) => row.department],
        ['Item', ({ label, kind }) => (kind === 'time' ? `${label} (minutes)` : label)],
        ['Quantity', (row) => row.quantity],
        ...salesColumns,
      ],
      items,
      decimals,
    ),
    table('Tax', [['Rate, percent', (row) => row.taxRate / 1000], ...salesColumns.slice(1)], taxes, decimals),
    table(
      'Takings',
      [
        ['Method', ([name]) => name],
        ['Amount', ([, cents]) => cents, 'money'],
      ],
      takings,
      decimals,
    ),
    table(
      'Money held',
      [
        ['Fund', (row) => row.name],
        ['At the start', (row) => row.openingCents, 'money'],
        ['In', (row) => row.inCents, 'money'],
        ['Out', (row) => row.outCents, 'money'],
        ['At the end', (row) => row.closingCents, 'money'],
      ],
      held,
      decimals,
    ),
    table('Journal', journalColumns, journal, decimals),
  ]
}

/** A CSV file has one sheet, so each table stands under its title, with a blank row between. */
export function stacked(tables: readonly FileTable[]): FileTable {
  const [first, ...rest] = tables.flatMap(({ title, columns, rows }) => [
    [title],
    columns.map(({ label }) => label),
    ...rows,
    [],
  ])
  return { title: 'Books', columns: [{ label: String(first?.[0]) }], rows: rest.slice(0, -1) }
}
