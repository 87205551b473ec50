import { sumOf } from '../../../../shared/lists'

/** Whose money it is: a bowler's, or a team's. */
export interface Payee {
  readonly regularId: number | null
  readonly teamEntryId: number | null
  readonly name: string
}

const payeeKey = ({ regularId, teamEntryId }: Omit<Payee, 'name'>): string =>
  regularId === null ? `team:${teamEntryId}` : `bowler:${regularId}`

/** Something that is owed, or that has been paid. A fee comes in, and the others go out. */
export interface Item {
  readonly payee: Payee
  readonly kind: 'fee' | 'refund' | 'prize'
  readonly cents: number
  readonly what?: string
}

/** The money of one contest. Its fees equal its refunds and prizes, with these two. */
export interface Purse {
  readonly items: readonly Item[]
  readonly organiserCents: number
  /** Still to be won. */
  readonly undecidedCents: number
}

export interface Account extends Payee {
  readonly key: string
  readonly feeCents: number
  readonly refundCents: number
  readonly prizeCents: number
  /** What the prizes and refunds are for. */
  readonly reasons: readonly string[]
  readonly paidInCents: number
  readonly paidOutCents: number
  readonly prizesPaidCents: number
  /** Above zero to collect, and below to pay out. */
  readonly dueCents: number
}

export const centsOf = (items: readonly Item[], kind: Item['kind']): number =>
  sumOf(items, (item) => (item.kind === kind ? item.cents : 0))

export const byName = new Intl.Collator('en', { numeric: true })

/** Each payee's account, by name. What has been paid never changes, so a changed result leaves a sum due. */
export function accountsOf(owed: readonly Item[], paid: readonly Item[]): Account[] {
  const books = new Map<string, { payee: Payee; owed: Item[]; paid: Item[] }>()
  function file(item: Item, under: 'owed' | 'paid'): void {
    const book = books.get(payeeKey(item.payee)) ?? { payee: item.payee, owed: [], paid: [] }
    book[under].push(item)
    books.set(payeeKey(item.payee), book)
  }
  for (const item of owed) if (item.cents > 0) file(item, 'owed')
  for (const item of paid) file(item, 'paid')

  const balance = (items: readonly Item[]): number =>
    sumOf(items, ({ kind, cents }) => (kind === 'fee' ? cents : -cents))
  return [...books]
    .map(([key, book]) => ({
      ...book.payee,
      key,
      feeCents: centsOf(book.owed, 'fee'),
      refundCents: centsOf(book.owed, 'refund'),
      prizeCents: centsOf(book.owed, 'prize'),
      reasons: book.owed.flatMap(({ what }) => what ?? []),
      paidInCents: centsOf(book.paid, 'fee'),
      paidOutCents: centsOf(book.paid, 'refund') + centsOf(book.paid, 'prize'),
      prizesPaidCents: centsOf(book.paid, 'prize'),
      dueCents: balance(book.owed) - balance(book.paid),
    }))
    .sort((a, b) => byName.compare(a.name, b.name))
}
