import type { CentreSettings } from '../../../../main/features/settings'
import { centre } from '../../../centre.svelte'
import { call } from '../../../client.svelte'
import { consoles } from '../../../parts/consoles/consoles.svelte'
import { floor } from '../../../parts/floor/floor.svelte'
import { printVisit } from '../../../sheets/scores/print-visit'
import { dialog } from '../dialogs/dialogs.svelte'

type Scoring = CentreSettings['scoring']

/** The house's own way, as long as that can be had. */
export const usualScoring = (): Scoring =>
  centre.scoring === 'console' && !consoles.isOn ? 'live' : centre.scoring

/** Gives a party that has just got its lane what it scores with: a blank sheet, or the code to scan. */
export async function handOver(visitId: number, scoring: Scoring): Promise<void> {
  if (scoring === 'paper') printVisit(visitId)
  if (scoring !== 'console') return
  // A lane that has a tablet needs no code.
  await consoles.load()
  if (!consoles.on(floor.lane)) dialog.open ??= { kind: 'console' }
  await call('consoles.handOver', { visitId })
}
