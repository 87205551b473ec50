import type { Answer as PlainAnswer, MenuAction, Notice, Refused } from '../main/ipc'
import type { CallName, EventName, InputOf, OutputOf, PayloadOf } from '../preload/bridge'
import { useLocale } from '../shared/locale'
import { withoutOverrides } from '../shared/names'
import { asking, declined, type Wording } from './ui/ask'
import { toasts } from './ui/toasts.svelte'

export type { CallName, EventName, InputOf, OutputOf }

/**
 * A refusal that has `confirm` is a question. Show its message, and call that on a yes. If the effect has
 * changed meanwhile, the answer is a new question.
 */
export type Answer<Value = unknown> =
  Extract<PlainAnswer<Value>, { ok: true }> | (Refused & { readonly confirm?: () => Promise<Answer<Value>> })

type Arguments<Name extends CallName> =
  undefined extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>]

type Payload<Name> = Name extends EventName ? PayloadOf<Name> : Name extends 'menu' ? MenuAction : null

const listeners: Record<string, readonly ((payload: never) => void)[]> = {}
const remedies: Record<string, (refusal: Refused) => Promise<boolean>> = {}

function deliver({ name, payload }: Notice): void {
  for (const listener of listeners[name] ?? []) listener(payload as never)
}

window.desk.listen((notice) => deliver(withoutOverrides(notice)))
useLocale(window.desk.locale)

/** Listens until the returned function is called, which suits `$effect`. On `stale`, read everything afresh. */
export function on<Name extends EventName | 'menu' | 'stale' | 'upgrading'>(
  name: Name,
  listener: (payload: Payload<Name>) => void,
): () => void {
  listeners[name] = [...(listeners[name] ?? []), listener]
  return () => (listeners[name] = listeners[name]?.filter((each) => each !== listener) ?? [])
}

/** Has everything on show read afresh. */
export const readAfresh = (): void => deliver({ name: 'stale', payload: null })

/** Lets one kind of refusal be put right, as by signing in. If `remedy` gives true, the call is made again. */
export function whenRefused(code: string, remedy: (refusal: Refused) => Promise<boolean>): void {
  remedies[code] = remedy
}

/** Ids that follow one another keep main's index of them on one page. */
const idPrefix = `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1)).join()}-`
let callCount = 0

async function send<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  confirms?: string,
): Promise<Answer<OutputOf<Name>>> {
  const envelope = { id: idPrefix + String(++callCount).padStart(8, '0'), confirms }
  let answer = await window.desk.call(name, input, envelope)
  while (!answer.ok && (await remedies[answer.code]?.(answer)))
    answer = await window.desk.call(name, input, envelope)
  answer = withoutOverrides(answer)
  if (answer.ok && answer.notices) (JSON.parse(answer.notices) as Notice[]).forEach(deliver)
  if (answer.ok && answer.shortfall) toasts.warn(answer.shortfall, { label: 'OK', run: () => undefined })
  if (answer.ok || !answer.question) return answer
  const { digest } = answer.question
  return { ...answer, confirm: () => send(name, input, digest) }
}

/** Makes a call. By the time it answers, its events have been delivered. */
export const call = <Name extends CallName>(
  name: Name,
  ...[input]: Arguments<Name>
): Promise<Answer<OutputOf<Name>>> => send(name, $state.snapshot(input) as InputOf<Name>)

/** Puts each question that a call asks, until it is done or refused. Null is a no. */
export async function confirming<Value>(
  asked: Answer<Value> | Promise<Answer<Value>>,
  isConfirmed: (question: Refused) => Promise<boolean>,
): Promise<Answer<Value> | null> {
  const answer = await asked
  if (answer.ok || !answer.confirm) return answer
  return (await isConfirmed(answer)) ? confirming(answer.confirm(), isConfirmed) : null
}

/** For a dialog that has more to do once its call is done. One that only returns the answer has its questions put for it. */
export const reviewed = async <Value>(
  asked: Promise<Answer<Value>>,
  wording: Wording = { followsEnter: true },
): Promise<Answer<Value>> => (await confirming(asked, asking(wording))) ?? declined

/** For a button: puts the call's questions, and shows its refusal as a toast. */
export async function carryOut<Value>(
  asked: Promise<Answer<Value>>,
  wording: Wording,
): Promise<Answer<Value>> {
  const answer = await reviewed(asked, wording)
  if (!answer.ok && answer !== declined) toasts.warn(answer.message)
  return answer
}

/** Makes a call and carries it out, in the usual words. */
export const attempt = <Name extends CallName>(
  name: Name,
  ...input: Arguments<Name>
): Promise<Answer<OutputOf<Name>>> => carryOut(call(name, ...input), {})

export interface Live<Value> {
  /** Undefined until the first answer. It keeps the last good answer while a newer one is on its way. */
  readonly value: Value | undefined
  readonly refusal: string | null
  refresh(): void
}

/** In a component: a query that is asked again when the state it reads changes, or on these events. */
export function live<Value>(
  ask: () => Promise<Answer<Value>>,
  events: readonly EventName[] = [],
): Live<Value> {
  let value = $state.raw<Value>()
  let refusal = $state<string | null>(null)
  let round = $state(0)
  const refresh = (): void => void round++

  for (const event of [...events, 'stale' as const]) $effect(() => on(event, refresh))
  $effect(() => {
    let isLatest = round >= 0
    void ask().then((answer) => {
      if (!isLatest) return
      refusal = answer.ok ? null : answer.message
      if (answer.ok) value = answer.value
      // Few screens have a place for a fault, and would otherwise just stay empty.
      else if (['bug', 'history-damaged'].includes(answer.code)) toasts.warn(answer.message)
    })
    return () => (isLatest = false)
  })

  return {
    get value() {
      return value
    },
    get refusal() {
      return refusal
    },
    refresh,
  }
}
