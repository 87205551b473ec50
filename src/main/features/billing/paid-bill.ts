import { refuse, type Policy } from '../../ipc'
import type { Store } from '../../store'
import { bookingsTable } from '../bookings'
import { laneKinds } from '../lanes'
import { billsTable, paymentsOf, type Bill } from './bill'

/** A payment makes final what it was taken on. Balls can still be undone. */
export const paidBill = (store: Store, bill: (visitId: number) => Bill | null): Policy => ({
  beforeStep({ kind, visitId, atMs, changes }, direction) {
    if (direction === 'redo') return
    const isPaidFor = changes.some(
      ({ table, id, before }) =>
        !before &&
        paymentsOf(store, table === billsTable.name ? id : null, table === bookingsTable.name ? id : null)
          .length > 0,
    )
    const sql = 'SELECT 1 FROM bills JOIN payments ON billId = bills.id WHERE visitId = ? AND atMs >= ?'
    if (isPaidFor || (kind.isFinalOncePaid && store.get(sql, visitId, atMs))) {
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
