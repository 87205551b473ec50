import { z } from 'zod'
import { cents, id } from '../../../shared/inputs'
import { maxCents } from '../../../shared/limits'
import { sumOf } from '../../../shared/lists'
import { attendant, command, query, refuse, type Services } from '../../ipc'
import { authoriseDiscount, discount, itemSold, type Billing, type Rates } from '../billing'
import {
  findPayment,
  giftCardNumber,
  giftFund,
  noDiscount,
  sell,
  taxRateOf,
  tender,
  totalUp,
  type Ledger,
} from '../ledger'

const items = z.array(itemSold).max(100, 'A sale has at most 100 lines.')

const basket = discount.extend({
  items: items.default([]),
  /** Each is sold, or topped up. */
  giftCards: z
    .array(z.object({ number: giftCardNumber, cents: cents.min(1, 'Type the amount to put on the card.') }))
    .max(50, 'A sale has at most 50 gift cards.')
    .default([]),
})
type Basket = z.output<typeof basket>

function priced({ items, giftCards, ...off }: Basket, rates: Rates) {
  const sales = sell(
    items.map(({ taxPercent, ...item }) => ({
      ...item,
      kind: 'other' as const,
      amountCents: item.quantity * item.unitCents,
      taxRate: taxRateOf(taxPercent ?? rates.taxPercent),
    })),
    { ...noDiscount, ...off },
    rates.isTaxIncluded,
  )
  const totals = totalUp(sales)
  const dueCents = totals.totalCents + sumOf(giftCards, (card) => card.cents)
  if (dueCents > maxCents) refuse('bad-input', 'That amount is too large.')
  return {
    ...totals,
    sales,
    dueCents,
    held: giftCards.map(({ number, cents }) => ({ name: giftFund(number).name, cents })),
  }
}

/** Sales that need no lane. */
export function createCounter({ store }: Services, ledger: Ledger, billing: Billing) {
  const rates = (): Rates => billing.rates() ?? refuse('no-rates', 'Set up rates in Settings first.')

  return {
    /** What a sale would come to. */
    quote: query({ input: basket, access: attendant, run: (input) => priced(input, rates()) }),

    sell: command({
      input: basket.extend({ tender }),
      access: attendant,
      run({ tender, ...input }, caller) {
        const { items, giftCards } = input
        if (items.length + giftCards.length === 0) refuse('empty', 'Pick something to sell first.')
        if (tender.giftCard && giftCards.length > 0)
          refuse('gift-for-gift', 'A gift card cannot pay for a gift card.')
        const { sales, discountedCents, dueCents } = priced(input, rates())
        const discountById = discountedCents > 0 ? authoriseDiscount(caller, rates(), sales) : null
        const held = giftCards.map(({ number, cents }) => ({ fund: giftFund(number), cents }))
        const entryId = ledger.post(caller, {
          kind: 'payment',
          source: 'counter',
          sales,
          held,
          tender,
          discountById,
        })
        const { tenderedCents = null, amountCents = 0 } = findPayment(store, entryId) ?? {}
        return { entryId, dueCents, changeCents: tenderedCents === null ? 0 : tenderedCents - amountCents }
      },
    }),

    putOnBill: command({
      input: z.object({
        visitId: id,
        bowlerNo: id.nullable().default(null),
        items: items.min(1, 'Pick something first.'),
      }),
      access: attendant,
      run: ({ visitId, bowlerNo, items }) => billing.addCharges(visitId, items, bowlerNo),
    }),
  }
}
