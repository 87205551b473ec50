import { createHash } from 'node:crypto'
import {
  changedIn,
  type Changed,
  type Direction,
  type Exemption,
  type JournalEntry,
  type Step,
} from '../store'
import type { Caller } from './caller'
import { Refusal, refuse } from './refusal'

/** An effect that someone must see before it is carried out. */
export interface Question {
  readonly code: string
  readonly message: string
  /** The same as plain data, for a screen that can lay it out. */
  readonly detail?: object
}

/** A write that has run and is not yet committed. */
export interface Write {
  readonly caller: Caller
  readonly steps: readonly Step[]
  /** What has been asked so far. Add to it to ask. */
  readonly questions: Question[]
  /** Reads the history as it was before the steps. */
  before<Result>(read: () => Result): Result
}

/** A rule that holds for every write, whichever feature makes it. It passes, refuses or asks. */
export interface Policy {
  /** Before any write runs, whoever makes it, while the history is as the last one left it. */
  beforeWrite?(): void
  /** Before an entry is undone or redone. */
  beforeStep?(entry: JournalEntry, direction: Direction): void
  check?(write: Write): void
  /** Once any question has been answered, so that no manager is fetched only to see what a change would do. */
  authorise?(write: Write): void
  /** Writes what follows from the changed rows, in the same transaction. It runs last, and for `systemCaller` too. */
  follow?(write: Write, changed: Changed): void
}

export const stepsUnder = (policy: Exemption, { steps }: Write): Step[] =>
  steps.filter(({ kind }) => !kind.exemptFrom?.includes(policy))

export const changedBy = (steps: readonly Step[]): Changed => changedIn(steps.flatMap(({ rows }) => rows))

/** Each kind of action says who may do, undo and redo it. */
export const actionRoles: Policy = {
  authorise({ steps, caller }) {
    for (const { kind } of steps) {
      if (!caller.connection.mayDo) caller.requireRole(kind.role)
      else if (!caller.connection.mayDo(kind)) refuse('forbidden', 'Ask at the desk for that.')
    }
  },
}

/** Changing an earlier day takes a manager. Each of `daysOf` says which days its feature's rows belong to. */
export const earlierDay = (
  today: () => string,
  daysOf: readonly ((changed: Changed) => string[])[],
): Policy => ({
  authorise(write) {
    const steps = stepsUnder('earlier-day', write)
    const days = steps.length > 0 ? daysOf.flatMap((daysIn) => daysIn(changedBy(steps))) : []
    if (days.length > 0 && days.reduce((a, b) => (a < b ? a : b)) < today())
      write.caller.requireRole('manager')
  },
})

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url')

/** Ends a write that has asked, unless it confirms these very questions about this very request. */
export function requireConfirmed(questions: readonly Question[], request: unknown, confirms?: string): void {
  const [first] = questions
  if (!first) return
  const digest = digestOf([request, questions])
  if (digest === confirms) return
  const detail: object = Object.assign({}, ...questions.map((question) => question.detail))
  throw new Refusal(first.code, questions.map(({ message }) => message).join('\n'), { digest, detail })
}
