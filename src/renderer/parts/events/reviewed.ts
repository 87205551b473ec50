import { confirming, type Answer } from '../../client.svelte'
import { ask } from '../../ui/ask'
import { toasts } from '../../ui/toasts.svelte'

const declined = { ok: false, message: 'Nothing has been changed.' } as const

/** For a dialog: puts whatever the call asks, such as who would go through differently. */
export async function reviewed<Value>(
  asked: Promise<Answer<Value>>,
): Promise<Answer<Value> | typeof declined> {
  const answer = await confirming(asked, async ({ message }) => {
    const lines = [...new Set(message.split('\n'))]
    return (await ask({ title: 'Before this goes ahead', lines, yes: 'Go ahead', no: 'Cancel' })) === 'yes'
  })
  return answer ?? declined
}

/** The same for a button, with a refusal as a toast. */
export async function carryOut<Value>(
  asked: Promise<Answer<Value>>,
): Promise<Answer<Value> | typeof declined> {
  const answer = await reviewed(asked)
  if (!answer.ok && answer !== declined) toasts.warn(answer.message)
  return answer
}
