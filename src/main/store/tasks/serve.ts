import { parentPort, workerData } from 'node:worker_threads'
import { Refusal, refuse } from '../../ipc/refusal'
import { codeOf } from '../faults'
import { emptyStore } from '../open'
import { openToRead } from '../schema'
import { storeOn, type Store } from '../store'
import type { Task, TaskFunction, TaskMessage, TaskOrder, TaskOutcome } from './task'

const progressEveryMs = 100

const post = (message: TaskMessage): void => parentPort?.postMessage(message)

/** The worker thread's whole life: runs the task that it was started for, and reports the outcome. */
export async function serveTask(loaders: Record<string, () => Promise<TaskFunction>>): Promise<void> {
  const { name, input, databaseFile, allowance } = workerData as TaskOrder
  let store: Store | undefined
  let reportedAtMs = -Infinity

  function stopIfCancelled(): void {
    if (Atomics.load(allowance, 0) < 0) refuse('cancelled', 'Cancelled.')
  }

  const task: Task<unknown> = {
    get store() {
      if (!databaseFile) throw new Error(`The task ${name} was run without a store`)
      if (!store) {
        store = databaseFile === ':memory:' ? emptyStore() : storeOn(openToRead(databaseFile))
        store.db.exec('BEGIN')
      }
      return store
    },
    endSnapshot: () => void task.store.db.exec('COMMIT'),
    progress(done, total) {
      stopIfCancelled()
      if (done < total && performance.now() - reportedAtMs < progressEveryMs) return
      reportedAtMs = performance.now()
      post({ type: 'progress', done, total })
    },
    emit(batch) {
      while (Atomics.load(allowance, 0) === 0) Atomics.wait(allowance, 0, 0)
      stopIfCancelled()
      Atomics.sub(allowance, 0, 1)
      post({ type: 'batch', batch })
    },
  }

  let outcome: TaskOutcome
  try {
    const run = await loaders[`./features/${name}.task.ts`]?.()
    if (!run) throw new Error(`There is no task called ${name}`)
    outcome = { type: 'result', value: await run(input as never, task) }
  } catch (error) {
    outcome =
      error instanceof Refusal
        ? { type: 'refusal', code: error.code, message: error.message }
        : { type: 'error', error: cloneable(error), code: codeOf(error) }
  }
  store?.close()
  post(outcome)
}

/** better-sqlite3's errors are not native ones, and would arrive without their message and stack. */
const cloneable = (error: unknown): unknown =>
  error instanceof Error ? Object.assign(new Error(error.message), { stack: error.stack }) : error
