import { basename } from 'node:path'
import { z } from 'zod'
import { anyoneAtDesk, job, manager, query, refuse, type Caller, type Fault, type Services } from '../../ipc'
import { backupsFolder, backupsIn, runTask, type BackupFile } from '../../store'
import type { Accounts } from '../accounts'
import type inspect from './inspect.task'
import type list from './list.task'
import type restoreHistory from './restore.task'
import { readSecondFolder } from './second-folder'

export type RestoringParts = Pick<Services, 'dataDir' | 'shell' | 'clock' | 'session'> &
  Partial<Pick<Accounts, 'namesOf'>>

export interface ListedBackup extends BackupFile {
  readonly isInSecondFolder: boolean
}

/** The calls that need no open history, and so serve the recovery screen too. `fault` is why there is none. */
export function createRestoring(
  { dataDir, shell, clock, session, namesOf }: RestoringParts,
  fault: Fault | null,
) {
  /** A page can only name a file that was listed for it, or that the user chose. */
  const offered = new Set<string>()
  const backupPath = z.string().refine((path) => offered.has(path), 'Choose a backup from the list.')

  async function listed(): Promise<ListedBackup[]> {
    const own = backupsIn(backupsFolder(dataDir))
    const secondFolder = readSecondFolder(dataDir)
    const copies = secondFolder ? await runTask<typeof list>('backups/list', secondFolder) : []
    // With the history in trouble its disk is suspect, so the copies are offered as well.
    const others = copies.filter(
      (copy) => fault || !own.some(({ path }) => basename(path) === basename(copy.path)),
    )
    const all = [...own, ...others].map((backup) => ({
      ...backup,
      isInSecondFolder: others.includes(backup),
    }))
    for (const { path } of all) offered.add(path)
    return all.sort((a, b) => b.atMs - a.atMs)
  }

  async function choose(): Promise<string | null> {
    const path = await shell.chooseFileToOpen({ title: 'Restore a backup', extensions: ['sqlite'] })
    if (path) offered.add(path)
    return path
  }

  async function replaceWith(backup: string | null, caller: Caller): Promise<void> {
    if (session.isDemo) refuse('demo', 'Leave the demo centre before restoring a backup.')
    const by = namesOf?.(caller)
    await session.reopen(() =>
      runTask<typeof restoreHistory>('backups/restore', { dataDir, backup, atMs: clock.now(), by }),
    )
  }

  const whenFaulty = (work: (caller: Caller) => Promise<void>) =>
    job({
      input: z.void(),
      access: anyoneAtDesk,
      run: (_, caller) => (fault ? work(caller) : refuse('no-fault', 'The history is open.')),
    })

  return {
    list: job({ input: z.void(), access: anyoneAtDesk, run: listed }),
    choose: job({ input: z.void(), access: anyoneAtDesk, run: choose }),
    inspect: job({
      input: backupPath,
      access: anyoneAtDesk,
      run: (backup) => runTask<typeof inspect>('backups/inspect', { dataDir, backup }),
    }),
    /** Of the steps toward a restore only this takes a manager, so one approval carries it out. */
    restore: job({ input: backupPath, access: manager, run: replaceWith }),
    fault: query({ input: z.void(), access: anyoneAtDesk, run: () => fault && { ...fault, dataDir } }),
    retry: whenFaulty(() => session.reopen()),
    startEmpty: whenFaulty((caller) => replaceWith(null, caller)),
  }
}
