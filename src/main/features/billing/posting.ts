import { sumOf } from '../../../shared/lists'
import type { Currency } from '../../../shared/money'
import { capitalised } from '../../../shared/wording'
import { systemCaller, type Caller, type Policy, type Services } from '../../ipc'
import type { Changed } from '../../store'
import { staysTable } from '../lanes'
import {
  merged,
  owedBy,
  paymentsOfVisit,
  salesOfVisit,
  sumPaid,
  takenBack,
  withTax,
  type Ledger,
  type Sale,
} from '../ledger'
import type { Settings } from '../settings'
import { depositHeld, depositUsed } from './deposits'
import { readDraft } from './draft'
import { priceUp } from './pricing/items'
import { measure } from './pricing/usage'
import { billsTable, chargesTable, depositFund, stateOf, statesTable, timersTable } from './rows'

/** Keeps the ledger in step with the bills. A bill is in it while its visit is closed, or has paid something. */
export function createPosting(services: Services, settings: Settings, ledger: Ledger) {
  const { store, clock, unjournalled, afterCommit } = services
  const draftOf = (visitId: number) => readDraft(store, settings.get(), visitId, clock.now())

  /** Adds whatever rows take the ledger from what it holds to these. */
  function charge(
    caller: Caller,
    visitId: number,
    wanted: readonly Sale[],
    about: { note: string; currency?: Currency; discountById?: number | null; managerId?: number | null },
  ): void {
    const posted = salesOfVisit(store, visitId)
    const sales = merged([...wanted, ...posted.map(takenBack)])
    if (sales.length === 0) return
    const note = posted.length > 0 ? about.note : ''
    const owedCents = sumOf(sales, withTax)
    ledger.post(caller, { ...about, kind: 'charge', source: 'bill', visitId, sales, owedCents, note })
  }

  /** From the booking's fund to the bill, or below zero back again. */
  function moveDeposit(caller: Caller, visitId: number, bookingId: number | null, cents: number): void {
    if (bookingId === null || cents === 0) return
    const held = [{ fund: depositFund(bookingId), cents: -cents }]
    const note = cents > 0 ? 'Deposit put toward the bill' : 'Deposit taken off the bill'
    ledger.post(caller, {
      kind: 'transfer',
      source: 'deposit',
      visitId,
      bookingId,
      held,
      owedCents: -cents,
      note,
    })
  }

  function releaseDeposit(caller: Caller, visitId: number): void {
    const { bookingId, cents } = depositUsed(store, visitId)
    moveDeposit(caller, visitId, bookingId, -cents)
  }

  /** Writes the bill as it stands. With `isRetimed`, even a closed visit's time is measured again. */
  function post(caller: Caller, visitId: number, note: string, isRetimed = false): void {
    const draft = draftOf(visitId)
    if (!draft) return
    const { row, rates, visit, isOpen } = draft
    const { time } = isRetimed ? measure(store, settings.get(), rates, visit, clock.now()) : draft.usage
    const usage = { ...draft.usage, time }
    charge(caller, visitId, priceUp({ ...draft, usage }), {
      note,
      currency: rates,
      discountById: row.discountById,
      managerId: row.discountManagerId,
    })
    const columns = { usage: JSON.stringify(usage), isFinal: Number(!isOpen) }
    const state = stateOf(store, visitId)
    if (state) unjournalled.update(statesTable, state.id, columns)
    else unjournalled.insert(statesTable, { ...columns, visitId, dueCents: 0 })
  }

  /** After any change to a visit's lanes, bill or payments. `wasEdited` is for a change to the bill itself. */
  function settle(caller: Caller, visitId: number, note: string, wasEdited = false, isRetimed = false): void {
    const draft = draftOf(visitId)
    const isForecast = !draft || (draft.isOpen && sumPaid(paymentsOfVisit(store, visitId)) === 0)
    if (!isForecast && !draft.isOpen && (wasEdited || !draft.isFinal)) post(caller, visitId, note, isRetimed)
    const state = stateOf(store, visitId)
    if (!state) return
    if (isForecast) {
      releaseDeposit(caller, visitId)
      charge(caller, visitId, [], { note, currency: draft?.rates })
      return unjournalled.remove(statesTable, state.id)
    }
    moveDeposit(caller, visitId, draft.row.bookingId, depositHeld(store, draft.row.bookingId))
    unjournalled.update(statesTable, state.id, {
      isFinal: Number(!draft.isOpen),
      dueCents: owedBy(store, visitId),
    })
  }

  const visitsOf = (sql: string, ids: readonly number[]): number[] =>
    [...new Set(ids)].flatMap((id) => store.get<{ visitId: number }>(sql, id)?.visitId ?? [])

  /** The visits whose time or bill was changed. */
  const editedIn = (changed: Changed): number[] => [
    ...[...changed.rowsOf(billsTable), ...changed.rowsOf(timersTable)].map(({ visitId }) => visitId),
    ...visitsOf(
      'SELECT visitId FROM bills WHERE id = ?',
      changed.rowsOf(chargesTable).map(({ billId }) => billId),
    ),
  ]

  /** Games brought over from a damaged history can close visits, with no desk open to post their bills. */
  function settleBroughtOver(): void {
    const last = store.get<{ kind: string }>('SELECT kind FROM journal ORDER BY id DESC LIMIT 1')
    if (last?.kind !== 'restore-backup') return
    const closed = store.all<{ visitId: number }>(
      `SELECT visitId FROM bills JOIN squads USING (visitId) JOIN stays ON squadId = squads.id
       WHERE visitId NOT IN (SELECT visitId FROM billStates WHERE isFinal)
       GROUP BY visitId HAVING count(toMs) = count(*)`,
    )
    for (const { visitId } of closed) settle(systemCaller, visitId, 'Brought over')
  }

  let isFirstWrite = true

  /** It goes by the rows, so it makes no difference who closed the visit, or whether by undo or redo. */
  const billsPosted: Policy = {
    beforeWrite() {
      if (!isFirstWrite) return
      settleBroughtOver()
      afterCommit(() => (isFirstWrite = false))
    },

    follow({ caller, steps }, changed) {
      const edited = editedIn(changed)
      const moved = visitsOf(
        'SELECT visitId FROM squads WHERE id = ?',
        changed.rowsOf(staysTable).map(({ squadId }) => squadId),
      )
      const [step] = steps
      const retimed = changed.rowsOf(timersTable).map(({ visitId }) => visitId)
      for (const visitId of new Set([...edited, ...moved])) {
        // By the kind's name, since its own wording may name a person.
        const what = step?.kind.name.replaceAll('-', ' ') ?? 'change'
        const note = step?.direction === 'undo' ? `Undo of ${what}` : capitalised(what)
        settle(caller, visitId, note, edited.includes(visitId), retimed.includes(visitId))
      }
    },
  }

  return { draftOf, post, settle, releaseDeposit, editedIn, billsPosted }
}

export type Posting = ReturnType<typeof createPosting>
