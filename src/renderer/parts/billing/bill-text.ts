import type { Bill, Package } from '../../../main/features/billing'
import type { Method, Payment, Sale, Totals } from '../../../main/features/ledger'
import { numberText } from '../../../shared/locale'
import { formatMoney, parseMoney, type Currency } from '../../../shared/money'
import { lengthOf } from '../bookings/booking-text'
import { lanesText } from '../floor/lane-list'
import { partyName } from '../floor/party-name'

export const methodNames: Readonly<Record<Method, string>> = { cash: 'Cash', card: 'Card', other: 'Other' }
export const methodKeys: Readonly<Record<string, Method>> = { C: 'cash', D: 'card', O: 'other' }

/** "Ruiz · Lanes 3–4". */
export const billedTo = ({ party, lanes }: Bill): string =>
  [partyName(party), ...(lanes.length > 0 ? [lanesText(lanes)] : [])].join(' · ')

/** "Card", "Cash deposit", "Gift card and cash", "Paid out". */
export function paymentLabel({ kind, source, method, giftCents, drawerCents }: Payment): string {
  if (source === 'drawer') return kind === 'void' ? 'Cash, void' : drawerCents > 0 ? 'Paid in' : 'Paid out'
  const how =
    giftCents === 0 ? methodNames[method ?? 'other'] : method ? `Gift card and ${method}` : 'Gift card'
  if (kind !== 'payment') return `${how} ${kind}`
  return source === 'deposit' ? `${how} deposit` : how
}

/** What a payment in a list was for. */
export function paidFor({ source, party, note, kind }: Payment & { party: string | null }): string {
  const what =
    source === 'bill' || source === 'deposit' ? partyName(party) : source === 'counter' ? 'Counter' : ''
  return [what, source === 'bill' && kind === 'payment' ? '' : note].filter(Boolean).join(': ')
}

/** "6 × $5.50", or "1 h 30 min at $30.00 an hour". */
export function itemWorking({ kind, quantity, unitCents }: Sale, currency: Currency): string {
  const price = formatMoney(unitCents, currency)
  return kind === 'time' ? `${lengthOf(quantity)} at ${price} an hour` : `${Math.abs(quantity)} × ${price}`
}

export const rateText = (taxRate: number): string => `${numberText(taxRate / 1000)}%`

const hasTaxAdded = ({ subtotalCents, discountedCents, totalCents, taxCents }: Totals): boolean =>
  Math.abs(totalCents - subtotalCents + discountedCents) * 2 > Math.abs(taxCents)

/** What stands between the items and their total. */
export function adjustments(totals: Totals, discount: string): [label: string, cents: number][] {
  const taxes = hasTaxAdded(totals) ? totals.taxes : []
  const rows: [string, number][] = [
    [discount, -totals.discountedCents],
    ...taxes.map(({ taxRate, taxCents }): [string, number] => [`Tax ${rateText(taxRate)}`, taxCents]),
  ]
  const shown = rows.filter(([, cents]) => cents !== 0)
  return shown.length > 0 ? [['Subtotal', totals.subtotalCents], ...shown] : []
}

/** One line for each rate, where the prices had the tax in them. */
export const taxesIncluded = (totals: Totals, currency: Currency): string[] =>
  (hasTaxAdded(totals) ? [] : totals.taxes)
    .filter(({ taxCents }) => taxCents !== 0)
    .map(
      ({ taxRate, taxCents }) =>
        `includes ${formatMoney(Math.abs(taxCents), currency)} tax at ${rateText(taxRate)}`,
    )

export const discountLabel = (percent: number, by: string | null): string =>
  `Discount${percent ? ` ${percent}%` : ''}${by ? `, by ${by}` : ''}`

/** "10%" or an amount. What is neither is left for the call to refuse. */
export const readDiscount = (
  text: string,
  currency: Currency,
): { discountPercent: number; discountCents: number } =>
  text.includes('%')
    ? { discountPercent: Number(text.replace('%', '')), discountCents: 0 }
    : { discountPercent: 0, discountCents: parseMoney(text, currency) ?? 0 }

export const packageText = ({ name, priceCents, per }: Package, currency: Currency): string =>
  `${name} · ${formatMoney(priceCents, currency)} a ${per}`

export const balanceLabel = (dueCents: number): string =>
  dueCents > 0 ? 'Due' : dueCents < 0 ? 'To refund' : 'Nothing due'

export const noMethod = {
  ok: false,
  message: 'Choose the method: C for cash, D for card or O for other.',
} as const
