import { on } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { Refusal, refuse } from '../../ipc/refusal'
import type { Store } from '../store'
import { cancelled, type Task, type TaskMessage, type TaskOrder } from './task'
import { workerFile } from './worker-file'

export interface TaskOptions<Batch> {
  /** The history that `task.store` reads. */
  readonly store?: Store
  /** Aborting it ends the task with the refusal `cancelled`. */
  readonly signal?: AbortSignal
  onProgress?(done: number, total: number): void
  /** Batches come in order, one at a time, and other calls run between them. A throw ends the task. */
  onBatch?(batch: Batch): void | Promise<void>
}

type AnyTask = (input: never, task: never) => unknown
type BatchOf<Run extends AnyTask> = Parameters<Run>[1] extends Task<infer Batch> ? Batch : never

const batchesAhead = 2
/** How long a cancelled task has to tidy up before its thread is stopped. */
const graceMs = 500

/** Left alone, V8 lets a busy thread's young objects take more and more room, so that a long task needs more than a short one. */
const resourceLimits = { maxYoungGenerationSizeMb: 48 }

const running = new Map<AbortController, Promise<unknown>>()

/**
 * Runs `features/FOLDER/FILE.task.ts`, named `FOLDER/FILE`, in a thread of its own:
 * `runTask<typeof parse>('exchange/parse', input)`, with `parse` imported as a type. Its refusals and
 * errors are thrown here. However it ends, the thread has gone by then.
 */
export async function runTask<Run extends AnyTask>(
  name: string,
  input: Parameters<Run>[0],
  options: TaskOptions<BatchOf<Run>> = {},
): Promise<Awaited<ReturnType<Run>>> {
  if (options.signal?.aborted) refuse('cancelled', 'Cancelled.')
  const allowance = new Int32Array(new SharedArrayBuffer(4)).fill(batchesAhead)
  const db = options.store?.db
  const order: TaskOrder = { name, input, allowance, databaseFile: db?.name }
  const worker = new Worker(workerFile, { workerData: order, resourceLimits })
  const exited = new Promise((resolve) => worker.once('exit', resolve))
  const stopper = new AbortController()
  const stop = (): void => stopper.abort()
  options.signal?.addEventListener('abort', stop)
  running.set(stopper, exited)
  try {
    return (await follow(worker, allowance, stopper.signal, options)) as Awaited<ReturnType<Run>>
  } catch (error) {
    throw stopper.signal.aborted ? new Refusal('cancelled', 'Cancelled.') : error
  } finally {
    options.signal?.removeEventListener('abort', stop)
    Atomics.store(allowance, 0, cancelled)
    Atomics.notify(allowance, 0)
    // The outcome is settled, and an error event with no listener would be thrown.
    worker.on('error', () => undefined)
    const timer = setTimeout(() => void worker.terminate(), graceMs)
    await exited
    clearTimeout(timer)
    running.delete(stopper)
  }
}

async function follow<Batch>(
  worker: Worker,
  allowance: Int32Array,
  signal: AbortSignal,
  { onProgress, onBatch }: TaskOptions<Batch>,
): Promise<unknown> {
  const messages = on(worker, 'message', { signal, close: ['exit'] }) as AsyncIterable<[TaskMessage]>
  for await (const [message] of messages) {
    signal.throwIfAborted()
    if (message.type === 'result') return message.value
    if (message.type === 'refusal') refuse(message.code, message.message)
    if (message.type === 'error') throw Object.assign(Object(message.error) as Error, { code: message.code })
    if (message.type === 'progress') onProgress?.(message.done, message.total)
    else {
      await onBatch?.(message.batch as Batch)
      Atomics.add(allowance, 0, 1)
      Atomics.notify(allowance, 0)
      await nextTurn()
    }
  }
  throw new Error('A task ended early')
}

/** Cancels every task in this process, and waits until none has a file open. */
export async function stopTasks(): Promise<void> {
  for (const stopper of running.keys()) stopper.abort()
  await Promise.all(running.values())
  // Their callers may have something to put right while the history is still open.
  await nextTurn()
}
