import type { Store } from '../../store'
import { balanceOf, paymentsOfBooking, type Payment } from '../ledger'
import { depositFund } from './rows'

export const depositsOf = (store: Store, bookingId: number | null): Payment[] =>
  bookingId === null ? [] : paymentsOfBooking(store, bookingId)

/** What has not yet gone toward a bill, or been given back or kept. */
export const depositHeld = (store: Store, bookingId: number | null): number =>
  bookingId === null ? 0 : balanceOf(store, depositFund(bookingId))

/** What has gone toward this visit's bill. */
export const depositUsed = (store: Store, visitId: number): { bookingId: number | null; cents: number } =>
  store.get(
    "SELECT bookingId, 0 - sum(owedCents) AS cents FROM ledgerEntries WHERE visitId = ? AND kind = 'transfer' GROUP BY visitId",
    visitId,
  ) ?? { bookingId: null, cents: 0 }
