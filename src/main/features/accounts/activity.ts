import type { Store } from '../../store'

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
  readonly manager: string
  readonly subject: string | null
  readonly role: string | null
}

function describe({ kind, visitId, subject, role }: Row): string {
  const wording: Readonly<Record<string, string>> = {
    'add-account': `Added ${subject} as ${role}`,
    'change-role': `Changed ${subject} to ${role}`,
    'set-password': `Set ${subject}’s password`,
    'reset-password': `Reset ${subject}’s password`,
    'remove-account': `Removed ${subject}`,
    settings: 'Changed the settings',
  }
  // Other features' actions are named by their kind, such as `void-payment`.
  const what = wording[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ')
  return visitId === null ? what : `${what}, sheet ${visitId}`
}

/** Newest first. */
export function protectedActions(store: Store, limit: number): ProtectedAction[] {
  const rows = store.all<Row>(
    `SELECT journal.id, atMs, kind, visitId, detail ->> 'role' AS role,
            actor.username AS actor, manager.username AS manager, subject.username AS subject
     FROM journal CROSS JOIN accounts AS manager ON manager.id = managerId
     LEFT JOIN accounts AS actor ON actor.id = accountId
     LEFT JOIN accounts AS subject ON subject.id = detail ->> 'accountId'
     WHERE managerId IS NOT NULL ORDER BY journal.id DESC LIMIT ?`,
    limit,
  )
  return rows.map((row) => ({
    id: row.id,
    atMs: row.atMs,
    what: describe(row),
    by: row.kind === 'reset-password' ? 'The command line' : (row.actor ?? row.manager),
    approvedBy: row.actor !== null && row.actor !== row.manager ? row.manager : null,
  }))
}
