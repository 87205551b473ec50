<!-- @component On or off, and where. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { attempt, type OutputOf } from '../../../client.svelte'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'

  let { setUp }: { setUp: OutputOf<'consoles.setUp'> } = $props()

  const { addresses, server, url, isSetOutside } = $derived(setUp)
  const start = untrack(() => setUp)
  let address = $state(
    (start.addresses.find((own) => own.address === start.address) ?? start.addresses[0])?.address ?? '',
  )
  let port = $state<number | null>(start.port)

  const reach = $derived(addresses.find((own) => own.address === address)?.reach)
  const isMoved = $derived(address !== setUp.address || port !== setUp.port)
  const notes = { house: '', public: ' (not a private network)', 'this-pc': ' (this PC only)' }

  const turnOn = (): void => void attempt('consoles.turnOn', { address, port: port ?? 0 })
  const onkeydown = ({ key }: KeyboardEvent): void => void (key === 'Enter' && (!url || isMoved) && turnOn())
</script>

<p role="status" class={['state', server.is]}>
  {#if server.is === 'on'}
    <b>On</b> at {url}
  {:else if server.is === 'failed'}
    <b>Not working.</b> {server.why}
  {:else if server.is === 'starting'}
    Starting…
  {:else}
    <b>Off.</b> No port is open.
  {/if}
</p>

{#if isSetOutside}
  <p class="muted">LANEDESK_CONSOLES was set when Lanedesk started, so the address cannot be changed here.</p>
{:else}
  <div class="row fields" data-transient>
    <div class="grow">
      <Field label="This PC’s address">
        <select bind:value={address} {onkeydown}>
          {#each addresses as own (own.address + own.adapter)}
            <option value={own.address}>{own.address} · {own.adapter}{notes[own.reach]}</option>
          {/each}
        </select>
      </Field>
    </div>
    <div class="port">
      <Field label="Port"><input type="number" min="1" max="65535" bind:value={port} {onkeydown} /></Field>
    </div>
    {#if !url || isMoved}
      <Button variant="primary" onclick={turnOn}>{url ? 'Move there' : 'Turn consoles on'}</Button>
    {/if}
    {#if url}<Button onclick={() => attempt('consoles.turnOff')}>Turn consoles off</Button>{/if}
  </div>
  {#if reach === 'public'}
    <p class="warning-box">
      That address may be open to the internet. Choose the centre’s own network if it is listed.
    </p>
  {:else if reach === 'this-pc'}
    <p class="muted">
      Only a browser on this PC can reach that address. For phones, connect the PC to the centre’s network.
    </p>
  {/if}
  {#if url && isMoved}
    <p class="muted">
      Moving ends the printed slips, and tablets and TVs must be opened and paired at the new address.
    </p>
  {:else if !url}
    <p class="muted">
      Anyone on that network will be able to open the page, but only someone with a lane’s code can see or
      change its scores. Names and scores travel unencrypted. If the system asks about its firewall, allow
      private networks.
    </p>
  {/if}
{/if}

<style>
  .state {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .on {
    background: var(--success-soft);
    color: var(--success);
  }
  .failed {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .fields {
    align-items: flex-end;
  }
  .port {
    width: 6.5rem;
  }
</style>
