import { restore, withFiles } from '../../store'
import { recordRestore, type RestoredBy } from '../accounts'

export default function restoreHistory(order: {
  dataDir: string
  backup: string | null
  atMs: number
  by?: RestoredBy
}): string | null {
  return withFiles('restore-failed', 'Nothing was restored', () =>
    restore(order.dataDir, order.backup, order.atMs, (store) => recordRestore(store, order.atMs, order.by)),
  )
}
