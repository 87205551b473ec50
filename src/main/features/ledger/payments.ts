import { sumOf } from '../../../shared/lists'
import type { Store } from '../../store'
import type { EntryRow } from './rows'

/** An entry in which money or a gift card changed hands. */
export interface Payment extends EntryRow {
  /** By its method and by gift card together. */
  readonly paidCents: number
  readonly voidReason: string | null
  /** Who was at the desk, or the manager if nobody was signed in. */
  readonly by: string | null
}

/** For a query of `ledgerEntries AS entry`, joined to its own void as `voided`. */
export const paymentColumns = `entry.*, entry.amountCents + entry.giftCents AS paidCents, voided.note AS voidReason,
  (SELECT username FROM accounts WHERE id = coalesce(entry.accountId, entry.managerId)) AS by`

const paymentsWhere = (store: Store, condition: string, id: number): Payment[] =>
  store.all<Payment>(
    `SELECT ${paymentColumns} FROM ledgerEntries AS entry
     LEFT JOIN ledgerEntries AS voided ON voided.reversesId = entry.id AND voided.kind = 'void'
     WHERE ${condition} AND entry.kind NOT IN ('charge', 'transfer', 'void') ORDER BY entry.id`,
    id,
  )

/** Those made on its bill, which leaves out deposits. */
export const paymentsOfVisit = (store: Store, visitId: number): Payment[] =>
  paymentsWhere(store, "entry.visitId = ? AND entry.source = 'bill'", visitId)

export const paymentsOfBooking = (store: Store, bookingId: number): Payment[] =>
  paymentsWhere(store, 'entry.bookingId = ?', bookingId)

export const findPayment = (store: Store, entryId: number): Payment | undefined =>
  paymentsWhere(store, 'entry.id = ?', entryId)[0]

export const sumPaid = (payments: readonly Payment[]): number =>
  sumOf(payments, ({ paidCents, voidReason }) => (voidReason === null ? paidCents : 0))
