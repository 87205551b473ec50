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

/** Questions some likely slips. It follows an Enter, so a second one must not answer it unread. */
export const isMeant = async (doubts: readonly string[]): Promise<boolean> =>
  (await ask({
    title: 'Is that right?',
    lines: doubts,
    yes: 'Yes, go ahead',
    yesKey: 'Y',
    no: 'Change it',
  })) === 'yes'
