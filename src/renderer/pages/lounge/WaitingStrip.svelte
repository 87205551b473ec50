<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass'
  import { minuteMs } from '../../../shared/time'
  import type { OutputOf } from '../../client.svelte'

  let { waiting, nowMs }: Pick<OutputOf<'lounge.lobby'>, 'waiting' | 'nowMs'> = $props()

  const room = 5
</script>

<footer class="row">
  <h2 class="row muted"><Hourglass size="1em" />Waiting</h2>
  <ol class="row grow" aria-label="Waiting for a lane">
    {#each waiting.slice(0, room) as { firstName, startsAtMs }, index (index)}
      {const minutes = $derived(startsAtMs === null ? null : Math.ceil((startsAtMs - nowMs) / minuteMs))}
      <li class={['row', { ready: minutes !== null && minutes <= 0 }]}>
        <strong class="clip">{firstName}</strong>
        {minutes === null ? 'ask at the desk' : minutes <= 0 ? 'lane ready!' : `about ${minutes} min`}
      </li>
    {/each}
  </ol>
  {#if waiting.length > room}<p class="muted">and {waiting.length - room} more</p>{/if}
</footer>

<style>
  footer,
  h2 {
    font-size: var(--text-sm);
    white-space: nowrap;
  }
  li {
    min-width: 0;
    padding: 0.375rem 0.875rem;
    border-radius: 2rem;
    background: var(--surface);
  }
  .ready {
    background: var(--bowler-2);
    color: var(--page);
  }
</style>
