<!-- @component Opens the bill, if the party that has finished on this lane owes or is owed anything. -->
<script lang="ts">
  import type { Tile } from '../../../main/features/floor'
  import { money } from '../../parts/billing/till.svelte'
  import Button from '../../ui/Button.svelte'
  import { billSelected } from './commands'

  let { tile }: { tile: Tile } = $props()
  const { dueCents } = $derived(tile)
</script>

{#if dueCents !== 0}
  <Button key="P" onclick={billSelected}>
    {dueCents > 0 ? 'Take' : 'Refund'}
    {money(Math.abs(dueCents))}
  </Button>
{/if}
