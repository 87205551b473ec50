import { addDays, endOfBusinessDay, hourMs } from '../../../shared/time'
import { systemCaller } from '../../ipc'
import { seededRandom } from '../../scoring'
import { createBilling } from '../billing'
import { createDay } from '../day'
import type { LaneAction, NewBowler } from '../lanes'
import type { Method } from '../ledger'
import { createTill } from '../till'
import { use, type Stage } from './stage'

const allWeek = { weekdays: [0, 1, 2, 3, 4, 5, 6], fromMinute: 0, toMinute: 0 }
const floatCents = 15_000

const items = (
  [
    ['Cola', 275, 'Drink', null],
    ['Coffee', 300, 'Drink', null],
    ['Water', 200, 'Drink', 0],
    ['Pizza', 1400, 'Food', 4],
    ['Fries', 450, 'Food', 4],
    ['Socks', 350, 'Shop', null],
    ['Draught beer', 650, 'Drink', 10],
    ['Hot dog', 500, 'Food', 4],
    ['Nachos', 750, 'Food', 4],
    ['Grip tape', 600, 'Shop', null],
  ] as const
).map(([label, unitCents, department, taxPercent]) => ({ label, unitCents, department, taxPercent }))

export const demoRates = {
  ...{
    currency: 'USD',
    gameCents: 550,
    hourCents: 3600,
    shoeCents: 400,
    taxPercent: 7,
    hasShoesByDefault: true,
  },
  hasRoll: true,
  specials: [
    {
      name: 'Weekend evening',
      weekdays: [5, 6],
      fromMinute: 18 * 60,
      toMinute: 60,
      gameCents: 700,
      hourCents: 4500,
    },
  ],
  extras: items,
  groups: [
    { name: 'Junior', gameCents: 400 },
    { name: 'Senior', gameCents: 450 },
  ],
  packages: [
    { name: 'Two games and shoes', per: 'person' as const, priceCents: 1300, games: 2, shoes: 1, ...allWeek },
    {
      ...{
        name: 'Birthday party',
        per: 'lane' as const,
        priceCents: 9500,
        minutes: 90,
        shoes: 6,
        ...allWeek,
      },
      items: [
        { label: 'Pizza', quantity: 2 },
        { label: 'Cola', quantity: 6 },
      ],
    },
  ],
}

/** The till's own code, on the stage's clock. It has its own dice, so that money changes nobody's scores. */
export function openTill(stage: Stage) {
  const { services, settings, lanes, ledger } = stage
  const billing = createBilling(services, settings, lanes, ledger)
  const { calls } = createTill(services, lanes, ledger, billing)
  const day = createDay(services, settings)
  const random = seededRandom(17)
  const upTo = (limit: number): number => Math.floor(random() * limit)
  const order = () => items.filter(() => random() < 0.15).map((item) => ({ ...item, quantity: 1 + upTo(3) }))
  const method = (): Method => (random() < 0.65 ? 'card' : 'cash')

  function pay(visitId: number, by: Method, isSplit = false): void {
    const { dueCents = 0, shares = [] } = billing.bill(visitId) ?? {}
    const payers = isSplit ? shares : [{ bowlerNo: undefined, dueCents }]
    for (const { bowlerNo, dueCents: amountCents } of payers)
      if (amountCents > 0) use(billing.calls.pay, { visitId, method: by, amountCents, bowlerNo })
  }

  function sellAtCounter(): void {
    const sold = order()
    if (sold.length > 0) use(calls.sell, { items: sold, tender: { method: method() } })
  }

  return {
    /** Of tonight's parties, one that pays in cash splits its bill by bowler. */
    pay: (visitId: number, by: Method): void => pay(visitId, by, by === 'cash'),

    start(
      action: LaneAction,
      visitId: number,
      terms: { minutes: number | null; package?: string },
      bowlers: readonly NewBowler[],
    ): void {
      const groups = bowlers.map(({ regularId }) => (!regularId && random() < 0.3 ? 'Junior' : null))
      billing.start(action, visitId, { ...terms, groups })
    },

    /** A party of the past has a bite, and pays unless it forgets to. */
    seeOff(visitId: number, forgets: boolean): void {
      billing.addCharges(visitId, order(), null)
      if (random() < 0.1) use(billing.calls.edit, { visitId, discountPercent: 10 })
      billing.settle(systemCaller, visitId, 'Close')
      if (!forgets) pay(visitId, method())
      sellAtCounter()
    },

    serveCounter(): void {
      use(calls.sell, { giftCards: [{ number: '1001', cents: 5000 }], tender: { method: 'card' } })
      use(calls.sell, { items: items.slice(3, 5), tender: { giftCard: '1001' } })
      use(calls.moveCash, { way: 'in', cents: 4000, reason: 'Change from the bank' })
      use(calls.moveCash, { way: 'out', cents: 1850, reason: 'Bakery delivery' })
      const { entryId } = use(calls.sell, { items: items.slice(7, 9), tender: { method: 'card' } })
      use(calls.refund, { entryId, quantities: [1, 0], reason: 'Sold out' })
      use(calls.sell, { items: items.slice(0, 1), tender: { method: 'cash', tenderedCents: 500 } })
    },

    bookParty(bookingId: number): void {
      stage.atMs = stage.nowMs
      use(billing.calls.bookPackage, { bookingId, package: 'Birthday party' })
      use(billing.calls.deposit, { bookingId, method: 'card', amountCents: 5000 })
    },

    /** Last of all, since a closed day takes nothing more. Now and then the drawer is a little out. */
    closePastDays(): void {
      const centre = settings.get()
      const days = services.store.all<{ businessDay: string; cashCents: number }>(
        `SELECT businessDay, sum(iif(method = 'cash', amountCents, 0)) AS cashCents FROM ledgerEntries
         WHERE businessDay < ? GROUP BY businessDay`,
        addDays(settings.businessDay(stage.nowMs), -1),
      )
      for (const { businessDay, cashCents } of days) {
        stage.atMs = endOfBusinessDay(centre, businessDay) - 4 * hourMs
        const countedCents = Math.max(0, floatCents + cashCents + (random() < 0.1 ? -25 * upTo(8) : 0))
        use(day.calls.close, { day: businessDay, floatCents, countedCents })
      }
      stage.atMs = stage.nowMs
      day.policies.daysSealed.beforeWrite?.()
    },
  }
}

export type DemoTill = ReturnType<typeof openTill>
