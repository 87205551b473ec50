import { attempt } from '../../client.svelte'
import { toasts } from '../../ui/toasts.svelte'

export async function restoreGames(lineIds: number[], what: string): Promise<void> {
  if ((await attempt('history.restore', { lineIds })).ok) toasts.tell(`Restored ${what}.`)
}

export async function deleteGames(lineIds: number[], what: string): Promise<void> {
  if (!(await attempt('history.delete', { lineIds })).ok) return
  toasts.tell(`Deleted ${what}.`, { label: 'Undo', run: () => restoreGames(lineIds, what) })
}
