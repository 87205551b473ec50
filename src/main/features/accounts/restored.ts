import { fold } from '../../../shared/names'
import { createJournal, type Store } from '../../store'
import { savedSignIn } from './authority'
import { kinds } from './kinds'

/** By username, since the ids of the history that is being replaced mean nothing in the one that is restored. */
export interface RestoredBy {
  readonly actor: string | null
  readonly manager: string | null
}

/** On the managers' record, for whoever has the PC's own account and so needs none here. */
const noAccountId = 0

/** Someone who joined after the backup was made is kept as staff who have left are: by name alone. */
function accountIdOf(store: Store, username: string | null): number | null {
  if (username === null) return null
  const known = store.get<{ id: number }>(
    "SELECT id FROM accounts WHERE role <> 'player' AND folded = ? ORDER BY id DESC",
    fold(username),
  )
  const sql = "INSERT INTO accounts (role, username, folded) VALUES ('attendant', ?, ?)"
  return known?.id ?? Number(store.run(sql, username, fold(username)).lastInsertRowid)
}

/** Puts a restore on the managers' record of the history that it brings back, and signs everyone out there. */
export function recordRestore(store: Store, atMs: number, by?: RestoredBy): void {
  const author = {
    accountId: accountIdOf(store, by?.actor ?? null),
    managerId: accountIdOf(store, by?.manager ?? null) ?? noAccountId,
    deviceId: null,
  }
  createJournal(store, { now: () => atMs, author: () => author }).record(kinds.restore, () => undefined)
  if (savedSignIn(store).get() !== null) savedSignIn(store).set(null)
}
