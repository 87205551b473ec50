import { divide } from '../../../shared/competition'
import { sum, sumOf } from '../../../shared/lists'
import { share } from '../../../shared/money'
import type { Priced, Sale } from './rows'

export interface Discount {
  readonly discountPercent: number
  readonly discountCents: number
}

export const noDiscount: Discount = { discountPercent: 0, discountCents: 0 }

export interface Totals {
  readonly subtotalCents: number
  readonly discountedCents: number
  readonly taxCents: number
  readonly totalCents: number
  /** One for each rate that anything is taxed at, lowest first. */
  readonly taxes: readonly Pick<Sale, 'taxRate' | 'netCents' | 'taxCents'>[]
}

/** Tax rates are exact in thousandths of a percent. */
const wholeRate = 100_000
export const taxRateOf = (percent: number): number => Math.round(percent * 1000)

/** The discount comes off first. Tax is worked out once for each rate, and both are then spread over the items. */
export function sell<Item extends Priced>(
  items: readonly Item[],
  { discountPercent, discountCents }: Discount,
  isTaxIncluded: boolean,
): (Item & Sale)[] {
  const amounts = items.map(({ amountCents }) => amountCents)
  const subtotal = sum(amounts)
  const off = Math.min(subtotal, share(subtotal, discountPercent, 100) + discountCents)
  const discounts = divide(off, amounts)
  const taxedSoFar = new Map<number, number>()

  return items.map((item, index) => {
    const { taxRate } = item
    const taxOn = (cents: number): number => share(cents, taxRate, wholeRate + (isTaxIncluded ? taxRate : 0))
    const discountCents = discounts[index] ?? 0
    const [before, cents] = [taxedSoFar.get(taxRate) ?? 0, item.amountCents - discountCents]
    taxedSoFar.set(taxRate, before + cents)
    const taxCents = taxOn(before + cents) - taxOn(before)
    return { ...item, discountCents, taxCents, netCents: cents - (isTaxIncluded ? taxCents : 0) }
  })
}

export const withTax = ({ netCents, taxCents }: Sale): number => netCents + taxCents

export function totalUp(sales: readonly Sale[]): Totals {
  const rates = [...new Set(sales.map(({ taxRate }) => taxRate))].filter(Boolean).sort((a, b) => a - b)
  return {
    subtotalCents: sumOf(sales, (sale) => sale.amountCents),
    discountedCents: sumOf(sales, (sale) => sale.discountCents),
    taxCents: sumOf(sales, (sale) => sale.taxCents),
    totalCents: sumOf(sales, withTax),
    taxes: rates.map((taxRate) => {
      const taxed = sales.filter((sale) => sale.taxRate === taxRate)
      return {
        taxRate,
        netCents: sumOf(taxed, (sale) => sale.netCents),
        taxCents: sumOf(taxed, (sale) => sale.taxCents),
      }
    }),
  }
}

const amounts = ['quantity', 'amountCents', 'discountCents', 'taxCents', 'netCents'] as const

const withAmounts = (
  { kind, label, department, unitCents, taxRate }: Sale,
  amountOf: (name: (typeof amounts)[number]) => number,
): Sale =>
  ({
    ...{ kind, label, department, unitCents, taxRate },
    ...Object.fromEntries(amounts.map((name) => [name, amountOf(name)])),
  }) as Sale

export const takenBack = (sale: Sale): Sale => withAmounts(sale, (name) => 0 - sale[name])

/** Rows for the same thing at the same price become one, and those that cancel out go. */
export function merged(sales: readonly Sale[]): Sale[] {
  const byItem = new Map<string, Sale>()
  for (const sale of sales) {
    const key = JSON.stringify([sale.kind, sale.label, sale.department, sale.unitCents, sale.taxRate])
    const same = byItem.get(key)
    byItem.set(
      key,
      withAmounts(sale, (name) => sale[name] + (same?.[name] ?? 0)),
    )
  }
  return [...byItem.values()].filter((sale) => amounts.some((name) => sale[name] !== 0))
}
