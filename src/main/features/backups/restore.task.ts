import { restore, withFiles } from '../../store'

export default function restoreHistory(order: {
  dataDir: string
  backup: string | null
  atMs: number
}): string | null {
  return withFiles('restore-failed', 'Nothing was restored', () =>
    restore(order.dataDir, order.backup, order.atMs),
  )
}
