<script lang="ts">
  import CircleDashed from '@lucide/svelte/icons/circle-dashed'
  import Wrench from '@lucide/svelte/icons/wrench'
  import type { Tile } from '../../../main/features/floor'
  import { navigation } from '../../navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import { dialog } from './dialogs.svelte'

  let { tile }: { tile: Tile } = $props()
  const { lane, outage, lastVisit } = $derived(tile)
</script>

{#if outage === null}
  <Empty
    icon={CircleDashed}
    title="Lane {lane} is free"
    text="Press O and Enter to open it, then key in the pins: one key a ball."
  >
    <Button variant="primary" key="O" onclick={() => (dialog.open = { kind: 'open' })}>
      Open lane {lane}
    </Button>
    {#if lastVisit}
      <Button onclick={() => navigation.go('history', { visitId: lastVisit.id })}>
        Last sheet: {lastVisit.party ?? `no. ${lastVisit.id}`}
      </Button>
    {/if}
    <Button icon={Wrench} key="U" onclick={() => (dialog.open = { kind: 'outage' })}>
      Take out of service
    </Button>
  </Empty>
{:else}
  <Empty
    icon={Wrench}
    title="Lane {lane} is out of service"
    text={outage || 'It will not be offered to a party.'}
  >
    <Button variant="primary" key="U" onclick={() => (dialog.open = { kind: 'outage' })}>
      Return to service
    </Button>
  </Empty>
{/if}
