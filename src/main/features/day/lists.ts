import type { Store } from '../../store'
import { visitNameIds } from '../billing'
import { paymentColumns, type Payment } from '../ledger'
import type { DayRange } from './rows'

export interface PaymentLine extends Payment {
  readonly party: string | null
  /** The manager who let an attendant do it, or on whose word it was made void that day. */
  readonly approvedBy: string | null
}

export interface DiscountLine {
  readonly id: number
  readonly visitId: number | null
  readonly party: string | null
  readonly businessDay: string
  readonly by: string | null
  /** The manager, where it took one and that is someone else. */
  readonly approvedBy: string | null
  /** Below zero where a discount was taken off again. */
  readonly discountedCents: number
}

const approvedBy = `(SELECT username FROM accounts
  WHERE id = coalesce(voided.managerId, nullif(entry.managerId, entry.accountId)) AND entry.accountId IS NOT NULL) AS approvedBy`

const voids = `SELECT value FROM ledgerEntries, json_each(json_array(ledgerEntries.id, reversesId))
  WHERE reversesId IS NOT NULL AND kind = 'void'`

/**
 * A payment that was made void on its own day is one line, marked so. A later void is a line of its own, on its
 * own day, and leaves the earlier day as it was.
 */
export const paymentsIn = (
  store: Store,
  { from, to }: DayRange,
  only: 'all' | 'voids' = 'all',
  columns = `${paymentColumns}, ${approvedBy}`,
): PaymentLine[] =>
  store.all(
    `SELECT ${columns}, text AS party FROM ledgerEntries AS entry
       LEFT JOIN ledgerEntries AS voided
         ON voided.reversesId = entry.id AND voided.kind = 'void' AND +voided.businessDay = entry.businessDay
       LEFT JOIN visits ON visits.id = entry.visitId
       LEFT JOIN bookings ON bookings.id = entry.bookingId LEFT JOIN contacts ON contacts.id = contactId
       LEFT JOIN names ON names.id = coalesce(contacts.nameId, ${visitNameIds})
       WHERE ${only === 'voids' ? `entry.id IN (${voids}) AND +` : ''}entry.businessDay BETWEEN ? AND ?
         AND entry.kind NOT IN ('charge', 'transfer')
         AND (entry.kind <> 'void'
           OR entry.businessDay <> (SELECT businessDay FROM ledgerEntries WHERE id = entry.reversesId))
         ${only === 'voids' ? "AND (entry.kind = 'void' OR voided.id IS NOT NULL)" : ''}
       ORDER BY entry.businessDay, entry.id`,
    from,
    to,
  )

export const discountsOn = (store: Store, day: string): DiscountLine[] =>
  store.all(
    `SELECT entry.id, entry.visitId, entry.businessDay, text AS party, username AS by, discountedCents,
       (SELECT username FROM accounts WHERE id = nullif(entry.managerId, discountById)) AS approvedBy
     FROM (SELECT *, (SELECT sum(discountCents) FROM ledgerSales WHERE entryId = ledgerEntries.id) AS discountedCents
           FROM ledgerEntries WHERE businessDay = ? AND discountedCents <> 0) AS entry
     LEFT JOIN accounts ON accounts.id = discountById LEFT JOIN visits ON visits.id = entry.visitId
     LEFT JOIN names ON names.id = coalesce(${visitNameIds}) ORDER BY entry.id`,
    day,
  )

const exported = [
  'id',
  'kind',
  'source',
  'businessDay',
  'atMs',
  'visitId',
  'method',
  'amountCents',
  'giftCents',
  'note',
] as const
export type ExportedPayment = Pick<
  PaymentLine,
  (typeof exported)[number] | 'paidCents' | 'voidReason' | 'by' | 'party'
>

/** Only what the export shows, since each column of a year's rows costs time. A day is read at a time. */
export function* paymentsToExport(store: Store, days: readonly string[]): Generator<ExportedPayment> {
  const columns = paymentColumns.replace('entry.*', exported.map((name) => `entry.${name}`).join())
  for (const day of days) yield* paymentsIn(store, { from: day, to: day }, 'all', columns)
}
