import { share } from '../../../shared/money'
import type { Rates } from './rates'

export interface Discount {
  readonly discountPercent: number
  readonly discountCents: number
}

export interface Totals {
  readonly subtotalCents: number
  readonly discountedCents: number
  readonly taxCents: number
  readonly totalCents: number
}

/** Tax rates are exact in thousandths of a percent. */
const wholeRate = 100_000

/** The discount comes off first, and tax is worked out once, on what is left. */
export function totalUp(
  subtotalCents: number,
  { discountPercent, discountCents }: Discount,
  { taxPercent, isTaxIncluded }: Pick<Rates, 'taxPercent' | 'isTaxIncluded'>,
): Totals {
  const discountedCents = Math.min(subtotalCents, share(subtotalCents, discountPercent, 100) + discountCents)
  const netCents = subtotalCents - discountedCents
  const rate = Math.round(taxPercent * 1000)
  const taxCents = share(netCents, rate, isTaxIncluded ? wholeRate + rate : wholeRate)
  return { subtotalCents, discountedCents, taxCents, totalCents: netCents + (isTaxIncluded ? 0 : taxCents) }
}
