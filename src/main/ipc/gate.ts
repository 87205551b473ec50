import type { z } from 'zod'
import type { Store } from '../store'
import { storageFault } from '../store/faults'
import type { Access, Answer, Call, Features, Refused, WindowKind } from './call'
import type { News } from './news'
import { Refusal, refuse } from './refusal'
import type { Shell } from './shell'

interface GateParts {
  readonly features: Features
  readonly store: Pick<Store, 'transaction' | 'snapshot'>
  readonly news: News
  readonly shell: Shell
  /** Refuses when whoever is at the window lacks the role. */
  authorise(access: Access, window: WindowKind): void
}

export type Gate = (window: WindowKind, name: string, input: unknown) => Promise<Answer>

/** The one way in for every call from every window. It never throws. */
export function createGate({ features, store, news, shell, authorise }: GateParts): Gate {
  const calls = new Map<string, Call>(
    Object.entries(features).flatMap(([feature, { calls }]) =>
      Object.entries(calls).map(([name, call]): [string, Call] => [`${feature}.${name}`, call]),
    ),
  )

  return async (window, name, rawInput) => {
    try {
      const call = calls.get(name)
      if (!call?.access.windows.includes(window)) refuse('forbidden', 'This window cannot do that.')
      authorise(call.access, window)
      const input = validate(call.input, rawInput)
      const run = (): unknown => call.run(input)
      if (call.kind === 'job') return { ok: true, value: await run() }
      if (call.kind === 'query') return { ok: true, value: store.snapshot(run) }
      const value = store.transaction(run)
      return { ok: true, value, notices: JSON.stringify(store.snapshot(() => news.publish(window))) }
    } catch (error) {
      news.discard()
      return answerFor(error, name, shell)
    }
  }
}

function validate(schema: z.ZodType, input: unknown): unknown {
  const parsed = schema.safeParse(input)
  return parsed.success
    ? parsed.data
    : refuse('bad-input', parsed.error.issues[0]?.message ?? 'Invalid input.')
}

function answerFor(error: unknown, name: string, shell: Shell): Refused {
  if (error instanceof Refusal) return { ok: false, code: error.code, message: error.message }
  const fault = storageFault(error)
  shell.logError(name, error)
  if (fault) return { ok: false, code: fault.code, message: fault.message }
  return { ok: false, code: 'bug', message: 'Something went wrong in Lanedesk. The details are in its log.' }
}
