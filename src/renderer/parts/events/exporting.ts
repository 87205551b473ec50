import type { Host } from '../../../main/features/tournaments'
import { attempt } from '../../client.svelte'
import { toasts } from '../../ui/toasts.svelte'

export async function exportEvent(host: Host): Promise<void> {
  const answer = await attempt('tournaments.export', { host })
  if (answer.ok && answer.value) toasts.tell(`Saved as ${answer.value}`)
}
