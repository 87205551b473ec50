<script lang="ts">
  import type { TargetView } from '../../../main/features/lanes'
  import Button from '../../ui/Button.svelte'
  import { fivePinNames, fivePinPlaces, tenPinPlaces } from './pin-places'

  interface Props {
    target: TargetView
    marked: readonly number[]
    onmark: (pin: number) => void
    onkey: (key: string) => void
    /** At the lane, where there is no keyboard to speak of. */
    forBowlers?: boolean
  }

  let { target, marked, onmark, onkey, forBowlers = false }: Props = $props()

  const isFivePin = $derived(target.pinValues.length === 5)

  function looks(pin: number): 'standing' | 'down' | 'unknown' {
    if (marked.length > 0) return marked.includes(pin) ? 'standing' : 'down'
    if (!target.standingPins) return 'unknown'
    return target.standingPins.includes(pin) ? 'standing' : 'down'
  }
</script>

<div class="deck" role="group" aria-label="Pin deck: tap the pins left standing">
  {#each isFivePin ? fivePinPlaces : tenPinPlaces as [column, row], index (index)}
    {const pin = $derived(index + 1)}
    <!-- Placed by a box of its own, the pin is quick to restyle. -->
    <span class="spot" style:--column={column} style:--row={row}>
      <button
        type="button"
        class="pin {looks(pin)}"
        data-repeats
        tabindex={isFivePin && !forBowlers ? -1 : 0}
        aria-label={!isFivePin ? `Pin ${pin}` : forBowlers ? fivePinNames[index] : undefined}
        aria-pressed={marked.includes(pin)}
        disabled={target.standingPins?.includes(pin) === false}
        onclick={() => onmark(pin)}
      >
        {#if isFivePin}{target.pinValues[index]}
          {#if !forBowlers}<small>key {pin}</small>{/if}{:else}{pin}{/if}
      </button>
    </span>
  {/each}
  {#if marked.length > 0}
    <span class="corner left"><Button onclick={() => onkey('Escape')}>Clear</Button></span>
    <span class="corner">
      <Button variant="primary" onclick={() => onkey('Enter')}>{forBowlers ? 'Save' : 'Enter'}</Button>
    </span>
  {:else}
    <p class="corner left">Tap the pins<br />left standing</p>
  {/if}
</div>

<style>
  .deck {
    --unit: var(--deck-unit, 1rem);
    --pin: calc(2.75 * var(--unit));
    position: relative;
    flex: none;
    height: calc(10.125 * var(--unit));
    border-radius: var(--radius);
    background: var(--wood);
    color: var(--wood-ink);
  }
  .spot {
    position: absolute;
    top: calc((0.375 + var(--row) * 2.2) * var(--unit));
    left: calc(50% - var(--pin) / 2 + (var(--column) - 3) * 2 * var(--unit));
    width: var(--pin);
    height: var(--pin);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1;
    pointer-events: none;
  }
  .pin {
    display: block;
    width: 100%;
    height: 100%;
    border: 1px dashed currentColor;
    border-radius: 50%;
    pointer-events: auto;
  }
  .unknown {
    border-style: solid;
  }
  .standing {
    border: 1px solid #b91c1c;
    background: #fff;
    box-shadow: inset 0 0 0 1px #b91c1c;
    color: #19202b;
  }
  small {
    display: block;
    font-size: 0.5625rem;
    font-weight: 400;
  }
  .corner {
    position: absolute;
    right: 0.375rem;
    bottom: 0.375rem;
    color: var(--ink);
  }
  .left {
    right: auto;
    left: 0.375rem;
  }
  p.corner {
    left: 0.625rem;
    color: inherit;
    font-size: var(--caption-size, 0.6875rem);
    line-height: 1.2;
  }
</style>
