import { sumOf } from '../../../shared/lists'
import { formatMoney, type Currency } from '../../../shared/money'
import { addDays } from '../../../shared/time'
import { refuse, type Caller, type Services } from '../../ipc'
import { actionKind, type ActionKind } from '../../store'
import type { Settings } from '../settings'
import { balanceOf, findEntry, heldIn, salesIn, standingReversals } from './reading'
import { entriesTable, heldTable, salesTable, type EntryRow, type Held, type Sale } from './rows'
import { merged, takenBack, withTax } from './sales'
import { paidWith, type Paid, type SharedTender } from './tender'

/** What the ledger takes from the price list in force. */
export interface HouseRules extends Currency {
  readonly taxPercent: number
  readonly refundLimitCents: number
}

type Links = Partial<
  Pick<EntryRow, 'visitId' | 'bookingId' | 'bowlerNo' | 'reversesId' | 'discountById' | 'note'>
>

/** An entry to be. Whatever its parts leave over is what the tender brings in or gives out. */
export interface Posting extends Pick<EntryRow, 'kind' | 'source'>, Links {
  /** Who approved it beforehand, as a bill's discount is. A manager whom this write takes is named instead. */
  readonly managerId?: number | null
  readonly sales?: readonly Sale[]
  readonly held?: readonly Held[]
  readonly owedCents?: number
  readonly drawerCents?: number
  readonly tender?: SharedTender
  /** In place of the house's present one. */
  readonly currency?: Currency
}

/** Charges and transfers follow from some other action, which is what the journal records. */
const kinds: Partial<Record<EntryRow['kind'], ActionKind>> = {
  payment: actionKind('payment', { role: 'attendant' }),
  refund: actionKind('refund', { role: 'attendant' }),
  void: actionKind('void-payment', { role: 'manager' }),
  payout: actionKind('payout', { role: 'attendant' }),
  drawer: actionKind('cash-paid-in-or-out', { role: 'attendant' }),
}

/** The one way into the ledger. The journal records what it does, and never undoes it. */
export function createPosting(services: Services, settings: Settings, houseRules: () => HouseRules | null) {
  const { store, journal, clock, unjournalled } = services
  const rules = (): HouseRules => houseRules() ?? refuse('no-rates', 'Set up rates in Settings first.')

  /**
   * Today, unless the clock has been set back to a sealed day or before one, whose opening balances would move.
   * A day sealed more than a month ahead was a wrong clock's, and is not waited for.
   */
  function postingDay(): string {
    const today = settings.today()
    const sql = 'SELECT max(businessDay) AS day FROM sealedDays WHERE businessDay BETWEEN ? AND ?'
    const sealedUpTo = (from: string, to: string): string | null =>
      store.get<{ day: string | null }>(sql, from, to)?.day ?? null
    let day = today
    for (let last = sealedUpTo(day, addDays(day, 31)); last; last = sealedUpTo(day, day))
      day = addDays(last, 1)
    return day
  }

  /** Refunds on one bill, booking or sale count together, so that several small ones do not slip under the limit. */
  function isPastLimit(
    { visitId = null, bookingId = null, reversesId = null }: Links,
    cents: number,
  ): boolean {
    const earlier = store.all<EntryRow>(
      "SELECT * FROM ledgerEntries WHERE (visitId = ? OR bookingId = ? OR reversesId = ?) AND kind = 'refund'",
      visitId,
      bookingId,
      reversesId,
    )
    const givenCents = sumOf(earlier, (entry) => -entry.amountCents - entry.giftCents)
    return givenCents + cents > rules().refundLimitCents
  }

  function write(
    caller: Caller,
    posting: Posting,
    pay: (dueCents: number, currency: Currency) => Paid,
  ): number {
    const { kind, source, visitId, bookingId, bowlerNo, reversesId, note = '' } = posting
    const { sales = [], held = [], owedCents = 0, drawerCents = 0 } = posting
    const { currency, decimals } = posting.currency ?? rules()
    const dueCents = sumOf(sales, withTax) - owedCents + sumOf(held, ({ cents }) => cents) + drawerCents
    const { held: fromCards, ...paid } = pay(dueCents, { currency, decimals })
    const moves = [...fromCards, ...held].filter(({ cents }) => cents !== 0)

    for (const { fund } of moves) {
      const same = moves.filter((move) => move.fund.kind === fund.kind && move.fund.key === fund.key)
      const balance = balanceOf(store, fund)
      if (balance + sumOf(same, ({ cents }) => cents) < 0)
        refuse('too-much', `${fund.name} holds only ${formatMoney(balance, { currency, decimals })}.`)
    }
    // Asked for here, so that the entry can name the manager.
    if (kind === 'void' || (kind === 'refund' && isPastLimit(posting, -dueCents)))
      caller.requireRole('manager')

    const businessDay = postingDay()
    const entryId = unjournalled.insert(entriesTable, {
      ...{ kind, source, note, currency, decimals, owedCents, drawerCents, ...paid },
      businessDay,
      discountById: posting.discountById ?? null,
      atMs: clock.now(),
      accountId: caller.accountId,
      managerId: caller.managerId ?? posting.managerId ?? null,
      visitId: visitId ?? null,
      bookingId: bookingId ?? null,
      bowlerNo: bowlerNo ?? null,
      reversesId: reversesId ?? null,
    })
    for (const sale of merged(sales))
      unjournalled.insert(salesTable, { ...sale, entryId, soldOn: businessDay })
    for (const { fund, cents } of moves) {
      const row = { fundKind: fund.kind, fundKey: fund.key, fundName: fund.name, amountCents: cents }
      unjournalled.insert(heldTable, { ...row, entryId })
    }
    const recorded = kinds[kind]
    if (recorded) journal.record(recorded, (action) => action.describe({ visitId, detail: { entryId } }))
    return entryId
  }

  return {
    rules,
    postingDay,

    /** Gives the entry's id. */
    post: (caller: Caller, posting: Posting): number =>
      write(caller, posting, (dueCents, currency) =>
        paidWith(store, currency, posting.tender ?? {}, dueCents),
      ),

    /** Takes a whole entry back, the way it was paid. A void is for one that should never have been made. */
    reverse(caller: Caller, entryId: number, reason: string, kind: 'refund' | 'void' = 'refund'): number {
      const entry = findEntry(store, entryId) ?? refuse('not-found', 'There is no such payment.')
      const [earlier] = standingReversals(store, entryId)
      if (entry.kind === 'void' || earlier?.kind === 'void') refuse('void', 'That payment is void already.')
      if (earlier) refuse('refunded', 'That has been refunded already.')
      const posting: Posting = {
        ...entry,
        kind,
        note: reason,
        reversesId: entryId,
        currency: entry,
        sales: salesIn(store, entryId).map(takenBack),
        held: heldIn(store, entryId).map(({ fund, cents }) => ({ fund, cents: -cents })),
        owedCents: 0 - entry.owedCents,
        drawerCents: 0 - entry.drawerCents,
      }
      const [method, giftCents] = [entry.method, 0 - entry.giftCents]
      return write(caller, posting, (amountCents) => ({
        method,
        amountCents,
        giftCents,
        tenderedCents: null,
        held: [],
      }))
    },
  }
}
