<script module lang="ts">
  let hasStarted = false
</script>

<script lang="ts">
  import { floor } from '../../parts/floor/floor.svelte'
  import LaneTile from './LaneTile.svelte'

  const count = $derived(floor.tiles.length)
  // The tiles keep to about the same height whatever the house, so the sheet and keypad stay in view.
  const size = $derived(count <= 16 ? 'full' : count <= 36 ? 'compact' : 'tiny')
  const rows = $derived(Math.min(5, Math.ceil(count / { full: 8, compact: 12, tiny: 20 }[size])))
  const columns = $derived(Math.max(6, Math.ceil(count / rows)))

  /** They follow the selected lane by a frame, at the start and after a ball, so that its score never waits for them. */
  let drawn = $state.raw(hasStarted ? floor.tiles : [])
  $effect(() => {
    hasStarted = true
    const { tiles } = floor
    const frame = requestAnimationFrame(() => setTimeout(() => (drawn = tiles)))
    // A hidden window has no frames, and would play back every ball from the lanes once it is shown.
    return () => cancelAnimationFrame(frame)
  })
</script>

<div
  role="group"
  aria-label="Lanes"
  class={size}
  style:--columns={columns}
  style:--rows={Math.ceil(count / columns)}
>
  {#each drawn as tile (tile.lane)}
    <LaneTile
      {tile}
      {size}
      isSelected={tile.lane === floor.lane}
      onclick={() => floor.queue.add(() => floor.select(tile.lane))}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: repeat(var(--rows), var(--height)) / repeat(var(--columns), minmax(0, 1fr));
    gap: var(--space-1);
  }
  .full {
    --height: 4.75rem;
    gap: var(--space-2);
  }
  .compact {
    --height: 3rem;
  }
  .tiny {
    --height: 2rem;
  }
</style>
