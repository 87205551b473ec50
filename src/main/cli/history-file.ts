import { existsSync } from 'node:fs'
import type { Store } from '../store'
import type { Invocation } from './command'
import { inDataFolder } from './desk'

/** Reads the history as it is on disk, with no desk on top, so that one which the desk refuses can be looked at. */
export function withHistoryFile<Result>(
  invocation: Invocation<object>,
  work: (store: Store, dataDir: string) => Result,
): Promise<Result> {
  return inDataFolder(invocation, async (dataDir) => {
    const { databaseFile, openStore } = await import('../store')
    if (!existsSync(databaseFile(dataDir)))
      invocation.stderr.write(`There is no history in ${dataDir} yet.\n`)
    const store = openStore(dataDir, { readOnly: true, asStored: true })
    try {
      return work(store, dataDir)
    } finally {
      store.close()
    }
  })
}
