import { z } from 'zod'
import { id } from '../../../../shared/inputs'
import { attendant, command, manager, query, refuse, type Turns } from '../../../ipc'
import { tender } from '../../ledger'
import type { LeaguesContext } from '../context'
import { kinds } from '../kinds'
import { leaguesTable, memberOf, weeksTable, type StoredLeague } from '../records'
import { createBooks, type Books } from './books'
import { added, leftToPayCents, negated, settledCents, sharesOf, type Account } from './dues'
import { createNote, expensesFund, inLedger, prizeFund, source } from './funds'
import { amount, fee, prizePlan, purpose } from './inputs'
import { createPayout } from './payout'
import { resultsOf } from './prizes'

export type { MoneyView } from './books'
export type { DuesMark } from './dues'

const onLeague = z.object({ leagueId: id })
const accountOf = ({ league, accounts }: Books, memberId: number): Account =>
  accounts.get(memberOf(league, memberId).id) as Account

/** Dues, expenses and prizes. The money is in the ledger, and these rows say whose it was. */
export function createMoney(context: LeaguesContext) {
  const { journal, ledger, read, today } = context
  const { booksOf, prizesOf, moneyView } = createBooks(context)
  const { payPrizes, voidPrizes } = createPayout(context, prizesOf)
  const note = createNote(context)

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
