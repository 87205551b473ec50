import type { Answer } from '../client.svelte'
import { toasts } from '../ui/toasts.svelte'

/** For a call that answers with a file's path, or null if none was chosen. Says where it went, or why not. */
export async function tellSaved(asked: Promise<Answer<string | null>>): Promise<void> {
  const answer = await asked
  if (!answer.ok) toasts.warn(answer.message)
  else if (answer.value) toasts.tell(`Saved as ${answer.value}`)
}
