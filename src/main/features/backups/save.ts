import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { refuse } from '../../ipc'
import { bytesInUse, ifReadable, requireRoom, withFiles, writeBackup, type Store } from '../../store'
import { isSound } from './check'

/** Writes a verified backup under any name, on this thread, and returns its size in bytes. */
export function saveBackup({ db }: Store, dataDir: string, file: string): number {
  if (db.memory) refuse('no-history', 'There is no history to back up.')
  return withFiles('backup-failed', `${file} could not be written`, () => {
    if (realpathSync(dirname(file)) === realpathSync(dataDir)) {
      refuse('bad-folder', 'A backup cannot go beside the history itself. Choose another folder.')
    }
    const isOtherFile =
      existsSync(file) &&
      (!statSync(file).isFile() || (statSync(file).size > 0 && !ifReadable(file, () => true)))
    if (isOtherFile)
      refuse('not-a-backup', `${file} exists and is not a Lanedesk backup, so it was left alone.`)
    requireRoom(dirname(file), bytesInUse(db))
    writeBackup(db, file, isSound)
    return statSync(file).size
  })
}
