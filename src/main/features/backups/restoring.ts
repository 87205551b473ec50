import { basename } from 'node:path'
import { z } from 'zod'
import { anyoneAtDesk, job, manager, query, refuse, type Caller, type Fault, type Services } from '../../ipc'
import { backupsFolder, backupsIn, lastMadeOutOfOrder, runTask, type BackupFile } from '../../store'
import type { Accounts } from '../accounts'
import type inspect from './inspect.task'
import type list from './list.task'
import type { default as restoreHistory, Restored, Source } from './restore.task'
import { readSecondFolder } from './second-folder'

export type RestoringParts = Pick<Services, 'dataDir' | 'shell' | 'clock' | 'session'> &
  Partial<Pick<Accounts, 'namesOf'>>

export interface ListedBackup extends BackupFile {
  readonly isInSecondFolder: boolean
}

/** A page can only name a file that was listed for it, or that the user chose. Its list outlives a failed restore. */
const offeredBy = new WeakMap<Services['shell'], Set<string>>()

const notOffered = 'Choose a backup from the list.'
const salvaging = z.object({ salvages: z.boolean() })

/** The calls that need no open history, and so serve the recovery screen too. `fault` is why there is none. */
export function createRestoring(
  { dataDir, shell, clock, session, namesOf }: RestoringParts,
  fault: Fault | null,
) {
  const offered = offeredBy.get(shell) ?? new Set<string>()
  offeredBy.set(shell, offered)
  const backupPath = z.string().refine((path) => offered.has(path), notOffered)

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
    // The recovery screen suggests the first.
    const lastMade = lastMadeOutOfOrder(dataDir)
    const rank = ({ path }: BackupFile): number => Number(basename(path) === lastMade)
    return all.sort((a, b) => rank(b) - rank(a) || b.atMs - a.atMs)
  }

  async function choose(): Promise<string | null> {
    const path = await shell.chooseFileToOpen({ title: 'Restore a backup', extensions: ['sqlite'] })
    if (path) offered.add(path)
    return path
  }

  async function replaceWith(
    source: Source,
    caller: Caller,
    salvages = false,
  ): Promise<Restored | undefined> {
    if (session.isDemo) refuse('demo', 'Leave the demo centre before restoring a backup.')
    const order = { dataDir, source, salvages, atMs: clock.now(), by: namesOf?.(caller) }
    let restored: Restored | undefined
    await session.reopen(
      async () => (restored = await runTask<typeof restoreHistory>('backups/restore', order)),
    )
    return restored
  }

  const requireFault = (): Fault => fault ?? refuse('no-fault', 'The history is open.')

  return {
    list: job({ input: z.void(), access: anyoneAtDesk, run: listed }),
    choose: job({ input: z.void(), access: anyoneAtDesk, run: choose }),
    inspect: job({
      input: backupPath.nullable(),
      access: anyoneAtDesk,
      run: (backup) => runTask<typeof inspect>('backups/inspect', { dataDir, backup }),
    }),
    /** Of the steps toward a restore only this takes a manager, so one approval carries it out. */
    restore: job({
      input: z.union(
        [backupPath.transform((path) => ({ path, salvages: false })), salvaging.extend({ path: backupPath })],
        notOffered,
      ),
      access: manager,
      run: ({ path, salvages }, caller) => replaceWith({ backup: path }, caller, salvages),
    }),
    /** It changes no record that can be read, so it waits for no manager. */
    repair: job({ input: z.void(), access: anyoneAtDesk, run: (_, caller) => replaceWith('repair', caller) }),
    fault: query({ input: z.void(), access: anyoneAtDesk, run: () => fault && { ...fault, dataDir } }),
    retry: job({
      input: z.void(),
      access: anyoneAtDesk,
      run: async () => requireFault() && session.reopen(),
    }),
    startEmpty: job({
      input: salvaging.default({ salvages: false }),
      access: anyoneAtDesk,
      run: async ({ salvages }, caller) => requireFault() && replaceWith('empty', caller, salvages),
    }),
  }
}
