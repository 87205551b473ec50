import {
  addBackup,
  backupsFolder,
  bytesInUse,
  requireRoom,
  withFiles,
  type BackupReason,
  type Task,
} from '../../store'
import { isSound } from './check'
import { prune } from './retention'

export default function write(
  { dataDir, reason, atMs }: { dataDir: string; reason: BackupReason; atMs: number },
  task: Task,
): void {
  // VACUUM cannot run inside the task's snapshot, and takes one of its own.
  task.endSnapshot()
  withFiles('backup-failed', 'The backup failed', () => {
    requireRoom(dataDir, bytesInUse(task.store.db))
    addBackup(task.store.db, dataDir, reason, atMs, isSound)
    prune(backupsFolder(dataDir), atMs)
  })
}
