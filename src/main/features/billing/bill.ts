import { share } from '../../../shared/money'
import { instantOn, type InZone } from '../../../shared/time'
import type { Store, Table } from '../../store'
import type { StayRow, Visit } from '../lanes'
import { chargedGames } from './games'
import { chargedMinutes, laneTime, minuteStarts, timerOf } from './lane-time'
import { priceAt, readPriceList, type Price, type Rates } from './rates'
import { totalUp, type Discount, type Totals } from './totals'

export interface BillRow extends Discount {
  id: number
  visitId: number
  bookingId: number | null
  priceListId: number
  basis: 'game' | 'hour'
  games: number | null
  shoes: number
}

interface ChargeRow {
  id: number
  billId: number
  label: string
  quantity: number
  unitCents: number
}

export const billsTable: Table<BillRow> = { name: 'bills' }
export const chargesTable: Table<ChargeRow> = { name: 'charges' }

export const methods = ['cash', 'card', 'other'] as const
export type Method = (typeof methods)[number]

export interface Payment {
  readonly id: number
  readonly billId: number | null
  readonly bookingId: number | null
  readonly method: Method
  readonly amountCents: number
  readonly atMs: number
  readonly businessDay: string
  readonly voidReason: string | null
}

export const paymentsTable: Table<Payment> = { name: 'payments' }

export interface BillItem {
  readonly kind: 'games' | 'time' | 'shoes' | 'other'
  readonly label: string
  /** Minutes for `time`, whose `unitCents` is the price of an hour. */
  readonly quantity: number
  readonly unitCents: number
  readonly amountCents: number
  readonly chargeId?: number
}

export interface Bill extends BillRow, Totals {
  readonly party: string | null
  readonly businessDay: string
  readonly lanes: readonly number[]
  readonly openedAtMs: number
  readonly isOpen: boolean
  readonly rates: Rates
  /** The time bought for each lane. */
  readonly minutes: number | null
  readonly items: readonly BillItem[]
  readonly payments: readonly Payment[]
  readonly paidCents: number
  /** Below zero when the party has paid too much. */
  readonly dueCents: number
}

/** For SQL's `coalesce`: a visit goes by its party's name, or else by its first bowler's. */
export const visitNameIds =
  'partyNameId, (SELECT nameId FROM lines WHERE lines.visitId = visits.id ORDER BY id LIMIT 1)'

export const billRowOf = (store: Store, visitId: number): BillRow | undefined =>
  store.get<BillRow>('SELECT * FROM bills WHERE visitId = ?', visitId)

export const paymentsOf = (store: Store, billId: number | null, bookingId: number | null): Payment[] =>
  store.all<Payment>(
    'SELECT * FROM payments WHERE billId = ? OR bookingId = ? ORDER BY id',
    billId,
    bookingId,
  )

export const sumPaid = (payments: readonly Payment[]): number =>
  payments.reduce((sum, { amountCents, voidReason }) => sum + (voidReason === null ? amountCents : 0), 0)

/** One item for each price among those of the games, or of the minutes. */
function itemsAt(kind: 'games' | 'time', prices: readonly Price[]): BillItem[] {
  const counts = new Map<string, Price & { quantity: number }>()
  for (const price of prices) {
    const key = `${price.cents} ${price.name}`
    counts.set(key, { ...price, quantity: (counts.get(key)?.quantity ?? 0) + 1 })
  }
  return [...counts.values()].map(({ name, cents, quantity }) => ({
    kind,
    label: [kind === 'games' ? 'Games' : 'Lane time', name].filter(Boolean).join(', '),
    quantity,
    unitCents: cents,
    amountCents: share(cents, quantity, kind === 'games' ? 1 : 60),
  }))
}

function extraItems(store: Store, { id, shoes }: BillRow, rates: Rates): BillItem[] {
  const charges = store.all<ChargeRow>('SELECT * FROM charges WHERE billId = ? ORDER BY id', id)
  return [
    { kind: 'shoes' as const, label: 'Shoes', quantity: shoes, unitCents: rates.shoeCents ?? 0 },
    ...charges.map(({ id, label, quantity, unitCents }) => ({
      kind: 'other' as const,
      chargeId: id,
      label,
      quantity,
      unitCents,
    })),
  ]
    .filter(({ quantity }) => quantity > 0)
    .map((item) => ({ ...item, amountCents: item.quantity * item.unitCents }))
}

/** A visit's bill as it stands, or null if it has none. It needs only the store, so the worker can use it. */
export function readBill(store: Store, centre: InZone, visitId: number, nowMs: number): Bill | null {
  const row = billRowOf(store, visitId)
  const rates = row && readPriceList(store, row.priceListId)
  const visit =
    rates &&
    store.get<Visit>(
      `SELECT visits.*, text AS party FROM visits LEFT JOIN names ON names.id = coalesce(${visitNameIds})
       WHERE visits.id = ?`,
      visitId,
    )
  if (!row || !rates || !visit) return null
  const stays = store.all<StayRow>(
    'SELECT stays.* FROM squads JOIN stays ON squadId = squads.id WHERE visitId = ? ORDER BY stays.id',
    visitId,
  )
  const openedAtMs = stays[0]?.fromMs ?? instantOn(centre, visit.businessDay, 12 * 60)
  const minutes = timerOf(store, visitId)?.minutes ?? null

  const gameMoments = (): number[] =>
    row.games === null
      ? chargedGames(store, centre, visit, openedAtMs)
      : Array<number>(row.games).fill(openedAtMs)
  const minuteMoments = (): number[] =>
    [...new Set(stays.map(({ squadId }) => squadId))].flatMap((squadId) => {
      const time = laneTime(store, squadId, nowMs)
      return [...minuteStarts(time, chargedMinutes(time, minutes))]
    })
  const bowling =
    row.basis === 'game'
      ? itemsAt(
          'games',
          gameMoments().map((atMs) => priceAt(rates, 'gameCents', centre, atMs)),
        )
      : itemsAt(
          'time',
          minuteMoments().map((atMs) => priceAt(rates, 'hourCents', centre, atMs)),
        )

  const items = [...bowling, ...extraItems(store, row, rates)]
  const totals = totalUp(
    items.reduce((sum, { amountCents }) => sum + amountCents, 0),
    row,
    rates,
  )
  const payments = paymentsOf(store, row.id, row.bookingId)
  return {
    ...row,
    ...totals,
    party: visit.party,
    businessDay: visit.businessDay,
    lanes: [...new Set(stays.map(({ lane }) => lane))].sort((a, b) => a - b),
    openedAtMs,
    isOpen: stays.some(({ toMs }) => toMs === null),
    rates,
    minutes,
    items,
    payments,
    paidCents: sumPaid(payments),
    dueCents: totals.totalCents - sumPaid(payments),
  }
}
