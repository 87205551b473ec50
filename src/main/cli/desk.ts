import { existsSync } from 'node:fs'
import type { Desk } from '../desk'
import type { Shell } from '../ipc'
import { Failure, type Invocation } from './command'

const noWindows = (): never => {
  throw new Error('The command line has no windows')
}

/** Hands `work` the data folder. A refusal or a disk fault inside it becomes the command's message. */
export async function inDataFolder<Result>(
  { options }: Invocation<object>,
  work: (dataDir: string) => Result | Promise<Result>,
): Promise<Result> {
  // Loaded here, so that `play` and `score` start without SQLite.
  const [{ Refusal }, { dataFolder, storageFault }] = await Promise.all([
    import('../ipc'),
    import('../store'),
  ])
  try {
    return await work(dataFolder(options.data ? { LANEDESK_DATA: options.data } : undefined))
  } catch (error) {
    const refusal = error instanceof Refusal ? error : storageFault(error)
    throw refusal ? new Failure(refusal.message, { cause: refusal.code }) : error
  }
}

/** Opens the history for the length of `work`. `read` works beside an open desk; `write` refuses to. */
export function withDesk<Result>(
  invocation: Invocation<object>,
  mode: 'read' | 'write',
  work: (desk: Desk) => Result | Promise<Result>,
): Promise<Result> {
  const shell: Shell = {
    logError: (context, error) => invocation.stderr.write(`${context}: ${String(error)}\n`),
    openWindow: noWindows,
    closeWindow: noWindows,
    isOpen: () => false,
    lendKeys: noWindows,
    openPrintWindow: noWindows,
    printers: noWindows,
    chooseFileToSave: noWindows,
    chooseFileToOpen: noWindows,
    chooseFolder: noWindows,
  }
  return inDataFolder(invocation, async (dataDir) => {
    const [{ openDesk }, { databaseFile }] = await Promise.all([import('../desk'), import('../store')])
    // A mistyped folder would otherwise pass for an empty history that is in good order.
    if (mode === 'read' && !existsSync(databaseFile(dataDir)))
      invocation.stderr.write(`There is no history in ${dataDir} yet.\n`)
    const clock = { now: () => Date.now() }
    const desk = openDesk({ dataDir, shell, clock, readOnly: mode === 'read' })
    try {
      return await work(desk)
    } finally {
      desk.close()
    }
  })
}
