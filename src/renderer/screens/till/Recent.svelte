<!-- @component Today's last payments, and any earlier one by its receipt's number. -->
<script lang="ts">
  import type { Payment } from '../../../main/features/ledger'
  import { timeOf } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { attempt, call, live, type OutputOf } from '../../client.svelte'
  import { paidFor, paymentLabel } from '../../parts/billing/bill-text'
  import { money } from '../../parts/billing/till.svelte'
  import VoidDialog from '../../parts/billing/VoidDialog.svelte'
  import { printReceipt } from '../../sheets/billing/receipt'
  import { toasts } from '../../ui/toasts.svelte'
  import RefundDialog from './RefundDialog.svelte'

  let receiptNo = $state<number | null>(null)
  let voiding = $state.raw<Payment | null>(null)
  let refunding = $state.raw<OutputOf<'till.refundQuote'> | null>(null)

  const recent = live(() => call('till.recent', { entryId: receiptNo ?? undefined }), ['ledger.changed'])
  const payments = $derived(recent.refusal ? [] : (recent.value ?? []))

  async function refund(entryId: number): Promise<void> {
    const answer = await attempt('till.refundQuote', { entryId })
    if (!answer.ok) return
    const { lines, cards } = answer.value
    if (cards.length > 0 || lines.some(({ quantity }) => quantity > 0)) refunding = answer.value
    else toasts.tell(`All of receipt ${entryId} has been refunded already.`)
  }
</script>

<section class="card" aria-label="Last payments">
  <div class="row">
    <h2 class="grow">Last payments</h2>
    <input
      type="number"
      min="1"
      aria-label="Find a receipt by its number"
      data-transient
      placeholder="Receipt number"
      bind:value={receiptNo}
    />
  </div>
  <div class="rows">
    <table class="list">
      <tbody>
        {#each payments as payment (payment.id)}
          {const { id, kind, source, voidReason } = $derived(payment)}
          <tr>
            <td class="muted">{timeOf(centre, payment.atMs)}</td>
            <th scope="row" class="what">{paidFor(payment)}</th>
            <td>{paymentLabel(payment)}</td>
            <td class="number">{voidReason === null ? '' : 'void '}{money(payment.paidCents)}</td>
            <td class="number actions">
              {#if voidReason === null && kind !== 'void'}
                {#if source === 'counter' && kind === 'payment'}
                  <button class="link" aria-label="Refund on receipt {id}" onclick={() => refund(id)}>
                    Refund
                  </button>
                {/if}
                {#if source !== 'league' && source !== 'event'}
                  <button class="link" aria-label="Void receipt {id}" onclick={() => (voiding = payment)}>
                    Void
                  </button>
                {/if}
                <button class="link" aria-label="Print receipt {id}" onclick={() => printReceipt(id)}>
                  Print
                </button>
              {/if}
            </td>
          </tr>
        {:else}
          <tr><td class="muted">{recent.refusal ?? 'Nothing has been paid today.'}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>
{#if voiding}<VoidDialog payment={voiding} onclose={() => (voiding = null)} />{/if}
{#if refunding}<RefundDialog left={refunding} onclose={() => (refunding = null)} />{/if}

<style>
  section {
    grid-area: recent;
  }
  h2 {
    font-size: var(--text-md);
  }
  input {
    width: 10rem;
  }
  .rows {
    position: relative;
    height: 9rem;
    margin-top: var(--space-2);
    overflow: auto;
  }
  td {
    white-space: nowrap;
  }
  .what {
    width: 100%;
    overflow-wrap: anywhere;
  }
  .actions button {
    padding: 0 var(--space-2);
  }
</style>
