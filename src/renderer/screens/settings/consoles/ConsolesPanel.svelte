<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone'
  import { centre } from '../../../centre.svelte'
  import { call, live } from '../../../client.svelte'
  import { consoles } from '../../../parts/consoles/consoles.svelte'
  import Button from '../../../ui/Button.svelte'
  import Devices from './Devices.svelte'
  import Network from './Network.svelte'
  import Reach from './Reach.svelte'

  const setUp = live(
    () => call('consoles.setUp'),
    ['consoles.changed', 'consoles.networkChanged', 'accounts.changed'],
  )
</script>

<div class="stack panel">
  <p class="muted">
    Bowlers key their own balls on their phones or on a tablet at the lane, and any TV with a browser shows
    the scores. It all runs on the centre’s own network. Nothing is installed, and no internet is needed.
  </p>
  {#if centre.isDemo}
    <p>The demo centre never uses the network. A window can stand in for a phone.</p>
    <div>
      <Button icon={Smartphone} variant="primary" onclick={consoles.tryInDemo}>Try a guest’s phone</Button>
    </div>
  {:else if setUp.value}
    <Network setUp={setUp.value} />
    {#if setUp.value.url && setUp.value.server.is === 'on'}
      <Reach url={setUp.value.url} server={setUp.value.server} />
    {/if}
    {#if setUp.value.url || setUp.value.devices.length > 0}<Devices setUp={setUp.value} />{/if}
  {:else if setUp.refusal}
    <p role="alert">{setUp.refusal}</p>
  {/if}
</div>

<style>
  .panel {
    gap: var(--space-4);
    max-width: 52rem;
  }
</style>
