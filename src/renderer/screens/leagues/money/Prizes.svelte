<script lang="ts">
  import type { MoneyView } from '../../../../main/features/leagues'
  import { sumOf } from '../../../../shared/lists'
  import { shortDay } from '../../../../shared/time'
  import { call, confirming, type Answer, type InputOf } from '../../../client.svelte'
  import TakePayment from '../../../parts/billing/TakePayment.svelte'
  import { money } from '../../../parts/billing/till.svelte'
  import Statement from '../../../parts/leagues/money/Statement.svelte'
  import WinnersTable from '../../../parts/leagues/money/WinnersTable.svelte'
  import { asking } from '../../../ui/ask'
  import Button from '../../../ui/Button.svelte'
  import FundDialog from './FundDialog.svelte'
  import PrizePlanDialog from './PrizePlanDialog.svelte'
  import VoidPayoutDialog from './VoidPayoutDialog.svelte'

  let { view }: { view: MoneyView } = $props()

  const { leagueId, prizes, paidOutOn } = $derived(view)
  const netCents = $derived(sumOf(prizes.winners, ({ wonCents, withheldCents }) => wonCents - withheldCents))
  let dialog = $state<'plan' | 'pay' | 'void' | 'in' | 'out' | null>(null)
  const onclose = (): void => void (dialog = null)

  async function pay(tender: InputOf<'leagues.payPrizes'>['tender']): Promise<Answer> {
    const answer = await confirming(
      call('leagues.payPrizes', { leagueId, tender, cents: netCents }),
      asking({ title: 'Pay the prizes?', yes: 'Pay them', no: 'Not yet', followsEnter: true }),
    )
    return answer ?? { ok: false, code: 'declined', message: 'Nothing has been paid.' }
  }
</script>

<div class="prizes">
  <section class="card stack">
    <header class="row">
      <h2 class="grow">
        {paidOutOn ? `Paid on ${shortDay(paidOutOn)}` : 'Prize fund'}: {money(prizes.fundCents)}
      </h2>
      {#if paidOutOn}
        <Button onclick={() => (dialog = 'void')}>Void the payout</Button>
      {:else}
        <Button onclick={() => (dialog = 'plan')}>Set the prizes</Button>
        <Button disabled={prizes.winners.length === 0} onclick={() => (dialog = 'pay')}>
          Pay the prizes
        </Button>
      {/if}
    </header>
    {#if prizes.winners.length === 0}
      <p class="muted">
        Set prizes by place, by point and for highs. Once the fund has money, the list follows the standings.
      </p>
    {:else}
      {#if prizes.leftCents > 0}<p class="warning-box">
          No prize takes {money(prizes.leftCents)} of the fund. Make one a share, to take the rest.
        </p>{/if}
      {#if prizes.shortCents > 0}<p class="warning-box">
          The fixed prizes pass the fund by {money(prizes.shortCents)}, and are cut in proportion.
        </p>{/if}
      <WinnersTable winners={prizes.winners} all={prizes.winners} {money} />
    {/if}
  </section>
  <section class="card stack">
    <h2>Treasurer’s statement</h2>
    <Statement statement={view.statement} {money} />
    <div class="row">
      <Button onclick={() => (dialog = 'in')}>Add to the fund</Button>
      <Button onclick={() => (dialog = 'out')}>Pay an expense</Button>
    </div>
  </section>
</div>

{#if dialog === 'plan'}
  <PrizePlanDialog {view} {onclose} />
{:else if dialog === 'pay'}
  <TakePayment title="Pay the prizes" dueCents={0 - netCents} onpay={pay} {onclose}>
    <p>Print the list afterwards for the winners to sign.</p>
  </TakePayment>
{:else if dialog === 'void'}
  <VoidPayoutDialog {leagueId} cents={netCents} {onclose} />
{:else if dialog}
  <FundDialog {leagueId} isExpense={dialog === 'out'} {onclose} />
{/if}

<style>
  .prizes {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 22rem;
    align-items: start;
    gap: 0.625rem;
  }
</style>
