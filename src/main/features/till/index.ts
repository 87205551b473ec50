// The cash register: counter sales, gift cards, the drawer and receipts. It has no tables but the ledger's.
import { z } from 'zod'
import { cents, id, onLane } from '../../../shared/inputs'
import { formatMoney } from '../../../shared/money'
import { attendant, command, query, refuse, type Services } from '../../ipc'
import type { Billing } from '../billing'
import { drawerOn, paymentsIn, type PaymentLine } from '../day'
import type { Lanes } from '../lanes'
import { reason, type Ledger } from '../ledger'
import { createCounter } from './counter'
import { readReceipt } from './receipt'
import { createRefunds } from './refunds'

export type { Receipt } from './receipt'

const onEntry = z.object({ entryId: id })

export function createTill(services: Services, lanes: Lanes, ledger: Ledger, billing: Billing) {
  const { store } = services

  /** It only asks, since a float is not known until a day has been closed with one. */
  function askIfShort(outCents: number): void {
    const [{ cents, floatCents }, rates] = [drawerOn(store, ledger.postingDay()), billing.rates()]
    if (!rates || outCents <= cents) return
    const money = (amount: number): string => formatMoney(amount, rates)
    const float = floatCents > 0 ? `with its float of ${money(floatCents)}` : 'apart from any float'
    const message = `The drawer should hold ${money(cents)}, ${float}. ${money(outCents)} is more than that.`
    services.ask({ code: 'drawer-short', message })
  }

  return {
    calls: {
      ...createCounter(services, ledger, billing),
      ...createRefunds(services, ledger),

      /** Cash into the drawer or out of it that is no sale, such as change from the bank or a supplier's bill. */
      moveCash: command({
        input: z.object({ way: z.enum(['in', 'out']), cents: cents.min(1, 'Type the amount.'), reason }),
        access: attendant,
        run({ way, cents, reason }, caller) {
          if (way === 'out') askIfShort(cents)
          const entryId = ledger.post(caller, {
            ...{ kind: 'drawer', source: 'drawer', note: reason, tender: { method: 'cash' } },
            drawerCents: way === 'in' ? cents : -cents,
          })
          return { entryId }
        },
      }),

      receipt: query({
        input: onEntry,
        access: attendant,
        run: ({ entryId }) => readReceipt(store, entryId),
      }),

      /** Today's last payments, newest first, or else the one with this receipt. */
      recent: query({
        input: onEntry.partial(),
        access: attendant,
        run({ entryId }): Omit<PaymentLine, 'approvedBy'>[] {
          if (entryId) {
            const { payment, party } = readReceipt(store, entryId)
            return [{ ...payment, party }]
          }
          const day = ledger.postingDay()
          return paymentsIn(store, { from: day, to: day }).slice(-30).reverse()
        },
      }),

      billOn: query({
        input: onLane,
        access: attendant,
        run: ({ lane }) =>
          billing.bill(lanes.read.onLane(lane).visit.id) ??
          refuse('no-bill', `Lane ${lane} has no bill. Start one with P on the Lanes screen.`),
      }),
    },
  }
}
