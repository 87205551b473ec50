/** The cash that has gone through the drawer. */
interface CashMoved {
  readonly cashCents: number
  readonly paidInCents: number
  readonly paidOutCents: number
}

/** What the drawer should hold. */
export const drawerCents = (
  { cashCents, paidInCents, paidOutCents }: CashMoved,
  floatCents: number,
): number => floatCents + cashCents + paidInCents - paidOutCents

/** By how much a day's count was over, or below zero short. Null if the drawer was not counted. */
export const drawerOverCents = (
  close: { readonly countedCents: number | null; readonly expectedCents: number } | null,
): number | null => (close?.countedCents == null ? null : close.countedCents - close.expectedCents)
