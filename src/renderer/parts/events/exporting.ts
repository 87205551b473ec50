import type { Host } from '../../../main/features/tournaments'
import { call } from '../../client.svelte'
import { tellSaved } from '../saving'

export async function exportEvent(host: Host): Promise<void> {
  await tellSaved(call('tournaments.export', { host }))
}
