import { sum, sumOf } from '../../../../shared/lists'
import { refuse, type Caller } from '../../../ipc'
import type { Tender } from '../../ledger'
import type { LeaguesContext } from '../context'
import { memberOf, moneyTable, type Fee } from '../records'
import { championsOf, scoreSeason } from '../season'
import type { Books } from './books'
import { added, owingCents, sharesOf } from './dues'
import { createNote, expensesFund, lineage, prizeFund, source } from './funds'
import type { PrizeList } from './prizes'

/** Paying a season's prizes, and taking that back. */
export function createPayout(context: LeaguesContext, prizesOf: (books: Books) => PrizeList) {
  const { store, unjournalled, ledger, today, warn } = context
  const note = createNote(context)

  /** What prizes cannot make good is written off. The rest leaves the prize fund for the house and for expenses. */
  function settleArrears(
    caller: Caller,
    { league, accounts }: Books,
    withheld: ReadonlyMap<number, number>,
  ): void {
    const taken: Fee[] = []
    const unpaid: string[] = []
    const day = today()
    for (const account of accounts.values()) {
      const { memberId } = account
      const [owing, cents] = [owingCents(account, day), withheld.get(memberId) ?? 0]
      const shares = sharesOf(account, cents)
      taken.push(shares)
      if (cents > 0) note(league, 'withheld', { ...shares, memberId, day })
      if (owing <= cents) continue
      note(league, 'waived', {
        ...sharesOf({ ...account, settled: [...account.settled, shares] }, owing - cents),
        memberId,
        day,
      })
      unpaid.push(memberOf(league, memberId).name)
    }
    if (unpaid.length > 0) warn(`Arrears that no prize covers are written off, for ${unpaid.join(', ')}.`)
    const { lineageCents, expensesCents } = added(taken)
    const fund = prizeFund(league)
    if (lineageCents > 0) ledger.moveToSales(caller, { source, fund, ...lineage(league, lineageCents) })
    if (expensesCents === 0) return
    const held = [
      { fund, cents: -expensesCents },
      { fund: expensesFund(league), cents: expensesCents },
    ]
    ledger.post(caller, { kind: 'transfer', source, note: 'Arrears taken out of prizes', held })
  }

  function payPrizes(caller: Caller, books: Books, given: Tender, shownCents?: number): void {
    const { league } = books
    if (books.paidOutOn) refuse('paid-out', 'The prizes have been paid already.')
    const { awards, withheld, leftCents } = prizesOf(books)
    const cents = sumOf(awards, (award) => award.cents) - sum([...withheld.values()])
    if ((shownCents ?? cents) !== cents) refuse('changed', 'The prize list has changed. Look at it again.')
    if (awards.length === 0) refuse('no-prizes', 'There is nothing to pay. Set the prizes first.')
    if (leftCents > 0)
      refuse('not-whole', 'The prizes do not add up to the fund. Make one of them a share, to take the rest.')
    if (championsOf(league, scoreSeason(league)).length === 0)
      warn('The season is not decided. The prizes are paid on the standings as they are.')
    settleArrears(caller, books, withheld)
    const payout = {
      source,
      note: `Prizes, ${league.name}`,
      tender: given,
      fund: prizeFund(league),
      cents,
    }
    const entryId = cents > 0 ? ledger.payOut(caller, payout) : null
    const day = today()
    for (const award of awards)
      note(league, 'prize', {
        day,
        memberId: award.memberId,
        note: award.label,
        prizeCents: -award.cents,
        entryId,
      })
  }

  /** Takes back the payout, and the arrears that were settled with it. The ledger keeps both, marked void. */
  function voidPrizes(caller: Caller, { league, rows, paidOutOn }: Books, reason: string): void {
    if (!paidOutOn) refuse('not-paid', 'The prizes have not been paid.')
    const settled = rows.filter(({ kind }) => kind === 'prize' || kind === 'withheld' || kind === 'waived')
    const transfers = store.all<{ entryId: number }>(
      `SELECT entryId FROM ledgerHeld JOIN ledgerEntries AS entry ON entry.id = entryId
       WHERE fundKind = 'league' AND fundKey = ? AND kind = 'transfer'
         AND NOT EXISTS (SELECT 1 FROM ledgerEntries WHERE reversesId = entry.id)`,
      prizeFund(league).key,
    )
    for (const entryId of new Set([...settled, ...transfers].flatMap((row) => row.entryId ?? [])))
      ledger.reverse(caller, entryId, reason, 'void')
    for (const row of settled) unjournalled.remove(moneyTable, row.id)
  }

  return { payPrizes, voidPrizes }
}
