import { existsSync } from 'node:fs'
import { oneAtATime } from '../../../shared/one-at-a-time'
import { minuteMs } from '../../../shared/time'
import { Refusal, type Services } from '../../ipc'
import {
  backupsFolder,
  backupsIn,
  runTask,
  setAsideFolder,
  storageFault,
  withFiles,
  type BackupFile,
  type BackupReason,
} from '../../store'
import type { Settings } from '../settings'
import type copy from './copy.task'
import type findDamage from './damage.task'
import { readSecondFolder, saveSecondFolder } from './second-folder'
import type write from './write.task'

export interface BackupStatus {
  readonly folder: string
  readonly last: BackupFile | null
  readonly secondFolder: string | null
  /** Whether the second folder holds a verified copy of `last`. */
  readonly isCopied: boolean
  readonly isBusy: boolean
  /** Why the last attempt failed. It stays until one succeeds. */
  readonly problem: string | null
  /** A check or a backup has found damage in the history. */
  readonly isDamaged: boolean
  /** Where damaged histories were kept, if any were. */
  readonly setAsideIn: string | null
  readonly isDemo: boolean
}

/** A backup that fails may do so only after filling the disk, so it is not tried every minute. */
const retryAfterMs = 15 * minuteMs

const isDamage = (error: unknown): boolean =>
  (error instanceof Refusal ? error : storageFault(error))?.code === 'history-damaged'

/** Makes each day's backup, copies the newest to the second folder, and knows how that went. */
export function createKeeper(
  { dataDir, store, clock, shell, session }: Services,
  settings: Settings,
  changed: () => void,
) {
  const folder = backupsFolder(dataDir)
  let secondFolder = readSecondFolder(dataDir)
  let copiedPath: string | undefined
  let failure: { atMs: number; reason: BackupReason; message: string } | undefined
  let isDamaged = false
  let copyProblem: string | undefined
  let waiting = 0
  const afterOthers = oneAtATime()

  /** Never one made before the clock was put back, nor a copy of the history as it was before a change of file. */
  const newest = (): BackupFile | undefined => {
    const all = backupsIn(folder).filter(({ reason }) => !reason.startsWith('before-'))
    return all.find(({ atMs }) => atMs <= clock.now()) ?? all[0]
  }

  function inTurn(work: () => Promise<void>): Promise<void> {
    waiting++
    changed()
    return afterOthers(() =>
      work().finally(() => {
        waiting--
        changed()
      }),
    )
  }

  /** Gives the reason for a failure. A cancel is thrown on, as the desk is closing. */
  async function problemWith(task: Promise<void>): Promise<string | undefined> {
    try {
      await task
      return undefined
    } catch (error) {
      if (error instanceof Refusal && error.code === 'cancelled') throw error
      shell.logError('backup', error)
      return error instanceof Refusal ? error.message : 'The backup failed. The details are in the log.'
    }
  }

  async function backUp(reason: BackupReason): Promise<void> {
    const atMs = clock.now()
    const writing = runTask<typeof write>('backups/write', { dataDir, reason, atMs }, { store })
    const message = await problemWith(writing)
    isDamaged ||= await writing.then(() => false, isDamage)
    failure = message ? { atMs, reason, message } : undefined
  }

  async function copyNewest(): Promise<void> {
    const backup = newest()?.path
    if (!secondFolder || !backup || backup === copiedPath) return
    copyProblem = await problemWith(
      runTask<typeof copy>('backups/copy', { backup, folder: secondFolder, atMs: clock.now() }),
    )
    if (!copyProblem) copiedPath = backup
  }

  function isDue(): boolean {
    if (failure && Math.abs(clock.now() - failure.atMs) < retryAfterMs) return false
    if (!store.get('SELECT 1 FROM journal')) return false
    const today = settings.businessDay(clock.now())
    return !backupsIn(folder).some(
      ({ reason, atMs }) => reason === 'daily' && settings.businessDay(atMs) === today,
    )
  }

  return {
    status(): BackupStatus {
      const last = newest() ?? null
      const problem = failure?.message ?? copyProblem ?? null
      const isCopied = last !== null && last.path === copiedPath
      const setAsideIn = existsSync(setAsideFolder(dataDir)) ? setAsideFolder(dataDir) : null
      return {
        folder,
        setAsideIn,
        last,
        secondFolder,
        isCopied,
        isBusy: waiting > 0,
        problem,
        isDamaged,
        isDemo: session.isDemo,
      }
    },

    /** Has a worker check the whole file. */
    isDamaged: (): Promise<boolean> =>
      runTask<typeof findDamage>('backups/damage', undefined, { store }).catch(
        (error: unknown) => isDamage(error) || Promise.reject(error),
      ),

    noteDamage(): void {
      if (isDamaged) return
      isDamaged = true
      changed()
    },

    /** Does whatever is outstanding. It is cheap when nothing is. */
    async keepUp(): Promise<void> {
      if (session.isDemo || waiting > 0) return
      const needsBackup = isDue()
      if (!needsBackup && !(secondFolder && newest()?.path !== copiedPath)) return
      await inTurn(async () => {
        if (needsBackup) await backUp('daily')
        await copyNewest()
      })
    },

    backUpNow: (reason: BackupReason): Promise<void> =>
      inTurn(async () => {
        await backUp(reason)
        await copyNewest()
      }),

    /** Does again only what failed, and as the kind of backup that it was. */
    tryAgain: (): Promise<void> =>
      inTurn(async () => {
        if (failure) await backUp(failure.reason)
        await copyNewest()
      }),

    useSecondFolder: (chosen: string | null): Promise<void> =>
      inTurn(async () => {
        withFiles('backup-failed', 'The folder could not be saved', () => saveSecondFolder(dataDir, chosen))
        secondFolder = chosen
        copiedPath = copyProblem = undefined
        if (chosen) await backUp('manual')
        await copyNewest()
      }),
  }
}
