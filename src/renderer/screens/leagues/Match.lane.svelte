<script lang="ts">
  import type { Tile } from '../../../main/features/floor'

  let { tile }: { tile: Tile } = $props()

  const isLeague = $derived(tile.isLeague)
</script>

{#if isLeague}
  {#await import('./MatchStrip.svelte') then { default: MatchStrip }}<MatchStrip {tile} />{/await}
{/if}
