import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { maxCents } from '../../../shared/limits'
import { attendant, command, manager, query, refuse, type Services } from '../../ipc'
import { kindNamed } from '../../store'
import type { Settings } from '../settings'
import { methods, paymentsOf, paymentsTable, sumPaid, type Bill, type Payment } from './bill'
import { onVisit } from './edits'

const amountMessage = 'Type the amount.'
const money = z.object({
  method: z.enum(methods),
  /** Below zero for a refund. */
  amountCents: z
    .int(amountMessage)
    .refine((amount) => amount !== 0, amountMessage)
    .refine((amount) => Math.abs(amount) <= maxCents, 'That amount is too large.'),
})

interface PaymentParts {
  readonly settings: Settings
  bill(visitId: number): Bill | null
}

/** Money taken and given back. The journal records it, and never undoes it. */
export function createPayments(services: Services, { settings, bill }: PaymentParts) {
  const { store, journal, clock, unjournalled } = services

  function record(
    payment: Pick<Payment, 'billId' | 'bookingId' | 'method' | 'amountCents'>,
    visitId?: number,
  ): void {
    journal.record(kindNamed(payment.amountCents < 0 ? 'refund' : 'payment'), (action) => {
      const row = { ...payment, atMs: clock.now(), businessDay: settings.today() }
      action.describe({ visitId, detail: { paymentId: unjournalled.insert(paymentsTable, row) } })
    })
  }

  return {
    pay: command({
      input: money.extend(onVisit.shape),
      access: attendant,
      run({ visitId, method, amountCents }) {
        const { id, dueCents } = bill(visitId) ?? refuse('no-bill', `Sheet ${visitId} has no bill.`)
        if (amountCents > 0 && amountCents > dueCents) refuse('too-much', 'That is more than is due.')
        if (amountCents < 0 && amountCents < dueCents) refuse('too-much', 'That is more than was overpaid.')
        record({ billId: id, bookingId: null, method, amountCents }, visitId)
      },
    }),

    deposits: query({
      input: z.object({ bookingId: id }),
      access: attendant,
      run({ bookingId }) {
        const payments = paymentsOf(store, null, bookingId)
        return { payments, heldCents: sumPaid(payments) }
      },
    }),

    deposit: command({
      input: money.extend({ bookingId: id }),
      access: attendant,
      run({ bookingId, method, amountCents }) {
        const booking = store.get<{ status: string }>('SELECT status FROM bookings WHERE id = ?', bookingId)
        if (!booking) refuse('not-found', 'That booking is not in the diary any more.')
        if (booking.status === 'arrived') refuse('arrived', 'The party has checked in. Use its bill instead.')
        if (-amountCents > sumPaid(paymentsOf(store, null, bookingId))) {
          refuse('too-much', 'That is more than the deposit.')
        }
        record({ billId: null, bookingId, method, amountCents })
      },
    }),

    void: command({
      input: z.object({
        paymentId: id,
        reason: z.string().trim().min(1, 'Say why it is void.').max(80, 'A reason is at most 80 characters.'),
      }),
      access: manager,
      run({ paymentId, reason }) {
        const payment =
          store.get<Payment & { visitId: number | null }>(
            `SELECT payments.*, coalesce(bills.visitId, bookings.visitId) AS visitId FROM payments
             LEFT JOIN bills ON bills.id = billId LEFT JOIN bookings ON bookings.id = payments.bookingId
             WHERE payments.id = ?`,
            paymentId,
          ) ?? refuse('not-found', 'There is no such payment.')
        if (payment.voidReason !== null) refuse('void', 'That payment is void already.')
        const paid =
          (payment.visitId && bill(payment.visitId)?.payments) || paymentsOf(store, null, payment.bookingId)
        if (payment.amountCents > sumPaid(paid)) refuse('refunded', 'Void its refund first.')
        journal.record(kindNamed('void-payment'), (action) => {
          unjournalled.update(paymentsTable, paymentId, { voidReason: reason })
          action.describe({ visitId: payment.visitId ?? undefined, detail: { paymentId } })
        })
      },
    }),
  }
}
