import { z } from 'zod'
import { id } from '../../../../shared/inputs'
import { sum, sumOf } from '../../../../shared/lists'
import { attendant, command, manager, query, refuse, type Caller, type Turns } from '../../../ipc'
import { tender, type Fund, type Tender } from '../../ledger'
import type { LeaguesContext } from '../context'
import { kinds } from '../kinds'
import {
  leaguesTable,
  memberOf,
  moneyTable,
  weeksTable,
  type Fee,
  type MoneyRow,
  type StoredLeague,
} from '../records'
import { championsOf, scoreSeason } from '../season'
import { createBooks, type Books } from './books'
import { added, leftToPayCents, negated, owingCents, settledCents, sharesOf, type Account } from './dues'
import { amount, fee, prizePlan, purpose } from './inputs'
import { resultsOf } from './prizes'

export type { MoneyView } from './books'
export type { DuesMark } from './dues'

const onLeague = z.object({ leagueId: id })
const source = 'league'
const nothing: Fee = { lineageCents: 0, prizeCents: 0, expensesCents: 0 }

const prizeFund = ({ id, name }: StoredLeague): Fund => ({
  kind: 'league',
  key: `${id}`,
  name: `${name}: prize fund`,
})
const expensesFund = ({ id, name }: StoredLeague): Fund => ({
  kind: 'league',
  key: `${id}-expenses`,
  name: `${name}: expenses`,
})
const lineage = ({ name }: StoredLeague, cents: number) => ({ label: `Lineage, ${name}`, cents })

/** A fee as the ledger takes it: the house's sale, and the money that is held. */
const inLedger = (league: StoredLeague, { lineageCents, prizeCents, expensesCents }: Fee) => ({
  source: source as typeof source,
  sales: [lineage(league, lineageCents)],
  held: [
    { fund: prizeFund(league), cents: prizeCents },
    { fund: expensesFund(league), cents: expensesCents },
  ],
})

const accountOf = ({ league, accounts }: Books, memberId: number): Account =>
  accounts.get(memberOf(league, memberId).id) as Account

/** Dues, expenses and prizes. The money is in the ledger, and these rows say whose it was. */
export function createMoney(context: LeaguesContext) {
  const { store, journal, unjournalled, ledger, read, today, warn } = context
  const { booksOf, prizesOf, moneyView } = createBooks(context)

  const note = (league: StoredLeague, kind: MoneyRow['kind'], parts: Partial<MoneyRow>): number =>
    unjournalled.insert(moneyTable, {
      ...nothing,
      note: '',
      ...parts,
      leagueId: league.id,
      kind,
      day: parts.day ?? today(),
    })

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

  /** Working the list out for the first time takes several times as long as doing it again. */
  function* charging({ leagueId }: { leagueId: number }): Turns {
    const league = read.league(leagueId)
    resultsOf(league)
    yield
    const books = booksOf(leagueId)
    yield
    prizesOf(books)
    yield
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
      source: source as typeof source,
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

  return {
    requireNothingHeld(league: StoredLeague): void {
      if (ledger.balance(prizeFund(league)) + ledger.balance(expensesFund(league)) > 0)
        refuse('money-held', `The house still holds money for ${league.name}. Pay it out under Prizes first.`)
    },

    calls: {
      money: query({
        input: onLeague,
        access: attendant,
        prepare: charging,
        run: ({ leagueId }) => moneyView(leagueId),
      }),

      /** The fee of each week from one on, or of that week alone. */
      setFee: command({
        input: fee.extend({ weekId: id, withLaterWeeks: z.boolean().default(true) }),
        access: manager,
        run({ weekId, withLaterWeeks, ...parts }) {
          const { league, week, weekIndex } = read.week(weekId)
          journal.record(kinds.money, (action) => {
            for (const each of withLaterWeeks ? league.weeks.slice(weekIndex) : [week])
              action.update(weeksTable, each.id, parts)
          })
        },
      }),

      /** One payment at the till, for one bowler or several. Answers with its entry in the ledger. */
      takeDues: command({
        input: onLeague.extend({
          payments: z
            .array(z.object({ memberId: id, cents: amount }))
            .min(1, 'Type what someone is paying.')
            .max(500),
          tender,
        }),
        access: attendant,
        run({ leagueId, payments, tender: given }, caller) {
          const books = booksOf(leagueId)
          const { league } = books
          const shared = payments.map(({ memberId, cents }) => {
            const account = accountOf(books, memberId)
            if (cents > leftToPayCents(account))
              refuse(
                'too-much',
                `That is more than ${memberOf(league, memberId).name} has left to pay this season.`,
              )
            const shares = sharesOf(account, cents)
            account.settled.push(shares)
            return { ...shares, memberId }
          })
          const entryId = ledger.take(caller, {
            ...inLedger(league, added(shared)),
            note: `Dues, ${league.name}`,
            tender: given,
          })
          const day = today()
          for (const shares of shared) note(league, 'dues', { ...shares, entryId, day })
          return entryId
        },
      }),

      refundDues: command({
        input: onLeague.extend({ memberId: id, cents: amount, tender }),
        access: attendant,
        run({ leagueId, memberId, cents, tender: given }, caller) {
          const books = booksOf(leagueId)
          const { league, rows } = books
          const account = accountOf(books, memberId)
          const paid = {
            ...account,
            settled: rows.filter((row) => row.memberId === memberId && row.kind === 'dues'),
          }
          if (cents > settledCents(paid))
            refuse('too-much', `That is more than ${memberOf(league, memberId).name} has paid.`)
          const shares = sharesOf(paid, -cents)
          const money = {
            ...inLedger(league, negated(shares)),
            note: `Dues given back, ${league.name}`,
            tender: given,
          }
          note(league, 'dues', { ...shares, memberId, entryId: ledger.refund(caller, money) })
        },
      }),

      /** Money for the prize fund that is nobody's dues: a sponsor's, or what a league brings with it. */
      payIn: command({
        input: onLeague.extend({ cents: amount, reason: purpose, tender }),
        access: attendant,
        run({ leagueId, cents, reason: why, tender: given }, caller) {
          const league = read.league(leagueId)
          const entryId = ledger.take(caller, {
            source,
            note: why,
            tender: given,
            held: [{ fund: prizeFund(league), cents }],
          })
          note(league, 'paid-in', { prizeCents: cents, note: why, entryId })
        },
      }),

      /** Out of what is held for expenses. Once the prizes are paid, whatever is left of their fund can follow it. */
      payExpense: command({
        input: onLeague.extend({ cents: amount, reason: purpose, tender }),
        access: manager,
        run({ leagueId, cents, reason: why, tender: given }, caller) {
          const { league, held, paidOutOn } = booksOf(leagueId)
          const fromPrizes = paidOutOn
            ? Math.min(held.prizeCents, Math.max(0, cents - held.expensesCents))
            : 0
          const parts = negated({
            lineageCents: 0,
            prizeCents: fromPrizes,
            expensesCents: cents - fromPrizes,
          })
          const { held: moves } = inLedger(league, parts)
          const entryId = ledger.post(caller, {
            kind: 'payout',
            source,
            note: why,
            tender: given,
            held: moves,
          })
          note(league, 'expense', { ...parts, note: why, entryId })
        },
      }),

      setPrizes: command({
        input: prizePlan.extend(onLeague.shape),
        access: manager,
        run({ leagueId, ...plan }) {
          if (booksOf(leagueId).paidOutOn) refuse('paid-out', 'The prizes have been paid already.')
          journal.record(kinds.money, (action) =>
            action.update(leaguesTable, leagueId, { prizes: JSON.stringify(plan) }),
          )
        },
      }),

      /** `cents` is what the list said would leave the till. */
      payPrizes: command({
        input: onLeague.extend({ tender, cents: z.int().optional() }),
        access: manager,
        prepare: charging,
        run: ({ leagueId, tender: given, cents }, caller) =>
          payPrizes(caller, booksOf(leagueId), given, cents),
      }),

      voidPrizes: command({
        input: onLeague.extend({ reason: purpose }),
        access: manager,
        run: ({ leagueId, reason }, caller) => voidPrizes(caller, booksOf(leagueId), reason),
      }),
    },
  }
}
