<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins'
  import type { MoneyView } from '../../../../main/features/leagues'
  import { sumOf } from '../../../../shared/lists'
  import { attempt } from '../../../client.svelte'
  import { money } from '../../../parts/billing/till.svelte'
  import DuesTable, { duesLegend } from '../../../parts/leagues/money/DuesTable.svelte'
  import Button from '../../../ui/Button.svelte'
  import Empty from '../../../ui/Empty.svelte'
  import { toasts } from '../../../ui/toasts.svelte'
  import DuesDialog from './DuesDialog.svelte'
  import FeeDialog from './FeeDialog.svelte'

  type Group = MoneyView['groups'][number]

  let { view, weekId }: { view: MoneyView; weekId: number } = $props()

  let isSettingFee = $state(false)
  let paying = $state.raw<Group | null>(null)

  const hasFee = $derived(
    view.weeks.some(({ fee }) => Object.values(fee).some(Boolean)) ||
      view.groups.some(({ bowlers }) => bowlers.some(({ paidCents }) => paidCents > 0)),
  )
  const week = $derived(view.weeks.find(({ id }) => id === weekId))

  const owingIn = ({ bowlers }: Group) =>
    bowlers.flatMap(({ id: memberId, owingCents: cents }) => (cents > 0 ? { memberId, cents } : []))
  const owedBy = (group: Group): number => sumOf(owingIn(group), ({ cents }) => cents)

  async function takeAll(group: Group, method: 'cash' | 'card'): Promise<void> {
    const answer = await attempt('leagues.takeDues', {
      leagueId: view.leagueId,
      payments: owingIn(group),
      tender: { method },
    })
    if (answer.ok) toasts.tell(`Took ${money(owedBy(group))} from ${group.name} by ${method}.`)
  }
</script>

{#if hasFee && week}
  {const { lineageCents, prizeCents, expensesCents } = $derived(week.fee)}
  <section class="card stack">
    <header class="row">
      <h2>Week {week.number}: {money(lineageCents + prizeCents + expensesCents)} a bowler</h2>
      <p class="muted grow">
        {money(lineageCents)} lineage, {money(prizeCents)} prize fund, {money(expensesCents)} expenses
      </p>
      <p class="muted">{duesLegend}</p>
      <Button onclick={() => (isSettingFee = true)}>Change the fee</Button>
    </header>
    <div class="grid">
      <DuesTable weeks={view.weeks} groups={view.groups} {weekId} {money}>
        {#snippet actions(group)}
          {#if owedBy(group) > 0}
            <span>Owes {money(owedBy(group))}</span>
            <Button aria-label="{group.name} paid in cash" onclick={() => takeAll(group, 'cash')}>
              Paid in cash
            </Button>
            <Button aria-label="{group.name} paid by card" onclick={() => takeAll(group, 'card')}>
              Paid by card
            </Button>
          {/if}
          <Button aria-label="Other amounts for {group.name}" onclick={() => (paying = group)}>
            Other amounts
          </Button>
        {/snippet}
      </DuesTable>
    </div>
  </section>
{:else}
  <Empty
    icon={Coins}
    title="No dues yet"
    text="Set the weekly fee. Lineage is the house’s sale, and the rest is held for the league."
  >
    <Button variant="primary" onclick={() => (isSettingFee = true)}>Set the fee</Button>
  </Empty>
{/if}
{#if isSettingFee}<FeeDialog {view} {weekId} onclose={() => (isSettingFee = false)} />{/if}
{#if paying}<DuesDialog leagueId={view.leagueId} group={paying} onclose={() => (paying = null)} />{/if}

<style>
  .grid {
    --control: 1.75rem;
    --row: 1.625rem;
  }
  p,
  .grid {
    font-size: var(--text-sm);
  }
</style>
