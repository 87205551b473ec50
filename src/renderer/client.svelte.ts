import type { Answer, MenuAction, Notice, Refused } from '../main/ipc'
import type { CallName, EventName, InputOf, OutputOf, PayloadOf } from '../preload/bridge'
import { toasts } from './ui/toasts.svelte'

export type { Answer, CallName, EventName, InputOf, OutputOf }

type Arguments<Name extends CallName> =
  undefined extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>]

type Payload<Name> = Name extends EventName ? PayloadOf<Name> : MenuAction

const listeners: Record<string, readonly ((payload: never) => void)[]> = {}
const remedies: Record<string, (refusal: Refused) => Promise<boolean>> = {}

function deliver({ name, payload }: Notice): void {
  for (const listener of listeners[name] ?? []) listener(payload as never)
}

window.desk.listen(deliver)

/** Listens until the returned function is called, which suits `$effect`. */
export function on<Name extends EventName | 'menu'>(
  name: Name,
  listener: (payload: Payload<Name>) => void,
): () => void {
  listeners[name] = [...(listeners[name] ?? []), listener]
  return () => (listeners[name] = listeners[name]?.filter((each) => each !== listener) ?? [])
}

/** Lets one kind of refusal be put right, as by signing in. If `remedy` gives true, the call is made again. */
export function whenRefused(code: string, remedy: (refusal: Refused) => Promise<boolean>): void {
  remedies[code] = remedy
}

/** Makes a call. By the time it answers, its events have been delivered. */
export async function call<Name extends CallName>(
  name: Name,
  ...[input]: Arguments<Name>
): Promise<Answer<OutputOf<Name>>> {
  const plainInput = $state.snapshot(input) as InputOf<Name>
  let answer = await window.desk.call(name, plainInput)
  while (!answer.ok && (await remedies[answer.code]?.(answer)))
    answer = await window.desk.call(name, plainInput)
  if (answer.ok && answer.notices) (JSON.parse(answer.notices) as Notice[]).forEach(deliver)
  return answer
}

/** Makes a call and shows its refusal, if there is one, as a toast. */
export async function attempt<Name extends CallName>(
  name: Name,
  ...input: Arguments<Name>
): Promise<Answer<OutputOf<Name>>> {
  const answer = await call(name, ...input)
  if (!answer.ok) toasts.warn(answer.message)
  return answer
}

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

  for (const event of events) $effect(() => on(event, refresh))
  $effect(() => {
    let isLatest = round >= 0
    void ask().then((answer) => {
      if (!isLatest) return
      refusal = answer.ok ? null : answer.message
      if (answer.ok) value = answer.value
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
