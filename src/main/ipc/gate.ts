import type { z } from 'zod'
import type { Store } from '../store'
import { storageFault } from '../store/faults'
import type { Answer, Envelope, Refused, Shortfall } from './answer'
import { membersOf, type Call, type Features } from './call'
import type { Caller, Connection } from './caller'
import type { Pipeline } from './pipeline'
import { Refusal, refuse } from './refusal'
import type { Shell } from './shell'
import { pauseCall, Unready } from './turns'

/** Who is behind one request. `refused` gives back any approval that the request has drawn on. */
export type Identify = (
  connection: Connection,
  request: readonly [name: string, input: unknown],
) => { readonly caller: Caller; refused?(): void }

interface GateParts {
  readonly features: Features
  readonly identify: Identify
  readonly snapshot: Store['snapshot']
  readonly write: Pipeline['run']
  readonly readIfReady: Pipeline['readIfReady']
  isOpen(): boolean
  readonly logError: Shell['logError']
}

export type Gate = (
  connection: Connection,
  name: string,
  input: unknown,
  envelope?: unknown,
) => Promise<Answer>

/** A call can reach several leagues, and waits for each. */
const mostWaits = 12

const forbid = (): never => refuse('forbidden', 'This window cannot do that.')

/** The one way in for every call from every connection. It never throws. */
export function createGate({
  features,
  identify,
  snapshot,
  write,
  readIfReady,
  isOpen,
  logError,
}: GateParts): Gate {
  const calls = new Map(membersOf<Call>(features, ({ calls }) => calls))

  const pause = (): Promise<void> => pauseCall(isOpen)

  /** The first write stands by now, so whatever stops a later one is told beside a success. */
  async function writeRest(rest: readonly (() => void)[], caller: Caller, name: string): Promise<Shortfall> {
    try {
      for (const work of rest) {
        await pause()
        write(caller, work)
      }
      return {}
    } catch (error) {
      return { shortfall: `Only part of that was saved. ${answerFor(error, name, logError).message}` }
    }
  }

  return async (connection, name, rawInput, envelope) => {
    let identity: ReturnType<Identify> | undefined
    try {
      const call = calls.get(name) ?? forbid()
      if (!call.access.from.includes(connection.kind)) forbid()
      identity = identify(connection, [name, rawInput])
      const { caller } = identity
      caller.requireRole(call.access.role)
      const input = validate(call.input, rawInput)
      const requireInReach = (): void => {
        if (connection.mayTouch && !(call.target && connection.mayTouch(call.target(input)))) forbid()
      }
      requireInReach()

      const preparing = call.prepare?.(input)
      while (preparing && !preparing.next().done) await pause()

      const run = (): unknown => call.run(input, caller)
      if (call.kind === 'job') return { ok: true, value: await run() }
      const whatChanged = (): string | null => call.whatChanged?.(input, caller) ?? null
      let written: ReturnType<typeof write> | undefined
      for (let waits = 0; !written; waits++) {
        const canWait = waits < mostWaits
        try {
          if (call.kind === 'query')
            return { ok: true, value: snapshot(canWait ? () => readIfReady(run) : run) }
          written = write(caller, run, { ...opened(envelope), name, input, canWait, whatChanged })
        } catch (error) {
          if (!(error instanceof Unready)) throw error
          do await pause()
          while (!error.turns.next().done)
          requireInReach()
        }
      }
      const { value, notices, rest } = written
      const done = { ok: true, value, notices: JSON.stringify(notices) } as const
      return rest.length === 0 ? done : { ...done, ...(await writeRest(rest, caller, name)) }
    } catch (error) {
      identity?.refused?.()
      return answerFor(error, name, logError)
    }
  }
}

function opened(envelope: unknown): Envelope {
  const { id, confirms } = (envelope ?? {}) as Record<keyof Envelope, unknown>
  const token = (value: unknown): string | undefined =>
    value === undefined || (typeof value === 'string' && value.length <= 64)
      ? value
      : refuse('bad-input', 'An id is text of at most 64 characters.')
  return { id: token(id), confirms: token(confirms) }
}

function validate(schema: z.ZodType, input: unknown): unknown {
  const parsed = schema.safeParse(input)
  return parsed.success
    ? parsed.data
    : refuse('bad-input', parsed.error.issues[0]?.message ?? 'Invalid input.')
}

function answerFor(error: unknown, name: string, logError: Shell['logError']): Refused {
  if (error instanceof Refusal) {
    const { code, message, question } = error
    return { ok: false, code, message, ...(question && { question }) }
  }
  const fault = storageFault(error)
  logError(name, error)
  if (fault) return { ok: false, code: fault.code, message: fault.message }
  return { ok: false, code: 'bug', message: 'Something went wrong in Lanedesk. The details are in its log.' }
}
