import type { Method } from '../../../main/features/ledger'

interface Offered {
  /** What is asked for. */
  readonly dueCents: number
  /** As typed, or null for all that is left to pay. */
  readonly cents: number | null
  readonly method: Method | null
  /** The gift card's balance, or null with no card. */
  readonly onCardCents: number | null
}

/** How a payment divides. A gift card pays what it can, and the amount received is always what comes on top of it. */
export function tendering({ dueCents, cents, method, onCardCents }: Offered) {
  const giftCents = Math.min(dueCents, onCardCents ?? 0)
  const restCents = dueCents - giftCents
  const receivedCents = method ? (cents ?? restCents) : 0
  const changeCents = method === 'cash' && restCents > 0 ? Math.max(0, receivedCents - restCents) || 0 : 0
  let problem: string | null = null
  if (onCardCents !== null && cents !== null) {
    if (restCents === 0) problem = 'The gift card pays it all. Leave the amount blank.'
    else if (!method) problem = 'The amount is for what the gift card leaves. Choose how that is paid.'
  }
  return { giftCents, restCents, methodCents: receivedCents - changeCents, changeCents, problem }
}
