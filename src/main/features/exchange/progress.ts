import { z } from 'zod'
import { anyoneAtDesk, job, perConnection, type Caller, type DeskEvent } from '../../ipc'

const activity = z.enum(['import', 'export'])
type Activity = z.output<typeof activity>

/** How long work is followed and stopped. */
export interface Watch {
  readonly signal?: AbortSignal
  onProgress?(done: number, total: number): void
}

type Shares = Record<Activity, number>

/** Lets each connection follow and cancel its own import and its own export. */
export function createProgress() {
  const workOf = perConnection(() => ({
    running: new Map<Activity, AbortController>(),
    shares: { import: 0, export: 0 } as Shares,
  }))
  const cancel = ({ connection }: Caller, what: Activity): void =>
    workOf(connection).running.get(what)?.abort()

  return {
    /** It watches no table, and goes straight to whoever began the work. */
    event: {
      to: ['desk'],
      watches: [],
      prepare: () => (connection) => workOf(connection).shares,
    } as DeskEvent<Shares>,
    cancel,
    cancelCall: job({
      input: z.object({ activity }),
      access: anyoneAtDesk,
      run: async (input, caller) => cancel(caller, input.activity),
    }),

    /** Runs work in place of any earlier work of its kind. */
    track<Result>(caller: Caller, what: Activity, work: (watch: Watch) => Promise<Result>): Promise<Result> {
      cancel(caller, what)
      const { running, shares } = workOf(caller.connection)
      const stopper = new AbortController()
      running.set(what, stopper)
      return work({
        signal: stopper.signal,
        onProgress(done, total) {
          shares[what] = total > 0 ? done / total : 1
          caller.connection.send({ name: 'exchange.progress', payload: { ...shares } })
        },
      })
    },
  }
}

export type Progress = ReturnType<typeof createProgress>
