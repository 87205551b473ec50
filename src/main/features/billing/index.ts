import { z } from 'zod'
import { minuteMs } from '../../../shared/time'
import { anyoneAtDesk, attendant, command, event, manager, query, signal, type Services } from '../../ipc'
import { actionKind, type Changed } from '../../store'
import { chargeable, type Lanes, type SquadOnLane } from '../lanes'
import type { Settings } from '../settings'
import { billsTable, chargesTable, paymentsTable, readBill, type Bill } from './bill'
import { createEdits, onVisit } from './edits'
import { laneTime, timerOf, timersTable } from './lane-time'
import { paidBill } from './paid-bill'
import { createPayments } from './payments'
import { decimalsOf, priceListsTable, ratesInput, readPriceList, type Rates } from './rates'

export { readBill, sumPaid, visitNameIds } from './bill'
export type { Bill, BillItem, Method, Payment } from './bill'
export { terms } from './edits'
export { workingSpans } from './lane-time'
export { readPriceList, type Rates } from './rates'

export const billTables = [billsTable, chargesTable, paymentsTable, timersTable]

const changeRates = actionKind('change-rates', { role: 'manager' })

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
  const { store, journal, clock, unjournalled } = services
  const rates = (): Rates | null => readPriceList(store)
  const bill = (visitId: number): Bill | null => readBill(store, settings.get(), visitId, clock.now())
  const edits = createEdits(services, lanes)

  const visitsOf = (sql: string, ids: readonly (number | null)[]): number[] =>
    ids.flatMap((id) => store.get<{ visitId: number }>(sql, id)?.visitId ?? [])
  const visitsOfBills = (rows: readonly { billId: number | null }[]): number[] =>
    visitsOf(
      'SELECT visitId FROM bills WHERE id = ?',
      rows.map(({ billId }) => billId),
    )

  /** The visits whose time or bill was changed. */
  const editedIn = (changed: Changed): number[] => [
    ...[...changed.rowsOf(billsTable), ...changed.rowsOf(timersTable)].map(({ visitId }) => visitId),
    ...visitsOfBills(changed.rowsOf(chargesTable)),
  ]

  return {
    bill,
    rates,
    start: edits.start,
    policies: { paidBill: paidBill(store, bill) },

    visitsIn(changed: Changed): number[] {
      const payments = changed.rowsOf(paymentsTable)
      const deposits = payments.map(({ bookingId }) => bookingId)
      return [
        ...editedIn(changed),
        ...visitsOfBills(payments),
        ...visitsOf('SELECT visitId FROM bookings WHERE id = ?', deposits),
      ]
    },

    /** A bill belongs to its visit's day once the party has left. */
    daysIn: (changed: Changed): string[] =>
      editedIn(changed)
        .filter((visitId) => lanes.read.openStays(visitId).length === 0)
        .map((visitId) => lanes.read.visit(visitId).businessDay),

    timeLeft({ id, visit }: SquadOnLane): TimeLeft | null {
      const minutes = timerOf(store, visit.id)?.minutes
      if (!minutes) return null
      const nowMs = clock.now()
      const leftMs = minutes * minuteMs - laneTime(store, id, nowMs).usedMs
      return { minutes, leftMs, endsAtMs: nowMs + leftMs }
    },

    calls: {
      ...edits.calls,
      ...createPayments(services, { settings, bill }),
      bill: query({ input: onVisit, access: attendant, run: ({ visitId }) => bill(visitId) }),
      rates: query({ input: z.void(), access: anyoneAtDesk, run: rates }),

      saveRates: command({
        input: ratesInput,
        access: manager,
        run(given) {
          const next: Rates = { ...given, decimals: decimalsOf(store, given.currency) }
          journal.record(changeRates, () =>
            unjournalled.insert(priceListsTable, { rates: JSON.stringify(next) }),
          )
        },
      }),
    },
    events: {
      changed: signal(['desk'], [...billTables, ...chargeable]),
      ratesChanged: event(['desk'], [priceListsTable], rates),
    },
  }
}

export type Billing = ReturnType<typeof createBilling>
