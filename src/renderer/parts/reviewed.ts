// Putting a call's questions in a plain dialog. A league's, which has tables of what would move, is ReviewedDialog.
import type { Refused } from '../../main/ipc'
import { confirming, type Answer } from '../client.svelte'
import { ask, keyAfterEnter } from '../ui/ask'
import { toasts } from '../ui/toasts.svelte'

interface Wording {
  readonly title?: string
  readonly yes?: string
  readonly no?: string
  /** The call was made by an Enter. */
  readonly followsEnter?: boolean
}

export const declined = { ok: false, message: 'Nothing has been changed.' } as const

/** For `confirming`. */
export const asking =
  ({ title = 'Before this goes ahead', yes = 'Go ahead', no = 'Cancel', followsEnter }: Wording = {}) =>
  async ({ message }: Refused): Promise<boolean> => {
    const lines = [...new Set(message.split('\n'))]
    return (await ask({ title, lines, yes, no, yesKey: followsEnter ? keyAfterEnter : undefined })) === 'yes'
  }

/** For a dialog: puts whatever the call asks, such as who would go through differently. */
export async function reviewed<Value>(
  asked: Promise<Answer<Value>>,
  wording: Wording = { followsEnter: true },
): Promise<Answer<Value> | typeof declined> {
  return (await confirming(asked, asking(wording))) ?? declined
}

/** The same for a button, with a refusal as a toast. */
export async function carryOut<Value>(
  asked: Promise<Answer<Value>>,
  wording: Wording = {},
): Promise<Answer<Value> | typeof declined> {
  const answer = await reviewed(asked, wording)
  if (!answer.ok && answer !== declined) toasts.warn(answer.message)
  return answer
}
