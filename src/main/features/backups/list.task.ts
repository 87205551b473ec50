import { backupsIn, type BackupFile } from '../../store'

/** A task because a second folder can be a network share, which may take a long time to answer. */
export default function list(folder: string): BackupFile[] {
  return backupsIn(folder)
}
