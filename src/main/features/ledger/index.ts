// Every sale and payment, and the money held for others. Each function is for a command, and gives its entry's id.
import { z } from 'zod'
import { attendant, query, signal, type Caller, type Services } from '../../ipc'
import type { Settings } from '../settings'
import { createPosting, type HouseRules } from './posting'
import { balanceOf } from './reading'
import { entriesTable, type Fund, type Held, type Sale, type Source } from './rows'
import { noDiscount, sell, takenBack, taxRateOf } from './sales'
import { giftBalance, giftCardNumber, type Tender } from './tender'

export * from './payments'
export { balanceOf, findEntry, heldIn, owedBy, salesIn, salesOfVisit, standingReversals } from './reading'
export { entriesTable } from './rows'
export type { Fund, Held, Method, Priced, Sale } from './rows'
export {
  merged,
  noDiscount,
  sell,
  takenBack,
  taxRateOf,
  totalUp,
  withTax,
  type Discount,
  type Totals,
} from './sales'
export { giftCardNumber, giftFund, reason, tender, type Tender } from './tender'

/** A sale for a round sum, such as a league's lineage. Any tax is taken out of the sum, never added to it. */
export interface FlatSale {
  readonly label: string
  readonly cents: number
  /** Bowling, unless given. */
  readonly department?: string
  /** The house's usual rate, unless given. */
  readonly taxPercent?: number
}

/** Every amount is above zero, whichever way the money goes. */
interface Money {
  readonly source: Source
  /** What it is for, or why. Never a person's name, since the ledger cannot be erased. */
  readonly note: string
  readonly tender: Tender
  readonly sales?: readonly FlatSale[]
  readonly held?: readonly Held[]
}

const outOf = (held: readonly Held[]): Held[] => held.map(({ fund, cents }) => ({ fund, cents: -cents }))

export function createLedger(services: Services, settings: Settings, houseRules: () => HouseRules | null) {
  const { store } = services
  const { post, reverse, rules, postingDay } = createPosting(services, settings, houseRules)

  const sold = (sales: readonly FlatSale[]): Sale[] =>
    sell(
      sales
        .filter(({ cents }) => cents > 0)
        .map(({ label, cents, department = 'Bowling', taxPercent = rules().taxPercent }) => ({
          ...{ kind: 'other' as const, label, department, taxRate: taxRateOf(taxPercent) },
          ...{ quantity: 1, unitCents: cents, amountCents: cents },
        })),
      noDiscount,
      true,
    )

  return {
    post,
    reverse,
    postingDay,
    balance: (fund: Pick<Fund, 'kind' | 'key'>): number => balanceOf(store, fund),

    /** A payment that is made up of sales and of money to hold. */
    take: (caller: Caller, { sales = [], ...money }: Money): number =>
      post(caller, { ...money, kind: 'payment', sales: sold(sales) }),

    /** Gives such money back. Past the house's limit it needs a manager. */
    refund: (caller: Caller, { sales = [], held = [], ...money }: Money): number =>
      post(caller, { ...money, kind: 'refund', sales: sold(sales).map(takenBack), held: outOf(held) }),

    /** Hands held money to whoever it is for, as a prize. */
    payOut: (caller: Caller, { fund, cents, ...money }: Omit<Money, 'sales' | 'held'> & Held): number =>
      post(caller, { ...money, kind: 'payout', held: outOf([{ fund, cents }]) }),

    /** Held money becomes the house's, and is taxed then. */
    moveToSales: (
      caller: Caller,
      { source, fund, ...sale }: { source: Source; fund: Fund } & FlatSale,
    ): number =>
      post(caller, {
        kind: 'transfer',
        source,
        note: sale.label,
        sales: sold([sale]),
        held: outOf([{ fund, cents: sale.cents }]),
      }),

    calls: {
      giftCard: query({
        input: z.object({ number: giftCardNumber }),
        access: attendant,
        run: ({ number }) => ({ number, balanceCents: giftBalance(store, number) }),
      }),
    },
    events: { changed: signal(['desk'], [entriesTable]) },
  }
}

export type Ledger = ReturnType<typeof createLedger>
