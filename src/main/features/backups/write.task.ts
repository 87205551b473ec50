import { addBackup, backupsFolder, withFiles, type BackupReason, type Task } from '../../store'
import { prune } from './retention'

export default function write(
  { dataDir, reason, atMs }: { dataDir: string; reason: BackupReason; atMs: number },
  { store }: Task,
): void {
  // VACUUM cannot run inside the task's snapshot, and takes one of its own.
  store.db.exec('COMMIT')
  withFiles('backup-failed', 'The backup failed', () => {
    addBackup(store.db, dataDir, reason, atMs)
    prune(backupsFolder(dataDir), atMs)
  })
}
