import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { maxCents } from '../../../shared/limits'
import { attendant, command, manager, query, refuse, type Services } from '../../ipc'
import { actionKind } from '../../store'
import { findEntry, paymentsOfVisit, reason, sumPaid, tender, type Ledger } from '../ledger'
import type { Bill } from './bill'
import { depositHeld, depositsOf } from './deposits'
import { onVisit } from './edits'
import type { Posting } from './posting'
import { label } from './pricing/rates'
import { depositFund } from './rows'

const amountMessage = 'Type the amount.'
const money = tender.extend({
  /** Below zero for a refund. */
  amountCents: z
    .int(amountMessage)
    .refine((amount) => amount !== 0, amountMessage)
    .refine((amount) => Math.abs(amount) <= maxCents, 'That amount is too large.'),
})

const onBooking = z.object({ bookingId: id })
const keepDeposit = actionKind('deposit-kept', { role: 'manager' })

interface PaymentParts {
  readonly ledger: Ledger
  readonly posting: Posting
  bill(visitId: number): Bill | null
}

/** Money taken and given back for bills and bookings. Each command answers with its entry in the ledger. */
export function createPayments({ store, journal }: Services, { ledger, posting, bill }: PaymentParts) {
  function requireAwaited(bookingId: number): void {
    const booking = store.get<{ status: string }>('SELECT status FROM bookings WHERE id = ?', bookingId)
    if (!booking) refuse('not-found', 'That booking is not in the diary any more.')
    if (store.get('SELECT 1 FROM bills WHERE bookingId = ?', bookingId))
      refuse('arrived', 'The party has checked in. Use its bill instead.')
  }

  return {
    pay: command({
      input: money.extend({ ...onVisit.shape, bowlerNo: id.optional(), note: reason.optional() }),
      access: attendant,
      run({ visitId, amountCents, bowlerNo, note, ...tender }, caller) {
        const { dueCents, rates } = bill(visitId) ?? refuse('no-bill', `Sheet ${visitId} has no bill.`)
        if (amountCents > 0 && amountCents > dueCents) refuse('too-much', 'That is more than is due.')
        if (amountCents < 0 && amountCents < dueCents) refuse('too-much', 'That is more than was overpaid.')
        if (!posting.draftOf(visitId)?.isFinal)
          posting.post(caller, visitId, 'Changed since the last payment')
        const entryId = ledger.post(caller, {
          ...{ source: 'bill', visitId, bowlerNo, note, tender, currency: rates, owedCents: -amountCents },
          kind: amountCents < 0 ? 'refund' : 'payment',
        })
        posting.settle(caller, visitId, 'Refunded in full')
        return { entryId }
      },
    }),

    deposits: query({
      input: onBooking,
      access: attendant,
      run: ({ bookingId }) => ({
        payments: depositsOf(store, bookingId),
        heldCents: depositHeld(store, bookingId),
      }),
    }),

    deposit: command({
      input: money.extend(onBooking.shape),
      access: attendant,
      run({ bookingId, amountCents, ...tender }, caller) {
        requireAwaited(bookingId)
        if (-amountCents > depositHeld(store, bookingId)) refuse('too-much', 'That is more than the deposit.')
        const held = [{ fund: depositFund(bookingId), cents: amountCents }]
        const kind = amountCents < 0 ? 'refund' : 'payment'
        return { entryId: ledger.post(caller, { kind, source: 'deposit', bookingId, held, tender }) }
      },
    }),

    /** For a party that cancelled late or never came. The deposit becomes a sale. */
    keepDeposit: command({
      input: onBooking.extend({ department: label('A department').optional() }),
      access: manager,
      run({ bookingId, department }, caller) {
        requireAwaited(bookingId)
        const cents = depositHeld(store, bookingId) || refuse('too-much', 'No deposit is held.')
        const fund = depositFund(bookingId)
        const entryId = ledger.moveToSales(caller, {
          source: 'deposit',
          fund,
          label: 'Deposit kept',
          cents,
          department,
        })
        journal.record(keepDeposit, (action) => action.describe({ detail: { entryId } }))
        return { entryId }
      },
    }),

    void: command({
      input: z.object({ paymentId: id, reason }),
      access: manager,
      run({ paymentId, reason }, caller) {
        const entry = findEntry(store, paymentId)
        if (!entry || ['charge', 'transfer'].includes(entry.kind))
          refuse('not-found', 'There is no such payment.')
        if (entry.source === 'league' || entry.source === 'event')
          refuse('not-here', `Give that back from the ${entry.source}’s own screen, so that its books agree.`)
        const visitId =
          entry.source === 'bill'
            ? entry.visitId
            : store.get<{ visitId: number }>('SELECT visitId FROM bills WHERE bookingId = ?', entry.bookingId)
                ?.visitId
        if (visitId && entry.source === 'deposit') posting.releaseDeposit(caller, visitId)
        const entryId = ledger.reverse(caller, paymentId, reason, 'void')
        if (!visitId) return { entryId }
        if ((bill(visitId)?.paidCents ?? 0) < 0) refuse('refunded', 'Void its refund first.')
        const isPaidOn = sumPaid(paymentsOfVisit(store, visitId)) !== 0
        if (isPaidOn && !posting.draftOf(visitId)?.isFinal) posting.post(caller, visitId, 'Payment void')
        posting.settle(caller, visitId, 'Payment void')
        return { entryId }
      },
    }),
  }
}
