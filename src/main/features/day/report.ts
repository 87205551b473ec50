import type { InZone } from '../../../shared/time'
import type { Store, Table } from '../../store'
import {
  readBill,
  sumPaid,
  visitNameIds,
  workingSpans,
  type Bill,
  type Method,
  type Payment,
} from '../billing'
import type { StayRow } from '../lanes'
import { readSettings } from '../settings'
import { laneHoursByHour } from './lane-use'

export interface DayRange {
  readonly from: string
  readonly to: string
}

export interface DayClose {
  readonly atMs: number
  readonly floatCents: number
  readonly countedCents: number | null
  readonly cashCents: number
  readonly takingsCents: number
}

export const dayClosesTable: Table<DayClose & { id: number; businessDay: string }> = { name: 'dayCloses' }

const figureNames = [
  'visits',
  'games',
  'laneHours',
  'shoes',
  'billedCents',
  'discountedCents',
  'taxCents',
  'unpaidCents',
  'cashCents',
  'cardCents',
  'otherCents',
  'takingsCents',
  'voidedCents',
] as const

export type Figures = Record<(typeof figureNames)[number], number>

export interface DayFigures extends Figures {
  readonly day: string
  readonly close: DayClose | null
}

export type BillSummary = Pick<
  Bill,
  'visitId' | 'party' | 'businessDay' | 'lanes' | 'discountedCents' | 'dueCents'
>

export interface PaymentLine extends Payment {
  readonly visitId: number | null
  readonly party: string | null
}

export interface Report extends DayRange {
  readonly totals: Figures
  /** Those on which anything happened. */
  readonly days: readonly DayFigures[]
  /** Lane hours in each hour of the clock, from midnight. */
  readonly byHour: readonly number[]
  readonly openLanes: readonly {
    readonly lane: number
    readonly party: string | null
    readonly visitId: number
  }[]
  /** Bills with money due, either way. */
  readonly unsettled: readonly BillSummary[]
  readonly discounted: readonly BillSummary[]
  /** Every payment of a single day. For a longer range, only the voids. */
  readonly payments: readonly PaymentLine[]
}

const sum = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0)

/** A year's bills are kept until the report is done, so each keeps only this much. */
function summary(bill: Bill): BillSummary {
  const { visitId, party, businessDay, lanes, discountedCents, dueCents } = bill
  return { visitId, party, businessDay, lanes, discountedCents, dueCents }
}

const lastClose = (store: Store, day: string): DayClose | null =>
  store.get<DayClose>('SELECT * FROM dayCloses WHERE businessDay = ? ORDER BY id DESC LIMIT 1', day) ?? null

export const paymentsIn = (store: Store, { from, to }: DayRange): PaymentLine[] =>
  store.all<PaymentLine>(
    `SELECT payments.*, visits.id AS visitId, text AS party FROM payments
     LEFT JOIN bills ON bills.id = billId LEFT JOIN bookings ON bookings.id = payments.bookingId
     LEFT JOIN visits ON visits.id = coalesce(bills.visitId, bookings.visitId)
     LEFT JOIN contacts ON contacts.id = contactId
     LEFT JOIN names ON names.id = coalesce(contacts.nameId, ${visitNameIds})
     WHERE payments.businessDay BETWEEN ? AND ? ORDER BY payments.id`,
    from,
    to,
  )

function readDay(store: Store, centre: InZone, day: string, nowMs: number) {
  const visits = store.all<{ id: number; games: number }>(
    `SELECT id, (SELECT count(*) FROM lines WHERE visitId = visits.id AND state <> 'blank' AND NOT hidden) AS games
     FROM visits WHERE businessDay = ?`,
    day,
  )
  const stays = store.all<StayRow>(
    `SELECT stays.* FROM visits JOIN squads ON visitId = visits.id JOIN stays ON squadId = squads.id
     WHERE businessDay = ?`,
    day,
  )
  const bills = visits.flatMap(({ id }) => readBill(store, centre, id, nowMs) ?? [])
  const payments = paymentsIn(store, { from: day, to: day })
  const byHour = laneHoursByHour(
    centre,
    stays.flatMap((stay) => workingSpans(store, stay, nowMs)),
  )
  const takenBy = (method: Method): number => sumPaid(payments.filter((payment) => payment.method === method))
  const figures: DayFigures = {
    day,
    close: lastClose(store, day),
    visits: visits.length,
    games: sum(visits, ({ games }) => games),
    laneHours: sum(byHour, (hours) => hours),
    shoes: sum(bills, ({ shoes }) => shoes),
    billedCents: sum(bills, ({ totalCents }) => totalCents),
    discountedCents: sum(bills, ({ discountedCents }) => discountedCents),
    taxCents: sum(bills, ({ taxCents }) => taxCents),
    unpaidCents: sum(bills, ({ dueCents }) => Math.max(0, dueCents)),
    cashCents: takenBy('cash'),
    cardCents: takenBy('card'),
    otherCents: takenBy('other'),
    takingsCents: sumPaid(payments),
    voidedCents: sum(payments, ({ amountCents, voidReason }) => (voidReason === null ? 0 : amountCents)),
  }
  return { figures, byHour, payments, bills: bills.map(summary) }
}

/** Bowling counts toward the day its visit began, and money toward the day it was taken. */
export function readReport(store: Store, { from, to }: DayRange, nowMs: number): Report {
  const centre = readSettings(store)
  const days = store
    .all<{ day: string }>(
      `SELECT businessDay AS day FROM visits WHERE businessDay BETWEEN @from AND @to
       UNION SELECT businessDay FROM payments WHERE businessDay BETWEEN @from AND @to
       UNION SELECT businessDay FROM dayCloses WHERE businessDay BETWEEN @from AND @to ORDER BY day`,
      { from, to },
    )
    .map(({ day }) => readDay(store, centre, day, nowMs))
  const bills = days.flatMap(({ bills }) => bills)
  return {
    from,
    to,
    totals: Object.fromEntries(
      figureNames.map((name) => [name, sum(days, ({ figures }) => figures[name])]),
    ) as Figures,
    days: days.map(({ figures }) => figures),
    byHour: Array.from({ length: 24 }, (_, hour) => sum(days, ({ byHour }) => byHour[hour] ?? 0)),
    openLanes: store.all(
      `SELECT lane, text AS party, visitId FROM stays JOIN squads ON squads.id = squadId
       JOIN visits ON visits.id = visitId LEFT JOIN names ON names.id = coalesce(teamNameId, ${visitNameIds})
       WHERE toMs IS NULL AND businessDay <= ? ORDER BY lane`,
      to,
    ),
    unsettled: bills.filter(({ dueCents }) => dueCents !== 0),
    discounted: bills.filter(({ discountedCents }) => discountedCents > 0),
    payments: days.flatMap(({ payments }) =>
      payments.filter(({ voidReason }) => from === to || voidReason !== null),
    ),
  }
}
