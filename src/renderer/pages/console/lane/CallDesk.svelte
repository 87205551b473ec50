<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock'
  import Hand from '@lucide/svelte/icons/hand'
  import Rotate from '@lucide/svelte/icons/rotate-ccw'
  import Wrench from '@lucide/svelte/icons/wrench'
  import { reasonText } from '../../../parts/consoles/reasons'
  import { desk } from '../link/desk.svelte'
  import Panel from './Panel.svelte'
  import type { Scoring } from './scoring.svelte'

  let { scoring, onclose }: { scoring: Scoring; onclose: () => void } = $props()

  const choices = [
    ['pins', Wrench, 2],
    ['ball', Rotate, 1],
    ['time', Clock, 3],
    ['other', Hand, 4],
  ] as const

  function call(reason: (typeof choices)[number][0]): void {
    void desk.tap('device.callDesk', { squadId: scoring.squadId, reason }, 'calling the desk')
    onclose()
  }
</script>

<Panel title="Call the desk" {onclose}>
  <div>
    {#each choices as [reason, Icon, colour] (reason)}
      <button class="action" disabled={scoring.isBusy} onclick={() => call(reason)}>
        <span style:color="var(--bowler-{colour})"><Icon size="2.75rem" /></span>
        <b>{reasonText[reason]}</b>
      </button>
    {/each}
  </div>
  <p class="muted">Please stay off the lane. Someone will come to you.</p>
</Panel>

<style>
  div {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    grid-template-columns: 1fr 1fr;
    gap: 0.625rem;
    max-height: 26rem;
  }
  @media (max-height: 400px) {
    div {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  .action {
    flex-direction: column;
    border-radius: var(--radius-lg);
    font-size: 1.25rem;
  }
  b {
    min-height: 2.3em;
  }
  p {
    text-align: center;
  }
</style>
