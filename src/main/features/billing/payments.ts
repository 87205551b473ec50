import { z } from 'zod'
import { attendant, command, manager, query, refuse, type Services } from '../../ipc'
import type { Direction, JournalEntry } from '../../store'
import { bookingsTable } from '../bookings'
import { id } from '../lanes'
import type { Settings } from '../settings'
import { billsTable, chargesTable, methods, paymentsOf, sumPaid, type Bill, type Payment } from './bill'
import { onVisit } from './edits'
import { maxCents } from './rates'

const amountMessage = 'Type the amount.'
const money = z.object({
  method: z.enum(methods),
  /** Below zero for a refund. */
  amountCents: z
    .int(amountMessage)
    .refine((amount) => amount !== 0, amountMessage)
    .refine((amount) => Math.abs(amount) <= maxCents, 'That amount is too large.'),
})

const kindsMadeFinal = ['open', 'next-game', 'close']

interface PaymentParts {
  readonly settings: Settings
  bill(visitId: number): Bill | null
  redraw(visitId: number): void
}

/** Money taken and given back. The journal records it, and never undoes it. */
export function createPayments(services: Services, { settings, bill, redraw }: PaymentParts) {
  const { store, journal, clock, announce } = services

  function record(
    payment: Pick<Payment, 'billId' | 'bookingId' | 'method' | 'amountCents'>,
    visitId?: number,
  ): void {
    journal.record(payment.amountCents < 0 ? 'refund' : 'payment', (action) => {
      const { lastInsertRowid } = store.run(
        `INSERT INTO payments (billId, bookingId, method, amountCents, atMs, businessDay)
         VALUES (@billId, @bookingId, @method, @amountCents, @atMs, @businessDay)`,
        { ...payment, atMs: clock.now(), businessDay: settings.businessDay(clock.now()) },
      )
      action.describe({ visitId, detail: { paymentId: Number(lastInsertRowid) } })
    })
    announce('bills')
  }

  /** A payment makes final what it was taken on. Balls can still be undone. */
  function guardStep({ kind, visitId, atMs, changes }: JournalEntry, direction: Direction): void {
    if (direction === 'redo') return
    const isPaidFor = changes.some(
      ({ table, id, before }) =>
        !before &&
        paymentsOf(store, table === billsTable.name ? id : null, table === bookingsTable.name ? id : null)
          .length > 0,
    )
    const shapesBill =
      kindsMadeFinal.includes(kind) ||
      changes.some(({ table }) => [billsTable.name, chargesTable.name].includes(table))
    const sql = 'SELECT 1 FROM bills JOIN payments ON billId = bills.id WHERE visitId = ? AND atMs >= ?'
    if (isPaidFor || (shapesBill && store.get(sql, visitId, atMs))) {
      refuse('cannot-undo', 'That cannot be undone: a payment has been taken since.')
    }
  }

  const calls = {
    pay: command({
      input: money.extend(onVisit.shape),
      access: attendant,
      run({ visitId, method, amountCents }) {
        const { id, dueCents } = bill(visitId) ?? refuse('no-bill', `Sheet ${visitId} has no bill.`)
        if (amountCents > 0 && amountCents > dueCents) refuse('too-much', 'That is more than is due.')
        if (amountCents < 0 && amountCents < dueCents) refuse('too-much', 'That is more than was overpaid.')
        record({ billId: id, bookingId: null, method, amountCents }, visitId)
        redraw(visitId)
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
        journal.record('void-payment', (action) => {
          store.run('UPDATE payments SET voidReason = ? WHERE id = ?', reason, paymentId)
          action.describe({ visitId: payment.visitId ?? undefined, detail: { paymentId } })
        })
        announce('bills')
        if (payment.visitId) redraw(payment.visitId)
      },
    }),
  }

  return { guardStep, calls }
}
