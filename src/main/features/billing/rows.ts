import type { Store, Table } from '../../store'
import type { Discount, Fund } from '../ledger'

export interface BillRow extends Discount {
  id: number
  visitId: number
  bookingId: number | null
  priceListId: number
  basis: 'game' | 'hour'
  games: number | null
  shoes: number
  discountById: number | null
  discountManagerId: number | null
  package: string | null
  packageCount: number | null
  groups: string
}

export interface ChargeRow {
  id: number
  billId: number
  label: string
  quantity: number
  unitCents: number
  department: string
  taxRate: number | null
  bowlerNo: number | null
}

export interface StateRow {
  id: number
  visitId: number
  usage: string
  isFinal: number
  dueCents: number
}

export const billsTable: Table<BillRow> = { name: 'bills' }
export const chargesTable: Table<ChargeRow> = { name: 'charges' }
export const statesTable: Table<StateRow> = { name: 'billStates' }
export const timersTable: Table<{ id: number; visitId: number; minutes: number }> = { name: 'timers' }
export const ownTimesTable: Table<{ id: number; squadId: number; minutes: number | null }> = {
  name: 'ownTimes',
}
export const bookedPackagesTable: Table<{ id: number; bookingId: number; package: string }> = {
  name: 'bookedPackages',
}

export const billRowOf = (store: Store, visitId: number): BillRow | undefined =>
  store.get<BillRow>('SELECT * FROM bills WHERE visitId = ?', visitId)

export const stateOf = (store: Store, visitId: number): StateRow | undefined =>
  store.get<StateRow>('SELECT * FROM billStates WHERE visitId = ?', visitId)

export const timerOf = (store: Store, visitId: number): { id: number; minutes: number } | undefined =>
  store.get('SELECT * FROM timers WHERE visitId = ?', visitId)

/** The time bought for one squad: the visit's, unless it had left when that was changed. */
export const boughtMinutes = (store: Store, visitId: number, squadId: number): number | null =>
  (
    store.get<{ minutes: number | null }>('SELECT minutes FROM ownTimes WHERE squadId = ?', squadId) ??
    timerOf(store, visitId)
  )?.minutes ?? null

export const depositFund = (bookingId: number): Fund => ({
  kind: 'deposit',
  key: String(bookingId),
  name: `Booking ${bookingId}`,
})

/** For SQL's `coalesce`: a visit goes by its party's name, or else by its first bowler's. */
export const visitNameIds =
  'partyNameId, (SELECT nameId FROM lines WHERE lines.visitId = visits.id ORDER BY id LIMIT 1)'
