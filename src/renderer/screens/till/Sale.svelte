<!-- @component The sale being rung up, and the ways to pay for it. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/circle-minus'
  import type { Method, Tender } from '../../../main/features/ledger'
  import { plainMoney } from '../../../shared/money'
  import { call, live } from '../../client.svelte'
  import { discountLabel, methodKeys, methodNames, readDiscount } from '../../parts/billing/bill-text'
  import SalesTable from '../../parts/billing/SalesTable.svelte'
  import TakePayment from '../../parts/billing/TakePayment.svelte'
  import { money, till } from '../../parts/billing/till.svelte'
  import { printReceipt } from '../../sheets/billing/receipt'
  import Button from '../../ui/Button.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { isScreenKey } from '../../ui/input/screen-keys'
  import { toasts } from '../../ui/toasts.svelte'
  import { basket } from './basket.svelte'
  import OnBillDialog from './OnBillDialog.svelte'

  const ways = [
    ...Object.entries(methodKeys).map(([key, by]) => ({ key, by, label: methodNames[by] })),
    { key: 'G', by: 'gift', label: 'Gift card' } as const,
  ]

  let paying = $state<Method | 'gift' | 'bill' | null>(null)
  const off = $derived(readDiscount(basket.discount, till.currency))
  const sale = $derived({ items: basket.items, giftCards: basket.giftCards, ...off })
  const quote = live(() => call('till.quote', sale), ['billing.ratesChanged'])
  const canPay = $derived(!basket.isEmpty && !quote.refusal)
  const canGoOnBill = $derived(canPay && basket.giftCards.length === 0 && basket.discount === '')

  async function onpay(tender: Tender) {
    const answer = await call('till.sell', { ...sale, tender })
    if (!answer.ok) return answer
    const { entryId, dueCents, changeCents } = answer.value
    basket.clear()
    toasts.tell(
      `Sale of ${money(dueCents)} recorded.${changeCents > 0 ? ` Change: ${money(changeCents)}.` : ''}`,
      {
        label: 'Receipt',
        run: () => printReceipt(entryId),
      },
    )
    return answer
  }

  function onkeydown(event: KeyboardEvent): void {
    if (canGoOnBill && isScreenKey(event, 'L')) paying = 'bill'
    else if (canPay) paying = ways.find(({ key }) => isScreenKey(event, key))?.by ?? paying
  }
</script>

<svelte:window {onkeydown} />

<section class="card stack" aria-label="Sale">
  <div class="lines">
    {#if basket.isEmpty}
      <p class="muted">Pick an item, press C for cash or D for card, and then Enter.</p>
    {:else if quote.value}
      <SalesTable
        label="Sale"
        items={quote.value.sales}
        totals={quote.value}
        currency={till.currency}
        discount={discountLabel(off.discountPercent, null)}
        held={quote.value.held}
      >
        {#snippet itemAction({ label }, index)}
          <span class="less">
            <Button
              variant="quiet"
              icon={Minus}
              label="One less {label}"
              repeats
              onclick={() => basket.takeOne(index)}
            />
          </span>
        {/snippet}
        {#snippet heldAction(name, index)}
          <span class="less">
            <Button
              variant="quiet"
              icon={Minus}
              label="Remove {name}"
              onclick={() => basket.takeCard(index)}
            />
          </span>
        {/snippet}
      </SalesTable>
    {/if}
  </div>
  <div class="row foot">
    <!-- The basket keeps it as it is typed, through a look at another screen. -->
    <div class="grow" data-transient>
      <Field label="Discount" problem={quote.refusal}>
        <input placeholder="10% or {plainMoney(500, till.currency)}" bind:value={basket.discount} />
      </Field>
    </div>
    <div class="clear"><Button disabled={basket.isEmpty} onclick={() => basket.clear()}>Clear</Button></div>
  </div>
  <div class="ways">
    {#each ways as { key, by, label }, index (by)}
      <Button
        {key}
        variant={index < 2 ? 'primary' : 'plain'}
        disabled={!canPay}
        onclick={() => (paying = by)}
      >
        {label}
      </Button>
    {/each}
  </div>
  <Button key="L" disabled={!canGoOnBill} onclick={() => (paying = 'bill')}>Put on a lane’s bill</Button>
</section>
{#if paying === 'bill'}
  <OnBillDialog onclose={() => (paying = null)} />
{:else if paying}
  <TakePayment
    title="Counter sale"
    by={paying}
    dueCents={quote.value?.dueCents ?? 0}
    tellsChange
    {onpay}
    onclose={() => (paying = null)}
  />
{/if}

<style>
  section {
    grid-area: sale;
    min-height: 0;
  }
  .lines {
    flex: 1;
    overflow: auto;
  }
  .lines :global(.strong) {
    font-size: var(--text-xl);
  }
  .less {
    margin-right: var(--space-2);
    vertical-align: middle;
  }
  .foot {
    align-items: start;
  }
  .clear {
    margin-top: 1.4rem;
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
