<!-- @component In place of the result, while a skipped bowler or an owed ball could still change it. -->
<script lang="ts">
  import type { LineView } from '../../../main/features/lanes'
  import { call } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import { onSelectedLane, press } from './commands'
  import { dialog } from './dialogs/dialogs.svelte'

  let { lines }: { lines: readonly LineView[] } = $props()

  const skipped = $derived(lines.filter(({ presence }) => presence === 'skipped'))

  function whereIn({ frames }: LineView): string {
    const index = frames.findIndex(
      ({ boxes, state }) => state !== 'missed' && boxes.some((box) => box?.mark === ''),
    )
    return frames[index]?.state === 'owing' ? `owes a ball in frame ${index + 1}` : `from frame ${index + 1}`
  }

  function bringBack(): void {
    const [only, ...others] = skipped
    if (only && others.length === 0) onSelectedLane(() => call('lanes.choose', { lineId: only.id }))
    else dialog.open = { kind: 'choose' }
  }
</script>

<div class="warning-box" role="status" aria-label="Result">
  <h2>Still to bowl</h2>
  <ul>
    {#each lines as line (line.id)}<li><b>{line.name}</b>, {whereIn(line)}</li>{/each}
  </ul>
</div>
<p class="muted grow">
  There is no winner yet.{skipped.length < lines.length ? ' Click a ? to key in its ball.' : ''}
</p>
{#if skipped.length > 0}<Button variant="primary" key="B" onclick={bringBack}>Bring them back</Button>{/if}
<Button key="N" onclick={() => press('N')}>Go on without them</Button>

<style>
  li {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
</style>
