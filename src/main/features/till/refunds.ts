import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { sumOf } from '../../../shared/lists'
import { share } from '../../../shared/money'
import { attendant, command, query, refuse, type Services } from '../../ipc'
import type { Store } from '../../store'
import {
  findPayment,
  heldIn,
  reason,
  salesIn,
  standingReversals,
  takenBack,
  withTax,
  type Ledger,
  type Sale,
} from '../ledger'

const giving = z.object({
  entryId: id,
  /** So many of each line. Without it, all that is left of the sale. */
  quantities: z.array(z.int().min(0, 'A quantity cannot be below zero.')).max(100).optional(),
  /** With `quantities`: whether the gift cards that it sold are given back too. */
  withGiftCards: z.boolean().default(false),
})

type Amounts = Pick<Sale, 'quantity' | 'amountCents' | 'discountCents' | 'taxCents' | 'netCents'>

const amountsOf = (of: (name: keyof Amounts) => number): Amounts => ({
  quantity: of('quantity'),
  amountCents: of('amountCents'),
  discountCents: of('discountCents'),
  taxCents: of('taxCents'),
  netCents: of('netCents'),
})

/** A counter sale, less what has been given back of it. */
function leftOf(store: Store, entryId: number) {
  const sale = findPayment(store, entryId)
  if (sale?.source !== 'counter' || sale.kind !== 'payment') refuse('not-found', 'There is no such sale.')
  if (sale.voidReason !== null) refuse('void', 'That sale is void.')
  const refunds = standingReversals(store, entryId)
  const returned = refunds.flatMap(({ id }) => salesIn(store, id))
  const keys = ['label', 'department', 'unitCents', 'taxRate'] as const
  const lines = salesIn(store, entryId).map((line): Sale => {
    const rows = [line, ...returned.filter((back) => keys.every((key) => back[key] === line[key]))]
    return { ...line, ...amountsOf((name) => sumOf(rows, (row) => row[name])) }
  })
  // A gift card cannot pay for a gift card, so these are the card that paid or else the cards sold.
  const held = heldIn(store, entryId)
  const areCardsLeft = sale.giftCents === 0 && refunds.every(({ id }) => heldIn(store, id).length === 0)
  return {
    sale,
    lines,
    cards: areCardsLeft ? held : [],
    giftCard: sale.giftCents > 0 ? held[0]?.fund.key : undefined,
    onCardCents: sumOf([sale, ...refunds], ({ giftCents }) => giftCents),
  }
}

/** A gift card that paid gets back what it paid, and no more. The rest goes by the sale's method. */
function planned(store: Store, { entryId, quantities, withGiftCards }: z.output<typeof giving>) {
  const left = leftOf(store, entryId)
  const sales = left.lines.flatMap((line, index) => {
    const quantity = quantities ? (quantities[index] ?? 0) : line.quantity
    if (quantity > line.quantity)
      refuse('too-much', `${line.label}: only ${line.quantity} can be given back.`)
    return quantity === 0
      ? []
      : { ...line, ...amountsOf((name) => share(line[name], quantity, line.quantity)) }
  })
  const held = withGiftCards || !quantities ? left.cards : []
  const totalCents = sumOf(sales, withTax) + sumOf(held, ({ cents }) => cents)
  return { ...left, sales, held, totalCents, giftCents: Math.min(totalCents, left.onCardCents) }
}

/** Giving back all or part of a counter sale, at what was paid for it. */
export function createRefunds({ store }: Services, ledger: Ledger) {
  return {
    /** What is left of a sale, and what a refund would come to. */
    refundQuote: query({
      input: giving,
      access: attendant,
      run(input) {
        const { sale, lines, cards, totalCents, giftCents } = planned(store, input)
        return {
          ...{ sale, lines, giftCents, amountCents: totalCents - giftCents },
          cards: cards.map(({ fund, cents }) => ({ name: fund.name, cents })),
        }
      },
    }),

    refund: command({
      input: giving.extend({ reason }),
      access: attendant,
      run({ reason, ...input }, caller) {
        const { sale, sales, held, giftCard, giftCents } = planned(store, input)
        if (!input.quantities) return { entryId: ledger.reverse(caller, sale.id, reason) }
        if (sales.length + held.length === 0) refuse('empty', 'Say what is being given back.')
        const entryId = ledger.post(caller, {
          ...{ kind: 'refund', source: 'counter', note: reason, reversesId: sale.id, currency: sale },
          sales: sales.map(takenBack),
          held: held.map(({ fund, cents }) => ({ fund, cents: -cents })),
          discountById: sale.discountById,
          tender: { giftCard, method: sale.method ?? undefined, giftCents: 0 - giftCents },
        })
        return { entryId }
      },
    }),
  }
}
