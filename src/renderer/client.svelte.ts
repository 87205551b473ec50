import type { Answer, Notice } from '../main/ipc'
import type { CallName, EventName, InputOf, OutputOf, PayloadOf } from '../preload/bridge'

export type { CallName, InputOf, OutputOf, PayloadOf }

const listeners = new Map<string, Set<(payload: never) => void>>()

function deliver({ name, payload }: Notice): void {
  for (const listener of listeners.get(name) ?? []) listener(payload as never)
}

window.desk.listen(deliver)

/** Listens until the returned function is called, which suits `$effect`. */
export function on<Name extends EventName>(
  name: Name,
  listener: (payload: PayloadOf<Name>) => void,
): () => void {
  const forName = listeners.get(name) ?? new Set()
  listeners.set(name, forName.add(listener))
  return () => forName.delete(listener)
}

export type Arguments<Name extends CallName> =
  undefined extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>]

/** Makes a call. By the time it answers, its events have been delivered. */
export async function call<Name extends CallName>(
  name: Name,
  ...[input]: Arguments<Name>
): Promise<Answer<OutputOf<Name>>> {
  const answer = await window.desk.call(name, $state.snapshot(input) as InputOf<Name>)
  if (answer.ok) answer.notices.forEach(deliver)
  return answer
}
