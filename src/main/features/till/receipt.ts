import { sumOf } from '../../../shared/lists'
import { refuse } from '../../ipc'
import type { Store } from '../../store'
import { staffName } from '../accounts'
import { namesOn, visitNameIds } from '../billing'
import {
  findPayment,
  heldIn,
  paymentsOfBooking,
  paymentsOfVisit,
  salesIn,
  salesOfVisit,
  totalUp,
  type Payment,
  type Sale,
  type Totals,
} from '../ledger'

/** One payment as it stood when it was made. It is read from the ledger alone, so a reprint is the same. */
export interface Receipt extends Totals {
  readonly payment: Payment
  /** Whose bill, or whose share of it. */
  readonly party: string | null
  readonly payer: string | null
  readonly items: readonly Sale[]
  readonly discountBy: string | null
  /** Money put into a fund or, below zero, taken out. */
  readonly held: readonly { readonly name: string; readonly cents: number }[]
  /** Paid on the same bill before, and left on it after. */
  readonly earlierCents: number
  readonly dueCents: number
  readonly giftCards: readonly { readonly name: string; readonly balanceCents: number }[]
}

export function readReceipt(store: Store, entryId: number): Receipt {
  const payment = findPayment(store, entryId) ?? refuse('not-found', `There is no receipt ${entryId}.`)
  const visitId = payment.source === 'bill' ? payment.visitId : null
  const valueOf = <Value>(sql: string, ...ids: (number | string | null)[]): Value | null =>
    store.get<{ value: Value }>(sql, ...ids)?.value ?? null

  const items = visitId ? salesOfVisit(store, visitId, entryId) : salesIn(store, entryId)
  const totals = totalUp(items)
  const bookingId = valueOf<number>('SELECT bookingId AS value FROM bills WHERE visitId = ?', visitId)
  const before = [
    ...(visitId ? paymentsOfVisit(store, visitId) : []),
    ...(bookingId ? paymentsOfBooking(store, bookingId) : []),
  ]
  const wasVoid = ({ id }: Payment): boolean =>
    Boolean(
      store.get("SELECT 1 FROM ledgerEntries WHERE reversesId = ? AND id < ? AND kind = 'void'", id, entryId),
    )
  const earlierCents = sumOf(before, (each) => (each.id < entryId && !wasVoid(each) ? each.paidCents : 0))
  const moves = heldIn(store, entryId)
  const discountById = valueOf<number>(
    `SELECT discountById AS value FROM ledgerEntries
     WHERE (visitId = ? OR id = ?) AND id <= ? AND discountById IS NOT NULL ORDER BY id DESC`,
    visitId,
    entryId,
    entryId,
  )
  return {
    ...{ ...totals, payment, items, earlierCents },
    dueCents: visitId ? totals.totalCents - earlierCents - payment.paidCents : 0,
    discountBy: staffName(store, discountById),
    party: valueOf(
      `SELECT text AS value FROM names WHERE id = coalesce(
         (SELECT nameId FROM bookings JOIN contacts ON contacts.id = contactId WHERE bookings.id = ?),
         (SELECT coalesce(${visitNameIds}) FROM visits WHERE id = ?))`,
      payment.bookingId,
      visitId,
    ),
    payer: visitId && payment.bowlerNo ? (namesOn(store, visitId).get(payment.bowlerNo) ?? null) : null,
    // The first is the card that paid, which is shown as a payment.
    held: moves.slice(payment.giftCents === 0 ? 0 : 1).map(({ fund, cents }) => ({
      name: fund.kind === 'deposit' ? `Deposit for ${fund.name.toLowerCase()}` : fund.name,
      cents,
    })),
    giftCards: moves
      .filter(({ fund }) => fund.kind === 'gift')
      .map(({ fund }) => ({
        name: fund.name,
        balanceCents:
          valueOf<number>(
            "SELECT sum(amountCents) AS value FROM ledgerHeld WHERE fundKind = 'gift' AND fundKey = ? AND entryId <= ?",
            fund.key,
            entryId,
          ) ?? 0,
      })),
  }
}
