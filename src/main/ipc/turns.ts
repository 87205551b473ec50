import { setImmediate as nextTurn } from 'node:timers/promises'
import { refuse } from './refusal'

/** Long work, with a `yield` wherever a ball may come between. Anything may have changed after one. */
export type Turns = Generator<void, void>

/** Lets a ball come between two steps of a call, and ends the call if the history has closed meanwhile. */
export async function pauseCall(isOpen: () => boolean): Promise<void> {
  await nextTurn()
  if (!isOpen()) refuse('closed', 'The history was closed before that was done.')
}

/** Ends an attempt at a call, which is made again once `turns` are done. */
export class Unready extends Error {
  constructor(readonly turns: Turns) {
    super('This has to be read first')
  }
}

/** Does the work a step at a turn of the event loop, for as long as it can go on. */
export async function inTurns(work: Turns, canGoOn: () => boolean): Promise<void> {
  while (canGoOn() && !work.next().done) await nextTurn()
}

/** Timers that end with their desk, and never keep the process running. */
export function createTimers() {
  const waiting = new Set<NodeJS.Timeout>()
  return {
    later(afterMs: number, work: () => void): void {
      const timer = setTimeout(() => {
        waiting.delete(timer)
        work()
      }, afterMs)
      waiting.add(timer.unref())
    },
    clear: (): void => waiting.forEach(clearTimeout),
  }
}
