import type { DayFigures, Report } from '../../../main/features/day'
import { drawerCents, drawerOverCents } from '../../../shared/drawer'
import { formatMoney } from '../../../shared/money'
import { numberText } from '../../../shared/locale'
import { longDay, shortDay, timeOf } from '../../../shared/time'
import { centre } from '../../centre.svelte'
import { paidFor, paymentLabel, rateText } from '../billing/bill-text'
import { lengthOf } from '../bookings/booking-text'
import { partyName } from '../floor/party-name'
import { withoutBlank, type TextTable } from './text-table'

export interface FigureGroup {
  readonly heading: string
  readonly figures: readonly (readonly [label: string, value: string])[]
  readonly endsInTotal?: boolean
}

/** Each row stands for the item of the report's `list` with the same index, if it has one. */
export interface ReportTable extends TextTable {
  readonly list: 'openLanes' | 'unsettled' | 'days' | 'payments' | 'discounted' | null
}

export const hoursText = (hours: number): string => numberText(hours, { maximumFractionDigits: 1 })

export const rangeText = ({ from, to }: Report): string =>
  from === to ? longDay(from) : `${shortDay(from)} – ${shortDay(to)}`

export const drawerVerdict = (overCents: number): string =>
  overCents > 0 ? 'Over' : overCents < 0 ? 'Short' : 'Difference'

/** Whether money was taken, refunded or voided after the day was closed. */
export const hasChangedSinceClose = ({ close, cashCents, takingsCents }: DayFigures): boolean =>
  close !== null && (close.cashCents !== cashCents || close.takingsCents !== takingsCents)

/** A centre that does not charge gets no figures about money. */
export function figureGroups({ totals, days, from, to, currency }: Report): FigureGroup[] {
  const bowling = [
    ['Visits', numberText(totals.visits)],
    ['Games scored', numberText(totals.games)],
    ['Lane hours', hoursText(totals.laneHours)],
  ] as const
  if (!currency) return [{ heading: 'Bowling', figures: bowling }]
  const amounts = (...figures: [string, number][]): [string, string][] =>
    figures.map(([label, cents]) => [label, formatMoney(cents, currency)])
  const ifAny = (label: string, cents: number): [string, number][] => (cents === 0 ? [] : [[label, cents]])
  const groups: FigureGroup[] = [
    { heading: 'Bowling', figures: [...bowling, ['Pairs of shoes', numberText(totals.shoes)]] },
    {
      heading: 'Bills',
      figures: amounts(
        ['Billed', totals.billedCents],
        ['Tax in that', totals.taxCents],
        ['Discounts', totals.discountedCents],
        ['Unpaid', totals.unpaidCents],
        ['Voids', totals.voidedCents],
        ...ifAny('Refunds', totals.refundedCents),
        ...ifAny('Paid by gift card', totals.giftCents),
      ),
    },
    {
      heading: 'Takings',
      endsInTotal: true,
      figures: amounts(
        ['Cash', totals.cashCents],
        ['Card', totals.cardCents],
        ['Other', totals.otherCents],
        ['Total', totals.takingsCents],
      ),
    },
  ]
  const close = from === to ? days[0]?.close : null
  const moved = [...ifAny('Paid in', totals.paidInCents), ...ifAny('Paid out', totals.paidOutCents)]
  if (!close || close.countedCents === null)
    return moved.length > 0 ? [...groups, { heading: 'Cash drawer', figures: amounts(...moved) }] : groups
  const overCents = close.countedCents - close.expectedCents
  const drawer = amounts(
    ['Float', close.floatCents],
    ...moved,
    ...ifAny('Since the count', drawerCents(totals, close.floatCents) - close.expectedCents),
    ['Should hold', close.expectedCents],
    ['Counted', close.countedCents],
    [drawerVerdict(overCents), Math.abs(overCents)],
  )
  return [...groups, { heading: 'Cash drawer', endsInTotal: true, figures: drawer }]
}

const text = (...labels: string[]): TextTable['columns'] => labels.map((label) => ({ label }))
const numbers = (...labels: string[]): TextTable['columns'] =>
  labels.map((label) => ({ label, isNumber: true }))

/** They are blank in a centre without accounts. */
const staffColumns = ['By', 'Given by', 'Approved by']

/** What is still to be done, and the record. A table with no rows is left out. */
export function reportTables(report: Report): Record<'pending' | 'record', ReportTable[]> {
  const { currency } = report
  const isOneDay = report.from === report.to
  const money = (cents: number | null): string =>
    currency && cents !== null ? formatMoney(cents, currency) : ''
  const unsettled: ReportTable = {
    list: 'unsettled',
    heading: 'Bills to settle',
    columns: [...text('Bill', 'Party', 'Day'), ...numbers('Due')],
    rows: report.unsettled.map((bill) => [
      String(bill.visitId),
      partyName(bill.party),
      shortDay(bill.businessDay),
      money(bill.dueCents),
    ]),
  }
  const discounted: ReportTable = {
    list: 'discounted',
    heading: 'Discounts',
    columns: [...text('Bill', 'Party', 'Given by', 'Approved by'), ...numbers('Discount')],
    rows: report.discounted.map(({ visitId, party, by, approvedBy, discountedCents }) => [
      String(visitId ?? ''),
      visitId ? partyName(party) : 'Counter',
      by ?? '',
      approvedBy ?? '',
      money(discountedCents),
    ]),
  }
  const sold = ({ netCents, taxCents }: { netCents: number; taxCents: number }): string[] =>
    [netCents, taxCents, netCents + taxCents].map(money)
  const soldColumns = numbers('Sales', 'Tax', 'With tax')
  const allSales = [
    'All',
    ...sold({ netCents: report.totals.salesCents, taxCents: report.totals.salesTaxCents }),
  ]
  const books: ReportTable[] = [
    {
      heading: 'Sales by department',
      columns: [...text('Department'), ...soldColumns],
      endsInTotal: report.departments.length > 1,
      rows: [
        ...report.departments.map((row) => [row.department, ...sold(row)]),
        ...(report.departments.length > 1 ? [allSales] : []),
      ],
    },
    {
      heading: 'Tax by rate',
      columns: [...text('Rate'), ...soldColumns],
      rows: report.taxes.some(({ taxRate }) => taxRate > 0)
        ? report.taxes.map((row) => [row.taxRate ? rateText(row.taxRate) : 'None', ...sold(row)])
        : [],
    },
    {
      heading: 'Money held for others',
      columns: [...text('Fund'), ...numbers('At the start', 'In', 'Out', 'At the end')],
      rows: report.held.map((row) => [
        row.name,
        ...[row.openingCents, row.inCents, row.outCents, row.closingCents].map(money),
      ]),
    },
    {
      heading: 'Sales by item',
      columns: [...text('Item', 'Department'), ...numbers('Quantity'), ...soldColumns],
      rows: report.items.map((row) => [
        row.label,
        row.department,
        row.kind === 'time' && row.quantity > 0 ? lengthOf(row.quantity) : numberText(row.quantity),
        ...sold(row),
      ]),
    },
  ].map((table) => ({ ...table, list: null }))
  const openLanes: ReportTable = {
    list: 'openLanes',
    heading: 'Lanes still open',
    columns: [{ label: 'Lane', percent: 10 }, ...text('Party')],
    rows: report.openLanes.map(({ lane, party }) => [String(lane), partyName(party)]),
  }
  const days: ReportTable = {
    list: 'days',
    heading: 'Day by day',
    columns: [
      ...text('Day'),
      ...numbers(
        'Games',
        'Lane hours',
        ...(currency ? ['Cash', 'Card', 'Other', 'Takings', 'Over or short'] : []),
      ),
    ],
    rows: (isOneDay ? [] : report.days).map((day) => [
      shortDay(day.day),
      numberText(day.games),
      hoursText(day.laneHours),
      ...(currency
        ? [day.cashCents, day.cardCents, day.otherCents, day.takingsCents, drawerOverCents(day.close)].map(
            money,
          )
        : []),
    ]),
  }
  const payments: ReportTable = {
    list: 'payments',
    heading: isOneDay ? 'Payments' : 'Voids',
    columns: [
      ...text(isOneDay ? 'Time' : 'Day', 'Receipt', 'For', 'Method', 'By', 'Approved by'),
      ...numbers('Amount'),
    ],
    rows: report.payments.map((payment) => [
      isOneDay ? timeOf(centre, payment.atMs) : shortDay(payment.businessDay),
      String(payment.id),
      paidFor(payment),
      `${paymentLabel(payment)}${payment.voidReason === null ? '' : `, void: ${payment.voidReason}`}`,
      payment.by ?? '',
      payment.approvedBy ?? '',
      `${payment.voidReason === null ? '' : 'void '}${money(payment.paidCents)}`,
    ]),
  }
  const filled = (...tables: ReportTable[]): ReportTable[] =>
    tables.filter(({ rows }) => rows.length > 0).map((table) => withoutBlank(staffColumns, table))
  return { pending: filled(openLanes, unsettled), record: filled(...books, days, payments, discounted) }
}
