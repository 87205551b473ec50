<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell'
  import Grid from '@lucide/svelte/icons/grid-3x3'
  import Undo from '@lucide/svelte/icons/undo-2'
  import Users from '@lucide/svelte/icons/users'
  import { tenPinPlaces } from '../../../parts/keypad/pin-places'
  import type { Scoring } from './scoring.svelte'

  let { scoring }: { scoring: Scoring } = $props()

  const { isLocked, isBusy, lastBall, showsDeck } = $derived(scoring)
  const target = $derived(scoring.cursor ?? scoring.turns.find((turn) => turn.target)?.target)
</script>

<nav aria-label="More">
  <button
    disabled={isLocked || !lastBall}
    aria-disabled={isBusy}
    onclick={() => isBusy || scoring.takeBack()}
  >
    <Undo /> Take back
  </button>
  {#if scoring.lines[0]?.sheet !== 'fivepin'}
    <button disabled={isLocked || !target} onclick={() => (scoring.showsDeck = !showsDeck)}>
      {#if showsDeck}
        <Grid /> Numbers
      {:else}
        <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true">
          {#each tenPinPlaces as [column, row], pin (pin)}
            <circle cx={3 + column * 3} cy={4 + row * 5.4} r="2.2" fill="currentColor" />
          {/each}
        </svg>
        Pins
      {/if}
    </button>
  {/if}
  <button disabled={isLocked} onclick={() => (scoring.panel = 'bowlers')}><Users /> Bowlers</button>
  <button onclick={() => (scoring.panel = 'call')}><Bell /> Call desk</button>
</nav>

<style>
  nav {
    display: flex;
    gap: 0.375rem;
  }
  button {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.125rem;
    height: 3.25rem;
    border-radius: var(--radius);
    font-size: 0.8125rem;
    font-weight: 600;
    white-space: nowrap;
  }
  button:active:enabled {
    background: var(--sunken);
  }
  button:disabled {
    opacity: 0.35;
  }
</style>
