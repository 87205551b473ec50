import { z } from 'zod'
import { anyoneAtDesk, attendant, command, manager, query, type DeskEvent, type Services } from '../../ipc'
import { minuteMs } from '../bookings'
import type { Lanes, SquadOnLane } from '../lanes'
import type { Settings } from '../settings'
import { readBill, type Bill } from './bill'
import { createEdits, onVisit } from './edits'
import { laneTime, timerOf } from './lane-time'
import { createPayments } from './payments'
import { decimalsOf, ratesInput, readPriceList, type Rates } from './rates'

export { readBill, sumPaid, visitNameIds } from './bill'
export type { Bill, BillItem, Method, Payment } from './bill'
export { terms } from './edits'
export { workingSpans } from './lane-time'
export { cents, readPriceList, type Rates } from './rates'

/** The countdown of a timed lane. */
export interface TimeLeft {
  readonly minutes: number
  /** Below zero once the time is up. */
  readonly leftMs: number
  /** When it runs out, unless the lane stops. */
  readonly endsAtMs: number
}

/** Rates, timed lanes, bills and payments. Lanedesk records payments, and processes none. */
export function createBilling(services: Services, settings: Settings, lanes: Lanes) {
  const { store, journal, clock, announce } = services
  const rates = (): Rates | null => readPriceList(store)
  const bill = (visitId: number): Bill | null => readBill(store, visitId, clock.now())
  const edits = createEdits(services, settings, lanes)
  const payments = createPayments(services, { settings, bill, redraw: edits.redraw })
  journal.guard(payments.guardStep)

  const changed: DeskEvent<null> = { topic: 'bills', windows: ['desk'], payload: () => null }
  const ratesChanged: DeskEvent<Rates | null> = { topic: 'rates', windows: ['desk'], payload: rates }

  return {
    bill,
    rates,
    start: edits.start,

    timeLeft({ id, visit }: SquadOnLane): TimeLeft | null {
      const minutes = timerOf(store, visit.id)?.minutes
      if (!minutes) return null
      const nowMs = clock.now()
      const leftMs = minutes * minuteMs - laneTime(store, id, nowMs).usedMs
      return { minutes, leftMs, endsAtMs: nowMs + leftMs }
    },

    calls: {
      ...edits.calls,
      ...payments.calls,
      bill: query({ input: onVisit, access: attendant, run: ({ visitId }) => bill(visitId) }),
      rates: query({ input: z.void(), access: anyoneAtDesk, run: rates }),

      saveRates: command({
        input: ratesInput,
        access: manager,
        run(given) {
          const next: Rates = { ...given, decimals: decimalsOf(store, given.currency) }
          journal.record('change-rates', () =>
            store.run('INSERT INTO priceLists (rates) VALUES (?)', JSON.stringify(next)),
          )
          announce('rates')
        },
      }),
    },
    events: { changed, ratesChanged },
  }
}

export type Billing = ReturnType<typeof createBilling>
