import type { Bill, BillItem } from '../../../main/features/billing'
import type { Method, Payment } from '../../../main/features/ledger'
import { formatMoney, type Currency } from '../../../shared/money'
import { numberText } from '../../../shared/locale'
import { lanesText, lengthOf } from '../bookings/booking-text'
import { partyName } from '../floor/party-name'

export const methodNames: Readonly<Record<Method, string>> = { cash: 'Cash', card: 'Card', other: 'Other' }

/** "Ruiz · Lanes 3–4". */
export const billedTo = ({ party, lanes }: Bill): string => `${partyName(party)} · ${lanesText(lanes)}`

/** "Card", "Cash deposit", "Cash refund". */
export const paymentLabel = ({ method, bookingId, amountCents }: Payment): string =>
  `${method ? methodNames[method] : 'Gift card'}${amountCents < 0 ? ' refund' : bookingId ? ' deposit' : ''}`

/** "6 × $5.50", or "1 h 30 min at $30.00 an hour". */
export function itemWorking({ kind, quantity, unitCents }: BillItem, currency: Currency): string {
  const price = formatMoney(unitCents, currency)
  return kind === 'time' ? `${lengthOf(quantity)} at ${price} an hour` : `${quantity} × ${price}`
}

/** What stands between a bill's items and its total. */
export function adjustments(bill: Bill): [label: string, cents: number][] {
  const { subtotalCents, discountedCents, discountPercent, discountCents, taxCents, rates } = bill
  const rows: [string, number][] = [
    [discountPercent && !discountCents ? `Discount ${discountPercent}%` : 'Discount', -discountedCents],
    [`Tax ${numberText(rates.taxPercent)}%`, rates.isTaxIncluded ? 0 : taxCents],
  ]
  const shown = rows.filter(([, cents]) => cents !== 0)
  return shown.length > 0 ? [['Subtotal', subtotalCents], ...shown] : []
}

export const balanceLabel = (dueCents: number): string =>
  dueCents > 0 ? 'Due' : dueCents < 0 ? 'To refund' : 'Nothing due'

export const noMethod = {
  ok: false,
  message: 'Choose the method: C for cash, D for card or O for other.',
} as const
