<!-- @component What everyone owes and is owed, with a way to take it or pay it through the till. -->
<script lang="ts">
  import type { EventView } from '../../../main/features/tournaments'
  import { sumOf } from '../../../shared/lists'
  import { attempt, call } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import TakePayment from '../billing/TakePayment.svelte'
  import { money } from '../billing/till.svelte'
  import EventTable from './EventTable.svelte'

  let { view }: { view: EventView } = $props()

  type Due = EventView['money']['dues'][number]

  let settling = $state.raw<readonly Due[] | null>(null)

  const { dues, accounts, payments, statement, shareToMoveCents } = $derived(view.money)
  const owing = $derived(dues.filter(({ dueCents }) => dueCents > 0))
  const owed = $derived(dues.filter(({ dueCents }) => dueCents < 0))
  const totalOf = (some: readonly Due[]): number => sumOf(some, ({ dueCents }) => dueCents)
</script>

<section class="card stack" aria-label="Money">
  <header class="row">
    <h2>Money</h2>
    <p class="muted grow">{view.tournament?.prizesInBrief}</p>
    {#if owing.length > 0}<Button onclick={() => (settling = owing)}>
        Collect all, {money(totalOf(owing))}
      </Button>{/if}
    {#if owed.length > 0}<Button onclick={() => (settling = owed)}>
        Pay all, {money(-totalOf(owed))}
      </Button>{/if}
    {#if shareToMoveCents > 0}
      <Button onclick={() => attempt('tournaments.settle', { host: view.host, keys: [], dueCents: 0 })}>
        Move the organiser’s {money(shareToMoveCents)} to sales
      </Button>
    {/if}
  </header>
  <EventTable table={statement} />
  <EventTable table={accounts}>
    {#snippet last(key)}
      {const due = $derived(dues.find((each) => each.key === key))}
      {#if due?.dueCents}
        {const verb = $derived(due.dueCents > 0 ? 'Collect' : 'Pay')}
        <Button aria-label="{verb}: {due.name}" onclick={() => (settling = [due])}>{verb}</Button>
      {/if}
    {/snippet}
  </EventTable>
  {#if payments.rows.length > 0}
    <details>
      <summary>Payments so far</summary>
      <EventTable table={payments}>
        {#snippet last(key)}
          <Button
            variant="danger"
            onclick={() =>
              attempt('tournaments.voidPayment', { host: view.host, ledgerEntryId: Number(key) })}
          >
            Void
          </Button>
        {/snippet}
      </EventTable>
    </details>
  {/if}
</section>

{#if settling}
  {const keys = $derived(settling.map(({ key }) => key))}
  {const dueCents = $derived(totalOf(settling))}
  <TakePayment
    title="{dueCents > 0 ? 'Collect from' : 'Pay'} {settling.length === 1
      ? settling[0]?.name
      : `all ${settling.length}`}"
    {dueCents}
    onpay={(tender) => call('tournaments.settle', { host: view.host, keys, dueCents, tender })}
    onclose={() => (settling = null)}
  >
    <p class="muted">{view.name}</p>
  </TakePayment>
{/if}

<style>
</style>
