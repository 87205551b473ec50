import type { Store } from '../../store'
import type { Eraser } from '../regulars'
import { accountsTable } from './register'

/** A lounge player's account, or a removed member of staff's, is closed when its name is erased. */
export const accountEraser = (store: Store): Eraser => ({
  table: accountsTable,
  label: 'Account',
  whyKept: (id) =>
    store.get("SELECT 1 FROM accounts WHERE id = ? AND role <> 'player' AND passwordHash IS NOT NULL", id)
      ? 'Remove it under Settings → Accounts first.'
      : null,
  clear: (id) => void store.run("UPDATE accounts SET folded = '', passwordHash = NULL WHERE id = ?", id),
})
