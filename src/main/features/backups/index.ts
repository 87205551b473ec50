// Daily backups, the check of the history, and restoring and repairing it.
import { isAbsolute, relative } from 'node:path'
import { z } from 'zod'
import { anyoneAtDesk, job, manager, query, refuse, signal, type Services } from '../../ipc'
import type { Accounts } from '../accounts'
import type { Settings } from '../settings'
import { checkHistory } from './check'
import { createKeeper, type BackupStatus } from './keeper'
import { createRestoring } from './restoring'
import { saveBackup } from './save'

export { checkHistory, isSound, type CheckReport } from './check'
export { default as inspectBackup, type Inspection } from './inspect.task'
export type { BackupStatus } from './keeper'
export { default as restoreHistory, type Restored } from './restore.task'
export { createRestoring, type ListedBackup, type RestoringParts } from './restoring'
export { saveBackup } from './save'
export { startLongUpgrade } from './upgrading'

export function createBackups(services: Services, settings: Settings, accounts: Accounts) {
  const { dataDir, store, shell, session } = services
  // It watches no table, since the news may be that nothing can be written.
  const changed = signal(['desk'], [])
  const keeper = createKeeper(services, settings, () => services.emit(changed))

  /** A job that answers with the status once it is done. */
  const upkeep = (access: typeof manager, work: () => Promise<void>) =>
    job({
      input: z.void(),
      access,
      async run(): Promise<BackupStatus> {
        if (session.isDemo) refuse('demo', 'The demo centre is not backed up.')
        await work()
        return keeper.status()
      },
    })

  async function chooseSecondFolder(): Promise<void> {
    const folder = await shell.chooseFolder('A second folder for backups')
    if (!folder) return
    const fromData = relative(dataDir, folder)
    if (!fromData.startsWith('..') && !isAbsolute(fromData)) {
      refuse('bad-folder', 'Choose a folder outside the data folder, best of all on another disk.')
    }
    await keeper.useSecondFolder(folder)
  }

  return {
    keepUp: keeper.keepUp,
    check: () => checkHistory(store),
    saveAs: (file: string) => saveBackup(store, dataDir, file),

    isDamaged: keeper.isDamaged,
    noteDamage: keeper.noteDamage,

    calls: {
      ...createRestoring({ ...services, namesOf: accounts.namesOf }, null),
      status: query({ input: z.void(), access: anyoneAtDesk, run: keeper.status }),
      backUpNow: upkeep(anyoneAtDesk, () => keeper.backUpNow('manual')),
      backUpAtClose: upkeep(anyoneAtDesk, () => keeper.backUpNow('day-close')),
      tryAgain: upkeep(anyoneAtDesk, keeper.tryAgain),
      chooseSecondFolder: upkeep(manager, chooseSecondFolder),
      dropSecondFolder: upkeep(manager, () => keeper.useSecondFolder(null)),
    },
    events: { changed },
  }
}
