import type { DayFigures, Report } from '../../../main/features/day'
import { formatMoney, type Currency } from '../../../shared/money'
import { numberText } from '../../../shared/locale'
import { longDay, shortDay, timeOf } from '../../../shared/time'
import { centre } from '../../centre.svelte'
import { paymentLabel } from '../billing/bill-text'
import { partyName } from '../floor/party-name'
import type { TextTable } from './text-table'

export interface FigureGroup {
  readonly heading: string
  readonly figures: readonly (readonly [label: string, value: string])[]
  readonly endsInTotal?: boolean
}

/** Each row stands for the item of the report's `list` with the same index. */
export interface ReportTable extends TextTable {
  readonly list: 'openLanes' | 'unsettled' | 'days' | 'payments' | 'discounted'
}

export const hoursText = (hours: number): string => numberText(hours, { maximumFractionDigits: 1 })

export const rangeText = ({ from, to }: Report): string =>
  from === to ? longDay(from) : `${shortDay(from)} – ${shortDay(to)}`

export const drawerVerdict = (overCents: number): string =>
  overCents > 0 ? 'Over' : overCents < 0 ? 'Short' : 'Difference'

/** Whether money was taken, refunded or voided after the day was closed. */
export const hasChangedSinceClose = ({ close, cashCents, takingsCents }: DayFigures): boolean =>
  close !== null && (close.cashCents !== cashCents || close.takingsCents !== takingsCents)

const drawerOver = ({ close }: DayFigures): number | null =>
  close?.countedCents == null ? null : close.countedCents - close.floatCents - close.cashCents

/** `currency` is null in a centre that does not charge, which gets no figures about money. */
export function figureGroups({ totals, days, from, to }: Report, currency: Currency | null): FigureGroup[] {
  const bowling = [
    ['Visits', numberText(totals.visits)],
    ['Games scored', numberText(totals.games)],
    ['Lane hours', hoursText(totals.laneHours)],
  ] as const
  if (!currency) return [{ heading: 'Bowling', figures: bowling }]
  const amounts = (...figures: [string, number][]): [string, string][] =>
    figures.map(([label, cents]) => [label, formatMoney(cents, currency)])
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
  if (!close || close.countedCents === null) return groups
  const expectedCents = close.floatCents + close.cashCents
  const overCents = close.countedCents - expectedCents
  const drawer = amounts(
    ['Float', close.floatCents],
    ['Should hold', expectedCents],
    ['Counted', close.countedCents],
    [drawerVerdict(overCents), Math.abs(overCents)],
  )
  return [...groups, { heading: 'Cash drawer', endsInTotal: true, figures: drawer }]
}

const text = (...labels: string[]): TextTable['columns'] => labels.map((label) => ({ label }))
const numbers = (...labels: string[]): TextTable['columns'] =>
  labels.map((label) => ({ label, isNumber: true }))

/** What is still to be done, and the record. A table with no rows is left out. */
export function reportTables(
  report: Report,
  currency: Currency | null,
): Record<'pending' | 'record', ReportTable[]> {
  const isOneDay = report.from === report.to
  const money = (cents: number | null): string =>
    currency && cents !== null ? formatMoney(cents, currency) : ''
  const billTable = (
    list: 'unsettled' | 'discounted',
    heading: string,
    label: string,
    cents: number[],
  ): ReportTable => ({
    list,
    heading,
    columns: [...text('Bill', 'Party', 'Day'), ...numbers(label)],
    rows: report[list].map((bill, at) => [
      String(bill.visitId),
      partyName(bill.party),
      shortDay(bill.businessDay),
      money(cents[at] ?? 0),
    ]),
  })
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
        ? [day.cashCents, day.cardCents, day.otherCents, day.takingsCents, drawerOver(day)].map(money)
        : []),
    ]),
  }
  const payments: ReportTable = {
    list: 'payments',
    heading: isOneDay ? 'Payments' : 'Voids',
    columns: [...text(isOneDay ? 'Time' : 'Day', 'Bill', 'Party', 'Method'), ...numbers('Amount')],
    rows: report.payments.map((payment) => [
      isOneDay ? timeOf(centre, payment.atMs) : shortDay(payment.businessDay),
      String(payment.visitId ?? ''),
      partyName(payment.party),
      `${paymentLabel(payment)}${payment.voidReason === null ? '' : `, void: ${payment.voidReason}`}`,
      payment.voidReason === null ? money(payment.amountCents) : `void ${money(payment.amountCents)}`,
    ]),
  }
  const filled = (...tables: ReportTable[]): ReportTable[] => tables.filter(({ rows }) => rows.length > 0)
  return {
    pending: filled(
      openLanes,
      billTable(
        'unsettled',
        'Bills to settle',
        'Due',
        report.unsettled.map(({ dueCents }) => dueCents),
      ),
    ),
    record: filled(
      days,
      payments,
      billTable(
        'discounted',
        'Discounts',
        'Discount',
        report.discounted.map(({ discountedCents }) => discountedCents),
      ),
    ),
  }
}
