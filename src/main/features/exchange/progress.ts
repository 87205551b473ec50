import { z } from 'zod'
import { anyoneAtDesk, job, type DeskEvent, type Shell } from '../../ipc'

const activity = z.enum(['import', 'export'])
type Activity = z.output<typeof activity>

/** How long work is followed and stopped. */
export interface Watch {
  readonly signal?: AbortSignal
  onProgress?(done: number, total: number): void
}

/** Lets the desk's window follow and cancel one import and one export at a time. */
export function createProgress(shell: Shell) {
  const running = new Map<Activity, AbortController>()
  const shares: Record<Activity, number> = { import: 0, export: 0 }
  const event: DeskEvent<typeof shares> = {
    topic: 'exchange-progress',
    windows: ['desk'],
    payload: () => ({ ...shares }),
  }
  const cancel = (what: Activity): void => running.get(what)?.abort()

  return {
    event,
    cancel,
    cancelCall: job({
      input: z.object({ activity }),
      access: anyoneAtDesk,
      run: async (input) => cancel(input.activity),
    }),

    /** Runs work in place of any earlier work of its kind. */
    track<Result>(what: Activity, work: (watch: Watch) => Promise<Result>): Promise<Result> {
      cancel(what)
      const stopper = new AbortController()
      running.set(what, stopper)
      return work({
        signal: stopper.signal,
        onProgress(done, total) {
          shares[what] = total > 0 ? done / total : 1
          // Nothing was committed, so this goes straight to the window.
          shell.send('desk', { name: 'exchange.progress', payload: event.payload([]) })
        },
      })
    },
  }
}

export type Progress = ReturnType<typeof createProgress>
