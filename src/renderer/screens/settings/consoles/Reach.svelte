<!-- @component Whether a phone can get through, and what to try if none has. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check'
  import type { ServerState } from '../../../../main/features/consoles'
  import { minuteMs } from '../../../../shared/time'
  import { clock } from '../../../clock.svelte'
  import QrCode from '../../../parts/consoles/QrCode.svelte'

  let { url, server }: { url: string; server: Extract<ServerState, { is: 'on' }> } = $props()

  const isOverdue = $derived(server.visitor === null && clock.nowMs - server.sinceMs > minuteMs)
</script>

<section aria-label="Try it">
  <div class="code"><QrCode text={url} label="QR code for {url}" /></div>
  <div class="stack grow">
    <h3>Try it</h3>
    {#if server.visitor}
      <p class="row reached"><Check size="1.125rem" /> A device at {server.visitor} has reached the desk.</p>
      <p>Open a lane and press Q for its code. On a tablet or TV, open <b>{url}</b> and pair it below.</p>
    {:else}
      <p>
        Join the guests’ Wi-Fi on a phone, and scan this code. A tick appears here when the phone gets
        through.
      </p>
      {#if isOverdue}<p class="warning-box">
          No other device has reached the desk since consoles came on.
        </p>{/if}
    {/if}
    <details open={isOverdue}>
      <summary>If the page does not open</summary>
      <ul>
        <li>
          <b>The phone is on mobile data,</b> or another Wi-Fi. It must be on a network that reaches this PC.
        </li>
        <li>
          <b>The firewall is shut.</b> That is likely if no device at all gets through. Allow Lanedesk through it;
          on Windows, also mark this network as private.
        </li>
        <li>
          <b>The guest Wi-Fi keeps its clients apart.</b> That is likely if the staff Wi-Fi works and the guests’
          does not. In the router, let guests reach this address and port, or turn off “client isolation”.
        </li>
        <li>
          <b>This PC’s address changes.</b> The desk says so when it has. Reserve the address in the router.
        </li>
      </ul>
    </details>
  </div>
</section>

<style>
  section {
    display: flex;
    align-items: flex-start;
    gap: var(--space-4);
  }
  .code {
    flex: none;
    width: 8.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .stack {
    gap: var(--space-2);
  }
  .reached {
    color: var(--success);
    font-weight: 600;
  }
  li {
    margin-top: var(--space-1);
  }
</style>
