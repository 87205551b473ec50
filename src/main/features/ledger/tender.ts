import { z } from 'zod'
import { cents } from '../../../shared/inputs'
import { formatMoney, type Currency } from '../../../shared/money'
import { refuse } from '../../ipc'
import type { Store } from '../../store'
import { balanceOf } from './reading'
import { methods, type EntryRow, type Fund, type Held } from './rows'

/** As typed or scanned. Spaces, dashes and a card reader's own marks are no part of the number. */
export const giftCardNumber = z
  .string()
  .transform((text) => text.replace(/[\s;%?-]/g, '').toUpperCase())
  .pipe(z.string().regex(/^[A-Z\d]{3,30}$/, 'A gift card’s number is 3 to 30 letters and digits.'))

export const giftFund = (number: string): Fund => ({
  kind: 'gift',
  key: number,
  name: `Gift card …${number.slice(-4)}`,
})

export const reason = z.string().trim().min(1, 'Give a reason.').max(80, 'A reason is at most 80 characters.')

/** How something is paid. A gift card pays what it can, and `method` pays the rest. */
export const tender = z.object({
  method: z.enum(methods).optional(),
  giftCard: giftCardNumber.optional(),
  /** The cash handed over, if that is more than is taken. */
  tenderedCents: cents.optional(),
})
export type Tender = z.output<typeof tender>

/** With the gift card's part, where that is not all that it can pay or take back. */
export type SharedTender = Tender & { readonly giftCents?: number }

export function giftBalance(store: Store, number: string): number {
  if (!store.get("SELECT 1 FROM ledgerHeld WHERE fundKind = 'gift' AND fundKey = ?", number))
    refuse('no-gift-card', `No gift card has the number ${number}.`)
  return balanceOf(store, giftFund(number))
}

export interface Paid extends Pick<EntryRow, 'method' | 'amountCents' | 'giftCents' | 'tenderedCents'> {
  readonly held: readonly Held[]
}

/** How a tender meets an amount, which is below zero for money going back. */
export function paidWith(store: Store, currency: Currency, given: SharedTender, dueCents: number): Paid {
  const { method, giftCard, tenderedCents = 0 } = given
  const giftCents = giftCard ? (given.giftCents ?? Math.min(dueCents, giftBalance(store, giftCard))) : 0
  const amountCents = dueCents - giftCents
  const money = (cents: number): string => formatMoney(cents, currency)
  if (amountCents !== 0 && !method) {
    const left = giftCard ? `The gift card has ${money(giftCents)} on it. ` : ''
    refuse('no-method', `${left}Choose how ${money(Math.abs(amountCents))} is paid.`)
  }
  if (tenderedCents > 0 && tenderedCents < amountCents)
    refuse('too-little', `That is less than the ${money(amountCents)} to pay.`)
  return {
    method: amountCents === 0 ? null : (method ?? null),
    amountCents,
    giftCents,
    tenderedCents: method === 'cash' && amountCents > 0 && tenderedCents > amountCents ? tenderedCents : null,
    held: giftCard && giftCents !== 0 ? [{ fund: giftFund(giftCard), cents: -giftCents }] : [],
  }
}
