import { flushSync, mount, unmount } from 'svelte'
import Question, { type Asked, type Reply } from './Question.svelte'

/** Puts a question over whatever is on show. It is there before the next key arrives. */
export function ask(asked: Asked): Promise<Reply> {
  return new Promise((resolve) => {
    function onreply(reply: Reply): void {
      void unmount(question)
      resolve(reply)
    }
    const question = mount(Question, { target: document.body, props: { ...asked, onreply } })
    flushSync()
  })
}

/** Says yes to a question that an Enter has raised, which a second Enter would answer unread. */
export const keyAfterEnter = 'Y'

/** Questions some likely slips. */
export const isMeant = async (doubts: readonly string[]): Promise<boolean> =>
  (await ask({
    title: 'Is that right?',
    lines: doubts,
    yes: 'Yes, go ahead',
    yesKey: keyAfterEnter,
    no: 'Change it',
  })) === 'yes'

export interface Wording {
  readonly title?: string
  readonly yes?: string
  readonly no?: string
  /** The call was made by an Enter. */
  readonly followsEnter?: boolean
}

/** Puts a call's question, such as who would go through differently, in a plain dialog. */
export const asking =
  ({ title = 'Before this goes ahead', yes = 'Go ahead', no = 'Cancel', followsEnter }: Wording = {}) =>
  async ({ message }: { readonly message: string }): Promise<boolean> => {
    const lines = [...new Set(message.split('\n'))]
    return (await ask({ title, lines, yes, no, yesKey: followsEnter ? keyAfterEnter : undefined })) === 'yes'
  }

/** What a call comes to when its question is answered with a no. */
export const declined = { ok: false, code: 'declined', message: 'Nothing has been changed.' } as const
