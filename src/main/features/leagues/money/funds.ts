// A league's money as the ledger knows it, and the rows that say whose it was.
import type { Fund } from '../../ledger'
import type { LeaguesContext } from '../context'
import { moneyTable, type Fee, type MoneyRow, type StoredLeague } from '../records'

export const source = 'league' as const
const nothing: Fee = { lineageCents: 0, prizeCents: 0, expensesCents: 0 }

export const prizeFund = ({ id, name }: StoredLeague): Fund => ({
  kind: 'league',
  key: `${id}`,
  name: `${name}: prize fund`,
})
export const expensesFund = ({ id, name }: StoredLeague): Fund => ({
  kind: 'league',
  key: `${id}-expenses`,
  name: `${name}: expenses`,
})
export const lineage = ({ name }: StoredLeague, cents: number) => ({ label: `Lineage, ${name}`, cents })

/** A fee as the ledger takes it: the house's sale, and the money that is held. */
export const inLedger = (league: StoredLeague, { lineageCents, prizeCents, expensesCents }: Fee) => ({
  source,
  sales: [lineage(league, lineageCents)],
  held: [
    { fund: prizeFund(league), cents: prizeCents },
    { fund: expensesFund(league), cents: expensesCents },
  ],
})

export const createNote =
  ({ unjournalled, today }: LeaguesContext) =>
  (league: StoredLeague, kind: MoneyRow['kind'], parts: Partial<MoneyRow>): number =>
    unjournalled.insert(moneyTable, {
      ...nothing,
      note: '',
      ...parts,
      leagueId: league.id,
      kind,
      day: parts.day ?? today(),
    })
