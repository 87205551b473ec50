import type { Changes, CommandLog, Journal, Store } from '../store'
import type { Caller } from './caller'
import type { DeskEvent } from './events'
import type { Question } from './policy'
import type { Session } from './session'
import type { Clock, Shell } from './shell'
import type { Turns } from './turns'

/** What every feature is built with. */
export interface Services {
  readonly dataDir: string
  /** Opened beside a running desk, to read only. */
  readonly readOnly: boolean
  readonly session: Session
  readonly store: Store
  readonly journal: Journal
  /** Writes rows that events follow, and that the journal neither keeps nor undoes. */
  readonly unjournalled: Changes
  readonly commands: Pick<CommandLog, 'forgetAnswers' | 'forgetOldAnswers'>
  readonly clock: Clock
  readonly shell: Shell
  /** Takes a job's own write through the pipeline. */
  write<Result>(caller: Caller, work: () => Result): Result
  /** In a command: it is rolled back and the question is put, unless this very question has been confirmed. */
  ask(question: Question): void
  /** In a write: for what must happen only once it is on disk. A failure there is only logged. */
  afterCommit(work: () => void): void
  /**
   * In a command too long for one turn: a further write by the same caller, in a later turn and before the answer.
   * If it fails, the earlier ones stand and the answer is a success with a `shortfall`. So check what you can first.
   * In `write`, it is done at once.
   */
  thenWrite(work: () => void): void
  /** For a chore that can wait. It is dropped if the desk closes first. */
  later(afterMs: number, work: () => void): void
  /**
   * For a long read that no `prepare` could foresee. A query or a command is rolled back, and made again once these turns
   * have done the reading. Anywhere else it does nothing, and the read has to go ahead.
   */
  waitFor(turns: Turns): void

  /** Throws `Unready` where `read` meets a `waitFor`. */
  readIfReady<Result>(read: () => Result): Result

  /** Sends an event about something that is in no table. */
  emit(event: DeskEvent): void
}
