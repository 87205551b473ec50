import type { Method } from '../../../../main/features/ledger'

interface Offered {
  /** What is asked for. */
  readonly dueCents: number
  /** As typed, or null for all that is left to pay. */
  readonly cents: number | null
  readonly method: Method | null
  /** The gift card's balance, or null with no card. */
  readonly onCardCents: number | null
}

/**
 * How a payment divides. The amount is what comes by the method, on top of all that a gift card can pay.
 * With no method, it is what to take from the card.
 */
export function tendering({ dueCents, cents, method, onCardCents }: Offered) {
  const giftCents = Math.min(dueCents, onCardCents ?? 0, (method ? null : cents) ?? Infinity)
  const restCents = dueCents - giftCents
  const receivedCents = method ? (cents ?? restCents) : 0
  const changeCents = method === 'cash' && restCents > 0 ? Math.max(0, receivedCents - restCents) || 0 : 0
  const isSpare = method !== null && cents !== null && onCardCents !== null && restCents === 0
  const problem = isSpare ? 'The gift card pays it all. Leave the amount blank.' : null
  return { giftCents, restCents, methodCents: receivedCents - changeCents, changeCents, problem }
}
