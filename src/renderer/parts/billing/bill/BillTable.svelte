<!-- @component A bill's items, total and payments, on the screen and on paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Bill, BillItem } from '../../../../main/features/billing'
  import type { Payment } from '../../../../main/features/ledger'
  import { formatMoney } from '../../../../shared/money'
  import { dayAndTime } from '../../../../shared/time'
  import { centre } from '../../../centre.svelte'
  import { balanceLabel, discountLabel, paymentLabel } from '../bill-text'
  import SalesTable from '../SalesTable.svelte'

  interface Props {
    bill: Bill
    /** Buttons that stand beside a row's amount. */
    itemAction?: Snippet<[BillItem]>
    paymentAction?: Snippet<[Payment]>
  }

  let { bill, itemAction, paymentAction }: Props = $props()
  const money = (cents: number): string => formatMoney(cents, bill.rates)

  function about({ voidReason, atMs, bowlerNo, note }: Payment): string {
    const payer = bill.shares.find((share) => share.bowlerNo === bowlerNo)?.name
    return voidReason === null ? (payer ?? (note || dayAndTime(centre, atMs))) : `Void: ${voidReason}`
  }
</script>

<SalesTable
  label="Bill"
  items={bill.items}
  totals={bill}
  currency={bill.rates}
  discount={discountLabel(bill.discountCents ? 0 : bill.discountPercent, bill.discountBy)}
  {itemAction}
>
  {#each bill.payments as payment (payment.id)}
    <tr>
      <th scope="row">{paymentLabel(payment)} <small>{about(payment)}</small></th>
      <td>
        {@render paymentAction?.(payment)}
        <span class={{ void: payment.voidReason !== null }}>{money(payment.paidCents)}</span>
      </td>
    </tr>
  {/each}
  <tr class="strong balance">
    <th scope="row">{balanceLabel(bill.dueCents)}</th>
    <td>{money(Math.abs(bill.dueCents))}</td>
  </tr>
</SalesTable>

<style>
  .void {
    text-decoration: line-through;
  }
</style>
