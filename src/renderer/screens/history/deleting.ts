import { call, confirming } from '../../client.svelte'
import { asking } from '../../ui/ask'
import { toasts } from '../../ui/toasts.svelte'

const labels = { delete: 'Delete', restore: 'Restore' } as const

/** Gives whether it was done. Where a league's figures would move, it shows which and asks first. */
async function change(
  verb: keyof typeof labels,
  lineIds: number[],
  what: string,
  isUndo = false,
): Promise<boolean> {
  const isConfirmed = asking({ title: `${labels[verb]} ${what}?`, yes: labels[verb] })
  // Undo puts back the very figures that the deletion has just shown.
  const answer = await confirming(
    call(`history.${verb}`, { lineIds }),
    async (question) => isUndo || isConfirmed(question),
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
