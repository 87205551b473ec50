import { z } from 'zod'
import { cents, id } from '../../../shared/inputs'
import { maxCents } from '../../../shared/limits'
import { share, sumOf } from '../../../shared/money'
import { attendant, command, query, refuse, type Services } from '../../ipc'
import type { Store } from '../../store'
import { authoriseDiscount, discount, itemSold, type Billing, type Rates } from '../billing'
import {
  findPayment,
  giftCardNumber,
  giftFund,
  heldIn,
  noDiscount,
  reason,
  salesIn,
  sell,
  takenBack,
  taxRateOf,
  tender,
  totalUp,
  type Ledger,
  type Sale,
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

/** Each line of a sale, less what has been given back of it. */
export function unreturned(store: Store, entryId: number): Sale[] {
  const returned = store.all<Sale>(
    `SELECT ledgerSales.* FROM ledgerEntries AS back JOIN ledgerSales ON entryId = back.id
     WHERE reversesId = ? AND NOT EXISTS (SELECT 1 FROM ledgerEntries WHERE reversesId = back.id)`,
    entryId,
  )
  const keys = ['label', 'department', 'unitCents', 'taxRate'] as const
  return salesIn(store, entryId).map((sale) => {
    const rows = [sale, ...returned.filter((back) => keys.every((key) => back[key] === sale[key]))]
    return { ...sale, ...amountsOf((name) => sumOf(rows, (row) => row[name])) }
  })
}

type Amounts = Pick<Sale, 'quantity' | 'amountCents' | 'discountCents' | 'taxCents' | 'netCents'>

const amountsOf = (of: (name: keyof Amounts) => number): Amounts => ({
  quantity: of('quantity'),
  amountCents: of('amountCents'),
  discountCents: of('discountCents'),
  taxCents: of('taxCents'),
  netCents: of('netCents'),
})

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

    /** Gives back so many of each line of a counter sale, at what was paid for them. Without `quantities`, all of it. */
    refund: command({
      input: z.object({
        entryId: id,
        reason,
        quantities: z.array(z.int().min(0)).max(100).optional(),
      }),
      access: attendant,
      run({ entryId, reason, quantities }, caller) {
        const sale = findPayment(store, entryId)
        if (sale?.source !== 'counter' || sale.kind !== 'payment')
          refuse('not-found', 'There is no such sale.')
        if (sale.voidReason !== null) refuse('void', 'That sale is void.')
        if (!quantities) return { entryId: ledger.reverse(caller, entryId, reason) }
        const sales = unreturned(store, entryId).flatMap((line, index) => {
          const quantity = quantities[index] ?? 0
          if (quantity > line.quantity)
            refuse('too-much', `${line.label}: only ${line.quantity} can be given back.`)
          return quantity === 0
            ? []
            : takenBack({ ...line, ...amountsOf((name) => share(line[name], quantity, line.quantity)) })
        })
        if (sales.length === 0) refuse('empty', 'Say what is being given back.')
        const giftCard = sale.giftCents > 0 ? heldIn(store, entryId)[0]?.fund.key : undefined
        return {
          entryId: ledger.post(caller, {
            ...{
              kind: 'refund',
              source: 'counter',
              sales,
              note: reason,
              reversesId: entryId,
              currency: sale,
            },
            discountById: sale.discountById,
            tender: giftCard ? { giftCard } : { method: sale.method ?? undefined },
          }),
        }
      },
    }),
  }
}
