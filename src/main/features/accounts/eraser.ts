import type { Store } from '../../store'
import { accountsTable } from './register'

/** The `Eraser` of accounts: a lounge player's, or a removed member of staff's, is closed when its name is erased. */
export const accountEraser = (store: Store) => ({
  table: accountsTable,
  label: 'Account',
  whyKept: (id: number): string | null =>
    store.get("SELECT 1 FROM accounts WHERE id = ? AND role <> 'player' AND passwordHash IS NOT NULL", id)
      ? 'Remove it under Settings → Accounts first.'
      : null,
  clear: (id: number): void =>
    void store.run("UPDATE accounts SET folded = '', passwordHash = NULL WHERE id = ?", id),
})
