import { mount, unmount } from 'svelte'
import { call, confirming } from '../../client.svelte'
import { toasts } from '../../ui/toasts.svelte'
import DeletingReview from './DeletingReview.svelte'

const labels = { delete: 'Delete', restore: 'Restore' } as const

/** The dialog stands on its own, since the one that offered to delete a game has closed by now. */
async function isConfirmed(accept: string, what: string, text: string): Promise<boolean> {
  let dialog = {}
  const answer = await new Promise<boolean>((onanswer) => {
    const props = { title: `${accept} ${what}?`, accept, text, onanswer }
    dialog = mount(DeletingReview, { target: document.body, props })
  })
  await unmount(dialog)
  return answer
}

/** Gives whether it was done. Where a league's figures would move, it shows which and asks first. */
async function change(
  verb: keyof typeof labels,
  lineIds: number[],
  what: string,
  isUndo = false,
): Promise<boolean> {
  // Undo puts back the very figures that the deletion has just shown.
  const answer = await confirming(
    call(`history.${verb}`, { lineIds }),
    async ({ message }) => isUndo || isConfirmed(labels[verb], what, message),
  )
  if (answer?.ok === false) toasts.warn(answer.message)
  return answer?.ok ?? false
}

export async function restoreGames(lineIds: number[], what: string, isUndo = false): Promise<void> {
  if (await change('restore', lineIds, what, isUndo)) toasts.tell(`Restored ${what}.`)
}

export async function deleteGames(lineIds: number[], what: string): Promise<void> {
  if (!(await change('delete', lineIds, what))) return
  toasts.tell(`Deleted ${what}.`, { label: 'Undo', run: () => restoreGames(lineIds, what, true) })
}
