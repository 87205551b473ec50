import { counted } from '../../../shared/wording'
import { refuse, type Policy } from '../../ipc'
import type { Store } from '../../store'
import { bookingsTable } from '../bookings'
import { laneKinds } from '../lanes'
import { paymentsOfBooking, paymentsOfVisit } from '../ledger'
import type { Bill } from './bill'
import type { VisitDraft } from './draft'
import { isUnkeyed } from './pricing/games'
import { billsTable } from './rows'

/** A payment makes final what it was taken on. Balls can still be undone. */
export const paidBill = (store: Store, bill: (visitId: number) => Bill | null): Policy => ({
  beforeStep({ kind, visitId, atMs, changes }, direction) {
    if (direction === 'redo') return
    const payments = visitId === null ? [] : paymentsOfVisit(store, visitId)
    const isPaidFor = changes.some(
      ({ table, id, before }) =>
        !before &&
        ((table === billsTable.name && payments.length > 0) ||
          (table === bookingsTable.name && paymentsOfBooking(store, id).length > 0)),
    )
    if (isPaidFor || (kind.isFinalOncePaid && payments.some((payment) => payment.atMs >= atMs))) {
      refuse('cannot-undo', 'That cannot be undone: a payment has been taken since.')
    }
  },

  /** Putting a party back on its lane would charge it for all the time since it left. */
  check({ steps, before }) {
    for (const { kind, direction, visitId } of steps) {
      const now = kind === laneKinds.close && direction === 'undo' && visitId !== null && bill(visitId)
      if (!now || now.basis !== 'hour' || now.minutes !== null || now.paidCents === 0) continue
      if (now.dueCents > Math.max(0, before(() => bill(now.visitId))?.dueCents ?? 0)) {
        refuse(
          'cannot-undo',
          'That cannot be undone: the bill is paid, and the time since would be added to it.',
        )
      }
    }
  },
})

export interface GamesToCount {
  readonly visitId: number
  readonly bowlers: number
  /** What is charged unless the attendant says otherwise. */
  readonly games: number
}

/** When no games were asked for and none were keyed, only the attendant knows how many to charge. */
export const gamesCounted = (store: Store, draftOf: (visitId: number) => VisitDraft | null): Policy => ({
  check({ steps, questions }) {
    for (const { kind, direction, visitId } of steps) {
      const draft = kind === laneKinds.close && direction === 'do' && visitId !== null && draftOf(visitId)
      if (!draft || draft.isOpen || draft.row.basis !== 'game' || draft.row.games !== null) continue
      if (draft.visit.plannedGames !== null || !isUnkeyed(store, draft.visit)) continue
      const [games, bowlers] = [draft.usage.games.length, draft.usage.bowlers.length]
      const gamesToCount: GamesToCount = { visitId: draft.visit.id, bowlers, games }
      const message = `No balls were keyed. The bill is for ${counted(games, 'game')}.`
      questions.push({ code: 'games-unknown', message, detail: { gamesToCount } })
    }
  },
})
