<!-- @component Who shares a Baker line, and in what order. A name that is typed over becomes a guest's. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import type { LineView } from '../../../main/features/lanes'
  import Button from '../../ui/Button.svelte'

  let { order = $bindable() }: { order: NonNullable<LineView['baker']> } = $props()

  const framesOf = (place: number): string =>
    Array.from({ length: 10 }, (_, frame) => frame + 1)
      .filter((frame) => (frame - 1) % order.length === place)
      .join(', ')
</script>

<fieldset class="stack">
  <legend>Baker order</legend>
  {#each order as bowler, place (place)}
    <div class="row">
      <input
        class="grow"
        required
        maxlength="60"
        aria-label="Bowler {place + 1}"
        value={bowler.name}
        oninput={({ currentTarget }) => (order = order.with(place, { name: currentTarget.value }))}
      />
      <span class="muted">Frames {framesOf(place)}</span>
      <Button
        icon={ArrowUp}
        label="{bowler.name} bowls earlier"
        disabled={place === 0}
        onclick={() => (order = order.toSpliced(place, 1).toSpliced(place - 1, 0, bowler))}
      />
    </div>
  {/each}
</fieldset>

<style>
  fieldset {
    gap: var(--space-1);
  }
  span {
    flex: 0 0 9rem;
    font-size: var(--text-sm);
  }
</style>
