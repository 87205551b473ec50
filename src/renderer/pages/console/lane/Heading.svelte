<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import type { ConsoleLane, PlayView } from '../../../../main/features/consoles'
  import { gameText, timeText } from './wording'

  let { lane, play, onkeep }: { lane: ConsoleLane; play: PlayView; onkeep?: () => void } = $props()

  const lanes = $derived(
    play.sheet.squads.length > 1 ? play.sheet.squads.map(({ lane }) => lane) : [lane.lane],
  )

  // The desk says how long is left, since this device's own clock may be anything. It stands still in an outage.
  let leftMs = $derived(play.leftMs)
  $effect(() => {
    if (play.leftMs === null || lane.isOut) return
    const endsAtMs = Date.now() + play.leftMs
    const timer = setInterval(() => (leftMs = endsAtMs - Date.now()), 5000)
    return () => clearInterval(timer)
  })
</script>

<header class="row">
  <h1>{lanes.length > 1 ? 'Lanes' : 'Lane'} {lanes.join('–')}</h1>
  <p class="muted clip grow">
    {#if lane.isOut}<b>Out of service</b> ·{:else if leftMs !== null}
      <span class={{ ending: leftMs < 5 * 60_000 }}>{timeText(leftMs)}</span> ·
    {/if}
    {gameText(play)}{play.party && lanes.length === 1 ? ` · ${play.party}` : ''}
  </p>
  {#if onkeep}<button aria-label="Save the sheet" onclick={onkeep}><Download size="1.375rem" /></button>{/if}
</header>

<style>
  header {
    flex: none;
    gap: 0.625rem;
    height: 2.25rem;
    padding-left: 0.25rem;
  }
  h1 {
    font-size: 1.25rem;
    white-space: nowrap;
  }
  b,
  .ending {
    color: var(--warning);
    font-weight: 600;
  }
  button {
    display: grid;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    color: var(--muted);
  }
</style>
