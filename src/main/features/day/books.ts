import { drawerOverCents } from '../../../shared/drawer'
import { sum } from '../../../shared/lists'
import type { Store } from '../../store'
import type { Fund } from '../ledger'
import { moneyOn, salesBy } from './money'
import { daysIn } from './report'
import { lastClose, type DayRange } from './rows'

export interface JournalLine {
  readonly day: string
  readonly account: string
  /** Above zero for a debit, and below for a credit. A day's lines add up to nothing. */
  readonly cents: number
}

const heldAccounts: Record<Fund['kind'], string> = {
  deposit: 'Held: deposits',
  gift: 'Held: gift cards',
  league: 'Held: league funds',
  event: 'Held: event funds',
}

/** One balanced entry a day, for an accountant's books. */
export const journalOver = (store: Store, range: DayRange, read = moneyOn): JournalLine[] =>
  daysIn(store, range).flatMap((day) => {
    const { sums, sales, held } = read(store, day)
    const overCents = drawerOverCents(lastClose(store, day)) ?? 0
    const taxes = salesBy(sales, 'taxRate')
    const lines: (readonly [string, number])[] = [
      ['Cash', sum([sums.cashCents, sums.paidInCents, -sums.paidOutCents, overCents])],
      ['Card', sums.cardCents],
      ['Other payments', sums.otherCents],
      ['Owed by customers', sums.owedCents],
      ['Paid out', sums.paidOutCents],
      ['Cash over or short', -overCents],
      ['Paid in', -sums.paidInCents],
      ...salesBy(sales, 'department').map(
        ({ department, netCents }) => [`Sales: ${department}`, -netCents] as const,
      ),
      ...taxes.map(({ taxRate, taxCents }) => [`Tax ${taxRate / 1000}%`, -taxCents] as const),
      ...held.map(({ kind, cents }) => [heldAccounts[kind], -cents] as const),
    ]
    return lines.flatMap(([account, cents]) => (cents === 0 ? [] : { day, account, cents }))
  })
