import { call } from '../../client.svelte'
import { toasts } from '../../ui/toasts.svelte'

/** Where a league's figures would move, it says which and waits to be told again. */
async function change(
  verb: 'delete' | 'restore',
  lineIds: number[],
  what: string,
  confirmed: boolean,
): Promise<void> {
  const answer = await call(`history.${verb}`, { lineIds, confirmed })
  if (!answer.ok) {
    const label = verb === 'delete' ? 'Delete anyway' : 'Restore anyway'
    const insist = { label, run: () => change(verb, lineIds, what, true) }
    toasts.warn(answer.message, answer.code === 'needs-review' ? insist : undefined)
  } else if (verb === 'delete') {
    toasts.tell(`Deleted ${what}.`, { label: 'Undo', run: () => change('restore', lineIds, what, true) })
  } else {
    toasts.tell(`Restored ${what}.`)
  }
}

export const deleteGames = (lineIds: number[], what: string): Promise<void> =>
  change('delete', lineIds, what, false)
export const restoreGames = (lineIds: number[], what: string): Promise<void> =>
  change('restore', lineIds, what, false)
