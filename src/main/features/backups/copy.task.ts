import { copyFileSync, existsSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { requireRoom, withFiles, writeVerified } from '../../store'
import { isSound } from './check'
import { prune } from './retention'

/** The folder is never created: with a USB stick unplugged, that would put the copy on the PC's own disk. */
export default function copy({
  backup,
  folder,
  atMs,
}: {
  backup: string
  folder: string
  atMs: number
}): void {
  const file = join(folder, basename(backup))
  withFiles('backup-failed', `The backup could not be copied to ${folder}`, () => {
    if (!existsSync(file)) {
      requireRoom(folder, statSync(backup).size)
      writeVerified(file, isSound, (partial) => copyFileSync(backup, partial))
    }
    prune(folder, atMs)
  })
}
