// Rates, timed lanes, and the bills of visits. Lanedesk records payments, and processes none.
import { z } from 'zod'
import {
  anyoneAtDesk,
  attendant,
  command,
  event,
  manager,
  perform,
  query,
  refuse,
  signal,
  type Services,
} from '../../ipc'
import { actionKind, type ActionKind, type Changed } from '../../store'
import { chargeable, type Lanes, type SquadOnLane } from '../lanes'
import { entriesTable, type Ledger } from '../ledger'
import type { Settings } from '../settings'
import { readBill, type Bill } from './bill'
import { createEdits, onVisit } from './edits'
import { offerTo, type Offer } from './offer'
import { createPayments } from './payments'
import { gamesCounted, paidBill } from './policies'
import { createPosting } from './posting'
import { covers } from './pricing/clock'
import { decimalsOf, priceListsTable, ratesInput, readPriceList, type Rates } from './pricing/rates'
import { billsTable, bookedPackagesTable, chargesTable, ownTimesTable, timersTable } from './rows'
import { createTerms } from './terms'
import { timeLeft } from './time'
import { unpaidBills, unpaidCount } from './unpaid'

export { readBill, type Bill, type BillItem } from './bill'
export { authoriseDiscount, discount, itemSold } from './edits'
export type { GamesToCount } from './policies'
export { outside, spanOf } from './pricing/lane-time'
export { namesOn } from './pricing/people'
export { readPriceList, type Package, type Rates } from './pricing/rates'
export { visitNameIds } from './rows'
export { terms } from './terms'
export type { TimeLeft } from './time'
export { unpaidBills, type Unpaid } from './unpaid'

export const billTables = [billsTable, chargesTable, entriesTable, timersTable, ownTimesTable]

const changeRates = actionKind('change-rates', { role: 'manager' })
const changeReceipts = actionKind('change-receipts', {
  role: 'manager',
  describe: () => 'changed how receipts are printed',
})

export function createBilling(services: Services, settings: Settings, lanes: Lanes, ledger: Ledger) {
  const { store, journal, clock, unjournalled } = services
  const rates = (): Rates | null => readPriceList(store)
  const bill = (visitId: number): Bill | null => readBill(store, settings.get(), visitId, clock.now())
  const posting = createPosting(services, settings, ledger)
  const terms = createTerms(services, settings)
  const edits = createEdits(services, lanes, terms, posting)

  const addPriceList = (kind: ActionKind, next: Rates): void =>
    journal.record(kind, () => void unjournalled.insert(priceListsTable, { rates: JSON.stringify(next) }))

  /** Null if the visit has no bill. */
  function offer(visitId: number): Offer | null {
    const draft = posting.draftOf(visitId)
    return draft && offerTo(draft, settings.get(), clock.now())
  }

  return {
    bill,
    rates,
    offer,
    start: terms.start,
    settle: posting.settle,
    addCharges: edits.addCharges,
    timeLeft: (squad: SquadOnLane) => timeLeft(store, squad, clock.now()),
    policies: {
      paidBill: paidBill(store, bill),
      gamesCounted: gamesCounted(store, posting.draftOf),
      billsPosted: posting.billsPosted,
    },

    visitsIn: (changed: Changed): number[] => [
      ...posting.editedIn(changed),
      ...changed.rowsOf(entriesTable).flatMap(({ visitId, bookingId }) => {
        const sql = 'SELECT visitId FROM bookings WHERE id = ?'
        return visitId ?? store.get<{ visitId: number | null }>(sql, bookingId)?.visitId ?? []
      }),
    ],

    /** A bill belongs to its visit's day once the party has left. */
    daysIn: (changed: Changed): string[] =>
      posting
        .editedIn(changed)
        .filter((visitId) => lanes.read.openStays(visitId).length === 0)
        .map((visitId) => lanes.read.visit(visitId).businessDay),

    calls: {
      ...terms.calls,
      ...edits.calls,
      ...createPayments(services, { ledger, posting, bill }),
      bill: query({ input: onVisit, access: attendant, run: ({ visitId }) => bill(visitId) }),
      rates: query({ input: z.void(), access: anyoneAtDesk, run: rates }),

      /** The packages on offer now, or at an instant. */
      packages: query({
        input: z.object({
          atMs: z
            .int()
            .min(0)
            .max(2 ** 42)
            .optional(),
        }),
        access: anyoneAtDesk,
        run: ({ atMs = clock.now() }) =>
          rates()?.packages.filter((one) => covers(one, settings.get(), atMs)) ?? [],
      }),

      unpaid: query({
        input: z.void(),
        access: anyoneAtDesk,
        run: () => ({ count: unpaidCount(store), bills: unpaidBills(store, '9999-12-31', 100) }),
      }),

      saveRates: command({
        input: ratesInput,
        access: manager,
        run(given) {
          const next: Rates = { ...given, decimals: decimalsOf(store, given.currency) }
          addPriceList(changeRates, next)
        },
      }),

      /** Receipts are kept with the rates. `sheets` is saved with them, so that one approval covers a whole form. */
      saveReceipts: command({
        input: z.object({
          hasRoll: z.boolean(),
          receiptPrinter: z.string().max(200).nullable(),
          sheets: settings.calls.save.input.pick({ paper: true, printer: true }).optional(),
        }),
        access: manager,
        run({ sheets, ...receipts }, caller) {
          const now = rates() ?? refuse('no-rates', 'Set up rates in Settings first.')
          addPriceList(changeReceipts, { ...now, ...receipts })
          if (sheets) perform(settings.calls.save, sheets, caller)
        },
      }),
    },
    events: {
      changed: signal(['desk'], [...billTables, bookedPackagesTable, ...chargeable]),
      ratesChanged: event(['desk'], [priceListsTable], rates),
    },
  }
}

export type Billing = ReturnType<typeof createBilling>
