import type { Store } from '../../store'
import { visitNameIds } from './rows'

export interface Unpaid {
  readonly visitId: number
  readonly party: string | null
  readonly businessDay: string
  /** Below zero for money to be refunded. */
  readonly dueCents: number
}

/** The newest of the closed bills that are not settled, up to a day. */
export const unpaidBills = (store: Store, to: string, most: number): Unpaid[] =>
  store
    .all<Unpaid>(
      `SELECT visitId, text AS party, businessDay, dueCents FROM billStates JOIN visits ON visits.id = visitId
       LEFT JOIN names ON names.id = coalesce(${visitNameIds})
       WHERE isFinal AND dueCents <> 0 AND businessDay <= ? ORDER BY visitId DESC LIMIT ?`,
      to,
      most,
    )
    .reverse()

export const unpaidCount = (store: Store): number =>
  store.get<{ count: number }>('SELECT count(*) AS count FROM billStates WHERE isFinal AND dueCents <> 0')
    ?.count ?? 0
