<!-- @component A bill's items, total and payments, on the screen and on its receipt. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Bill, BillItem } from '../../../main/features/billing'
  import type { Payment } from '../../../main/features/ledger'
  import { formatMoney } from '../../../shared/money'
  import { numberText } from '../../../shared/locale'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { adjustments, balanceLabel, itemWorking, paymentLabel } from './bill-text'

  interface Props {
    bill: Bill
    /** Buttons that stand beside a row's amount. */
    itemAction?: Snippet<[BillItem]>
    paymentAction?: Snippet<[Payment]>
  }

  let { bill, itemAction, paymentAction }: Props = $props()
  const { isTaxIncluded, taxPercent } = $derived(bill.rates)
  const money = (cents: number): string => formatMoney(cents, bill.rates)
</script>

<table aria-label="Bill">
  <tbody>
    {#each bill.items as item, index (index)}
      <tr>
        <th scope="row">{item.label} <small>{itemWorking(item, bill.rates)}</small></th>
        <td>{@render itemAction?.(item)}{money(item.amountCents)}</td>
      </tr>
    {:else}
      <tr><th scope="row">Nothing to charge</th><td>{money(0)}</td></tr>
    {/each}
  </tbody>
  <tbody>
    {#each adjustments(bill) as [label, cents] (label)}
      <tr><th scope="row">{label}</th><td>{money(cents)}</td></tr>
    {/each}
    <tr class="strong">
      <th scope="row">
        Total
        {#if isTaxIncluded && bill.taxCents > 0}
          <small>includes {money(bill.taxCents)} tax at {numberText(taxPercent)}%</small>
        {/if}
      </th>
      <td>{money(bill.totalCents)}</td>
    </tr>
  </tbody>
  <tbody>
    {#each bill.payments as payment (payment.id)}
      <tr>
        <th scope="row">
          {paymentLabel(payment)}
          <small>
            {payment.voidReason === null ? dayAndTime(centre, payment.atMs) : `Void: ${payment.voidReason}`}
          </small>
        </th>
        <td>
          {@render paymentAction?.(payment)}
          <span class={{ void: payment.voidReason !== null }}>{money(payment.amountCents)}</span>
        </td>
      </tr>
    {/each}
    <tr class="strong balance">
      <th scope="row">{balanceLabel(bill.dueCents)}</th>
      <td>{money(Math.abs(bill.dueCents))}</td>
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tbody + tbody {
    border-top: 1px solid var(--line);
  }
  th {
    padding: 0.3em 0;
    font-weight: 400;
    text-align: left;
    overflow-wrap: anywhere;
  }
  td {
    padding-left: 1em;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 400;
  }
  .strong > * {
    font-weight: 700;
  }
  .balance {
    font-size: 1.3em;
  }
  .void {
    text-decoration: line-through;
  }
</style>
