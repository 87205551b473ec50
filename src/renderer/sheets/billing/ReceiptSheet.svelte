<script lang="ts">
  import type { Receipt } from '../../../main/features/till'
  import { formatMoney } from '../../../shared/money'
  import { balanceLabel, discountLabel, methodNames, paymentLabel } from '../../parts/billing/bill-text'
  import SalesTable from '../../parts/billing/SalesTable.svelte'
  import type { Paper } from '../paper'
  import type { Shape } from './receipt'
  import Slip from './Slip.svelte'

  let { data, paper }: { data: { receipt: Receipt; shape: Shape }; paper: Paper } = $props()
  const { receipt, shape } = $derived(data)
  const { payment, party, payer, earlierCents, dueCents, giftCards } = $derived(receipt)
  const { id, kind, source, method, amountCents, giftCents, tenderedCents, drawerCents, voidReason, by } =
    $derived(payment)

  const money = (cents: number): string => formatMoney(cents, payment)
  const name = $derived(
    source === 'drawer'
      ? paymentLabel(payment)
      : kind === 'refund'
        ? 'Refund'
        : kind === 'payout'
          ? 'Payout'
          : 'Receipt',
  )
  const heading = $derived(
    [
      voidReason && `Void: ${voidReason}`,
      source === 'bill' && `Bill ${payment.visitId}`,
      party,
      payer && `${payer}’s share`,
      source !== 'drawer' && payment.note,
    ]
      .filter(Boolean)
      .join(' · '),
  )
  const rows = $derived<[string, number][]>([
    ['Paid earlier', earlierCents],
    ['Gift card', giftCents],
    [methodNames[method ?? 'other'], amountCents],
    ['Cash tendered', tenderedCents ?? 0],
    ['Change', tenderedCents === null ? 0 : tenderedCents - amountCents],
  ])
</script>

<Slip
  {paper}
  {shape}
  {heading}
  title="{name} {id}"
  atMs={payment.atMs}
  legend={[by && `Served by ${by}.`, kind === 'payment' && 'Thank you!'].filter(Boolean).join(' ')}
>
  <SalesTable
    label="Receipt"
    items={receipt.items}
    totals={receipt}
    currency={payment}
    discount={discountLabel(0, receipt.discountBy)}
    held={source === 'drawer' ? [{ name: payment.note, cents: drawerCents }] : receipt.held}
  >
    {#each rows.filter(([, cents]) => cents !== 0) as [label, cents] (label)}
      <tr><th scope="row">{label}</th><td>{money(cents)}</td></tr>
    {/each}
    {#if source === 'bill'}
      <tr class="strong balance">
        <th scope="row">{balanceLabel(dueCents)}</th><td>{money(Math.abs(dueCents))}</td>
      </tr>
    {/if}
    {#each giftCards as card, index (index)}
      <tr><th scope="row">{card.name} now holds</th><td>{money(card.balanceCents)}</td></tr>
    {/each}
  </SalesTable>
</Slip>
