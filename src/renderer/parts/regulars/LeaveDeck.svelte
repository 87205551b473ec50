<!-- @component One leave on a small pin deck, with how often it was made. -->
<script lang="ts">
  import type { Leave } from '../../../main/features/regulars'
  import { fivePinPlaces, tenPinPlaces } from '../keypad/pin-places'
  import { percent } from './figures'

  let { leave, isFivePin }: { leave: Leave; isFivePin: boolean } = $props()

  const fivePinNames = ['L2', 'L3', 'H', 'R3', 'R2']

  const pins = $derived(
    (isFivePin ? fivePinPlaces : tenPinPlaces).map(([column, row], index) => ({
      name: isFivePin ? fivePinNames[index] : `${index + 1}`,
      x: 14 + column * 11,
      y: 13 + row * 17,
      isStanding: (leave.pins & (1 << index)) !== 0,
    })),
  )
  const name = $derived(pins.flatMap((pin) => (pin.isStanding ? pin.name : [])).join('-'))
</script>

<figure>
  <svg viewBox="0 0 94 77" aria-hidden="true">
    <rect width="94" height="77" rx="8" />
    {#each pins as { name, x, y, isStanding } (name)}
      <circle class={{ standing: isStanding }} cx={x} cy={y} r={isStanding ? 8 : 5} />
    {/each}
  </svg>
  <figcaption>
    <b>{name}{leave.isSplit ? ' split' : ''}</b>
    <span class="muted">{leave.made} of {leave.tries}</span>
    <span class="muted">{percent(leave)}</span>
  </figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    max-width: 6rem;
    margin: auto;
  }
  rect {
    fill: var(--wood);
  }
  circle {
    fill: none;
    stroke: var(--wood-ink);
  }
  .standing {
    fill: var(--ink);
    stroke: none;
  }
  figcaption {
    display: grid;
    margin-top: var(--space-1);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
