import type { Store } from '../store'

/** What a task can do while it runs. Once it is cancelled, `progress` and `emit` throw. */
export interface Task<Batch = never> {
  /** A read-only connection to the caller's history. All that it reads is from one moment. */
  readonly store: Store
  /** From here on `store` reads the history as it is. While a snapshot is held, the write-ahead log can only grow. */
  endSnapshot(): void
  /** Cheap enough to call for every row: at most ten reports a second are passed on. */
  progress(done: number, total: number): void
  /** Hands the caller a batch. It blocks while the caller is two batches behind. */
  emit(batch: Batch): void
}

/** The default export of a `*.task.ts` file. Its input, batches and result must be plain data. */
export type TaskFunction = (input: never, task: Task<unknown>) => unknown

export interface TaskOrder {
  readonly name: string
  readonly input: unknown
  readonly databaseFile: string | undefined
  /** Shared memory: how many more batches may be sent, or `cancelled`. */
  readonly allowance: Int32Array
}

export const cancelled = -(2 ** 30)

export type TaskOutcome =
  | { readonly type: 'result'; readonly value: unknown }
  | { readonly type: 'refusal'; readonly code: string; readonly message: string }
  | { readonly type: 'error'; readonly error: unknown; readonly code: string }

export type TaskMessage =
  | { readonly type: 'progress'; readonly done: number; readonly total: number }
  | { readonly type: 'batch'; readonly batch: unknown }
  | TaskOutcome
