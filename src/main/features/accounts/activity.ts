import { capitalised } from '../../../shared/wording'
import { kindNamed, type Detail, type Store } from '../../store'
import { kinds } from './kinds'

/** An action that took a manager's word. */
export interface ProtectedAction {
  readonly id: number
  readonly atMs: number
  readonly what: string
  /** Who was at the desk, or the manager if nobody was signed in. */
  readonly by: string
  /** The manager, where that is someone else. */
  readonly approvedBy: string | null
}

interface Row extends Pick<ProtectedAction, 'id' | 'atMs'> {
  readonly kind: string
  readonly visitId: number | null
  readonly actor: string | null
  readonly manager: string | null
  readonly detail: string
}

const someone = 'Someone at this PC'

/** These are recorded under the manager whose password it was, who may not be the one who did it. */
const withoutAccount = {
  [kinds.resetPassword.name]: 'The command line',
  [kinds.resetForgotten.name]: someone,
}

function describe(store: Store, { kind, visitId, detail }: Row): string {
  const words = kindNamed(kind).describe(JSON.parse(detail) as Detail, store)
  const what = capitalised(words)
  return visitId === null ? what : `${what}, sheet ${visitId}`
}

/** Newest first. */
export function protectedActions(store: Store, limit: number): ProtectedAction[] {
  const rows = store.all<Row>(
    `SELECT journal.id, atMs, kind, visitId, detail,
            actor.username AS actor, manager.username AS manager
     FROM journal LEFT JOIN accounts AS manager ON manager.id = managerId
     LEFT JOIN accounts AS actor ON actor.id = accountId
     WHERE managerId IS NOT NULL ORDER BY journal.id DESC LIMIT ?`,
    limit,
  )
  return rows.map((row) => ({
    id: row.id,
    atMs: row.atMs,
    what: describe(store, row),
    by: withoutAccount[row.kind] ?? row.actor ?? row.manager ?? someone,
    approvedBy: row.actor !== null && row.actor !== row.manager ? row.manager : null,
  }))
}
