import { changedBy, refuse, type Policy } from '../../../ipc'
import type { Context } from '../context'
import type { Host } from '../inputs'

/** No league night goes while the till still holds money for its brackets or pots. */
export function heldStakes({ store, ledger }: Context): Policy {
  return {
    check({ steps }) {
      const changed = changedBy(steps)
      if (!['leagues', 'leagueWeeks'].some((name) => changed.touches({ name }))) return
      const gone = store.all<{ host: Host }>(
        `SELECT DISTINCT host FROM eventPayments
         WHERE host LIKE 'night:%' AND CAST(substr(host, 7) AS INTEGER) NOT IN (SELECT id FROM leagueWeeks)`,
      )
      if (gone.some(({ host }) => ledger.balance({ kind: 'event', key: host }) > 0)) {
        refuse(
          'money-held',
          'The till holds money for that night’s brackets or pots. Pay it out or refund it first.',
        )
      }
    },
  }
}
