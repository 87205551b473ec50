import { drawerCents } from '../../../shared/drawer'
import type { Store } from '../../store'
import type { Fund, Sale } from '../ledger'
import { lastClose, usualFloatCents } from './rows'

export type SalesLine = Omit<Sale, 'unitCents' | 'amountCents'>

const entrySums = {
  cashCents: "iif(method = 'cash' AND source <> 'drawer', amountCents, 0)",
  cardCents: "iif(method = 'card', amountCents, 0)",
  otherCents: "iif(method = 'other', amountCents, 0)",
  giftCents: 'giftCents',
  voidedCents: "iif(kind = 'void' AND source <> 'drawer', -amountCents - giftCents, 0)",
  refundedCents: "iif(kind = 'refund', -amountCents - giftCents, 0)",
  // A void counts against the column of what it takes back.
  paidInCents: "iif((drawerCents > 0) = (kind <> 'void'), drawerCents, 0)",
  paidOutCents: "iif((drawerCents < 0) = (kind <> 'void'), -drawerCents, 0)",
  /** The change in what parties owe. */
  owedCents: 'owedCents',
}

/** What the ledger holds for one day. */
export interface DayMoney {
  readonly sums: Record<keyof typeof entrySums, number>
  readonly sales: readonly SalesLine[]
  /** The change in the money held, by kind of fund. */
  readonly held: readonly { readonly kind: Fund['kind']; readonly cents: number }[]
}

const sumsSql = `SELECT ${Object.entries(entrySums)
  .map(([name, sql]) => `coalesce(sum(${sql}), 0) AS ${name}`)
  .join(', ')} FROM ledgerEntries WHERE businessDay = ?`

export const moneyOn = (store: Store, day: string): DayMoney => ({
  sums: store.get(sumsSql, day) as DayMoney['sums'],
  sales: store.all(
    `SELECT kind, department, label, taxRate, sum(quantity) AS quantity, sum(discountCents) AS discountCents,
       sum(netCents) AS netCents, sum(taxCents) AS taxCents
     FROM ledgerSales WHERE soldOn = ? GROUP BY department, label, kind, taxRate`,
    day,
  ),
  held: store.all(
    `SELECT fundKind AS kind, sum(held.amountCents) AS cents
     FROM ledgerEntries JOIN ledgerHeld AS held ON entryId = ledgerEntries.id WHERE businessDay = ? GROUP BY fundKind`,
    day,
  ),
})

/** What the drawer should hold now. */
export function drawerOn(store: Store, day: string): { floatCents: number; cents: number } {
  const floatCents = lastClose(store, day)?.floatCents ?? usualFloatCents(store)
  return { floatCents, cents: drawerCents(moneyOn(store, day).sums, floatCents) }
}

const salesAmounts = ['quantity', 'discountCents', 'netCents', 'taxCents'] as const

/** Adds up the lines that agree in these columns, in their order. Those that come to nothing are left out. */
export function salesBy<Key extends 'department' | 'label' | 'kind' | 'taxRate'>(
  lines: readonly SalesLine[],
  ...keys: Key[]
): Pick<SalesLine, Key | (typeof salesAmounts)[number]>[] {
  const groups = new Map<string, Record<string, string | number>>()
  for (const line of lines) {
    const name = keys.map((key) => String(line[key]).padStart(key === 'taxRate' ? 6 : 0, '0')).join('\0')
    const group = groups.get(name) ?? Object.fromEntries(keys.map((key) => [key, line[key]]))
    for (const amount of salesAmounts) group[amount] = Number(group[amount] ?? 0) + line[amount]
    groups.set(name, group)
  }
  return [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => group as Pick<SalesLine, Key | (typeof salesAmounts)[number]>)
    .filter((group) => salesAmounts.some((amount) => group[amount] !== 0))
}

export interface HeldLine {
  readonly kind: Fund['kind']
  readonly name: string
  readonly openingCents: number
  readonly inCents: number
  readonly outCents: number
  readonly closingCents: number
}

/** Deposits are one line and gift cards another. Each league's or event's fund has its own. */
export const heldOver = (store: Store, from: string, to: string): HeldLine[] =>
  store.all(
    `SELECT fundKind AS kind,
       CASE fundKind WHEN 'deposit' THEN 'Deposits' WHEN 'gift' THEN 'Gift cards' ELSE fundName END AS name,
       max(held.id) AS namedAfter,
       sum(iif(businessDay < @from, held.amountCents, 0)) AS openingCents,
       sum(iif(businessDay >= @from, max(held.amountCents, 0), 0)) AS inCents,
       sum(iif(businessDay >= @from, max(-held.amountCents, 0), 0)) AS outCents,
       sum(held.amountCents) AS closingCents
     FROM ledgerHeld AS held CROSS JOIN ledgerEntries ON entryId = ledgerEntries.id WHERE businessDay <= @to
     GROUP BY fundKind, iif(fundKind IN ('deposit', 'gift'), '', fundKey)
     HAVING openingCents <> 0 OR inCents <> 0 OR outCents <> 0 ORDER BY fundKind, name`,
    { from, to },
  )
