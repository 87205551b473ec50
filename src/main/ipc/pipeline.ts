import { changedIn, createCommandLog, createJournal, type Step, type Store } from '../store'
import type { Envelope, Notice } from './answer'
import type { Caller, Connection } from './caller'
import type { Broadcaster } from './events'
import { requireConfirmed, type Policy, type Question, type Write } from './policy'
import { refuse } from './refusal'
import type { Clock, Shell } from './shell'
import { Unready, type Turns } from './turns'

interface PipelineParts {
  readonly store: Store
  readonly clock: Clock
  readonly broadcaster: Broadcaster
  readonly logError: Shell['logError']
  policies(): readonly Policy[]
}

/** A command as it came through the gate, which has authorised it. */
export interface Command extends Envelope {
  readonly name: string
  readonly input: unknown
  /** Whether it can be given up, and made again. */
  readonly canWait: boolean
  whatChanged(): string | null
}

interface OpenWrite extends Write {
  readonly steps: Step[]
  readonly entryIds: number[]
  readonly afterwards: (() => void)[]
  readonly rest: (() => void)[]
  readonly isCommand: boolean
  readonly canWait: boolean
}

/** The steps that every write takes, undo and redo too. */
export function createPipeline({ store, clock, broadcaster, logError, policies }: PipelineParts) {
  /** Writes are synchronous, so there is one at most. */
  let open: OpenWrite | undefined
  let canReadWait = false

  function present(): OpenWrite {
    if (!open) throw new Error('This belongs in a command, or in `services.write`')
    return open
  }

  const commands = createCommandLog(store, () => clock.now())
  const journal = createJournal(store, {
    now: () => clock.now(),
    author: () => present().caller,
    beforeStep: (entry, direction) => policies().forEach((policy) => policy.beforeStep?.(entry, direction)),
    afterStep(step, entryId) {
      present().steps.push(step)
      if (entryId !== null) present().entryIds.push(entryId)
    },
  })

  function applyPolicies(write: OpenWrite, command?: Command): void {
    const { caller } = write
    if (caller.connection.kind === 'system') return
    for (const policy of policies()) policy.check?.(write)
    requireConfirmed(write.questions, [command?.name, command?.input], command?.confirms)
    for (const policy of policies()) policy.authorise?.(write)
    if (caller.managerId !== null) journal.countersign(write.entryIds, caller.managerId)
  }

  function beforeCommit<Result>(write: OpenWrite, work: () => Result, command?: Command): Result {
    const { kind, deviceId = '' } = write.caller.connection
    const id = command?.id && `${kind}${deviceId} ${command.id}`
    const earlier = id ? commands.find(id) : undefined
    if (earlier && earlier.name !== command?.name) refuse('bad-input', 'That id was another command’s.')
    if (earlier) return earlier.value as Result

    const changed = command?.whatChanged()
    if (changed) refuse('changed', changed)
    for (const policy of policies()) policy.beforeWrite?.()
    const result = work()
    applyPolicies(write, command)
    const written = changedIn(store.written.rows, store.written.tables)
    for (const policy of policies()) policy.follow?.(write, written)
    if (id) commands.add(id, command.name, result)
    return result
  }

  /** The write is on disk, so nothing here may turn its answer into a refusal. */
  function afterCommit({ afterwards }: OpenWrite, answered?: Connection): Notice[] {
    const changed = changedIn(store.written.rows.splice(0), new Set(store.written.tables))
    let notices: Notice[] = []
    for (const work of [
      ...afterwards,
      () => store.snapshot(() => (notices = broadcaster.publish(changed, answered))),
    ]) {
      try {
        work()
      } catch (error) {
        logError('after a commit', error)
      }
    }
    return notices
  }

  /** A command's own notices ride on its answer, unless that has to wait for the `rest` of its writes. */
  function run<Result>(
    caller: Caller,
    work: () => Result,
    command?: Command,
  ): { value: Result; notices: Notice[]; rest: readonly (() => void)[] } {
    if (open) throw new Error('A write cannot begin inside another')
    const steps: Step[] = []
    const before: Write['before'] = (read) => journal.before(steps, read)
    const write: OpenWrite = {
      caller,
      steps,
      before,
      questions: [],
      entryIds: [],
      afterwards: [],
      rest: [],
      isCommand: !!command,
      canWait: !!command?.canWait,
    }
    store.written.rows.length = 0
    store.written.tables.clear()
    open = write
    let value: Result
    try {
      value = store.transaction(() => beforeCommit(write, work, command))
    } finally {
      open = undefined
    }
    const { rest } = write
    return {
      value,
      rest,
      notices: afterCommit(write, command && rest.length === 0 ? caller.connection : undefined),
    }
  }

  return {
    run,
    journal,
    commands,
    readIfReady<Result>(read: () => Result): Result {
      const outer = canReadWait
      canReadWait = true
      try {
        return read()
      } finally {
        canReadWait = outer
      }
    },
    waitFor(turns: Turns): void {
      if (open ? open.canWait : canReadWait) throw new Unready(turns)
    },
    ask: (question: Question): void => void present().questions.push(question),
    afterCommit: (work: () => void): void => void present().afterwards.push(work),
    thenWrite: (work: () => void): void => (present().isCommand ? void present().rest.push(work) : work()),
  }
}

export type Pipeline = ReturnType<typeof createPipeline>
