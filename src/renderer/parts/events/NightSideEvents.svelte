<!-- @component A league night's brackets and pots, with their money. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import Printer from '@lucide/svelte/icons/printer'
  import type { EventView } from '../../../main/features/tournaments'
  import { call, live } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Accounts from './Accounts.svelte'
  import { exportEvent } from './exporting'
  import SideEvents from './SideEvents.svelte'

  let { weekId, onprint }: { weekId: number; onprint: (view: EventView) => void } = $props()

  const shown = live(
    () => call('tournaments.view', { host: `night:${weekId}` }),
    ['tournaments.changed', 'leagues.changed'],
  )
  const view = $derived(shown.value)
</script>

{#if view}
  <SideEvents {view}>
    {#snippet actions()}
      <Button icon={FileSpreadsheet} onclick={() => exportEvent(view.host)}>Export these</Button>
      <Button icon={Printer} onclick={() => onprint(view)}>Print these</Button>
    {/snippet}
  </SideEvents>
  {#if view.money.dues.length > 0}<Accounts {view} />{/if}
{/if}
