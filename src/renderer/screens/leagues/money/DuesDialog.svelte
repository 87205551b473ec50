<!-- @component Takes any amounts from a team's bowlers, or gives some back to one. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { MoneyView } from '../../../../main/features/leagues'
  import { sumOf } from '../../../../shared/lists'
  import { call } from '../../../client.svelte'
  import MoneyInput from '../../../parts/billing/MoneyInput.svelte'
  import TakePayment from '../../../parts/billing/TakePayment.svelte'
  import { money } from '../../../parts/billing/till.svelte'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'

  type Group = MoneyView['groups'][number]

  let { leagueId, group, onclose }: { leagueId: number; group: Group; onclose: () => void } = $props()

  const rows = $state(
    untrack(() =>
      group.bowlers.map((bowler) => ({ bowler, cents: bowler.owingCents > 0 ? bowler.owingCents : null })),
    ),
  )
  const payments = $derived(
    rows.flatMap(({ bowler, cents }) => (cents ? { memberId: bowler.id, cents } : [])),
  )
  let refund = $state<{ bowler: Group['bowlers'][number]; cents: number | null } | null>(null)
</script>

{#if refund}
  {const { bowler } = $derived(refund)}
  <TakePayment
    title="Give dues back to {bowler.name}"
    dueCents={0 - (refund.cents || 0)}
    accept="Give back {money(refund.cents || 0)}"
    onpay={(tender) =>
      call('leagues.refundDues', { leagueId, memberId: bowler.id, cents: refund?.cents ?? 0, tender })}
    {onclose}
  >
    <Field label="To give back" hint="They have paid {money(bowler.paidCents)}.">
      <MoneyInput data-autofocus bind:cents={refund.cents} />
    </Field>
  </TakePayment>
{:else}
  <TakePayment
    title="Dues from {group.name}"
    dueCents={sumOf(payments, ({ cents }) => cents)}
    onpay={(tender) => call('leagues.takeDues', { leagueId, payments, tender })}
    {onclose}
  >
    <div class="rows">
      {#each rows as row (row.bowler.id)}
        {const { bowler } = $derived(row)}
        <span class="clip">{bowler.name}</span>
        <MoneyInput aria-label="{bowler.name} pays" bind:cents={row.cents} />
        <Button
          variant="quiet"
          disabled={bowler.leftToPayCents <= 0}
          aria-label="{bowler.name} pays the whole season"
          onclick={() => (row.cents = bowler.leftToPayCents)}
        >
          Season
        </Button>
        <Button
          variant="quiet"
          disabled={bowler.paidCents === 0}
          aria-label="Give back to {bowler.name}"
          typed="ask"
          onclick={() => (refund = { bowler, cents: bowler.owingCents < 0 ? -bowler.owingCents : null })}
        >
          Give back
        </Button>
      {/each}
    </div>
  </TakePayment>
{/if}

<style>
  .rows {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6rem auto auto;
    align-items: center;
    gap: var(--space-1);
  }
</style>
