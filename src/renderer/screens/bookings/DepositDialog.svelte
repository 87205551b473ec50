<script lang="ts">
  import type { Method, Payment } from '../../../main/features/ledger'
  import type { Booking } from '../../../main/features/bookings'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call, type OutputOf } from '../../client.svelte'
  import { noMethod, paymentLabel } from '../../parts/billing/bill-text'
  import PaymentFields from '../../parts/billing/PaymentFields.svelte'
  import { money } from '../../parts/billing/till.svelte'
  import VoidDialog from '../../parts/billing/VoidDialog.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import { keepFocus } from '../../ui/input/keep-focus'

  let {
    booking,
    deposits,
    onclose,
  }: { booking: Booking; deposits: OutputOf<'billing.deposits'>; onclose: () => void } = $props()

  let cents = $state<number | null>(null)
  let method = $state<Method | null>(null)
  let isRefund = $state(false)
  let voiding = $state.raw<Payment | null>(null)

  const onaccept = () =>
    method
      ? call('billing.deposit', {
          bookingId: booking.id,
          method,
          amountCents: (cents ?? 0) * (isRefund ? -1 : 1),
        })
      : noMethod
</script>

<Dialog
  title="Deposit for {booking.name}"
  accept={isRefund ? 'Record refund' : 'Take deposit'}
  {onaccept}
  {onclose}
  widthRem={32}
>
  <PaymentFields label="Amount" bind:cents bind:method />
  {#if deposits.heldCents > 0}<Check label="This is a refund" bind:checked={isRefund} />{/if}
  {#each deposits.payments as payment (payment.id)}
    <div class="row" {@attach keepFocus}>
      <p class="grow">
        {paymentLabel(payment)} <span class="muted">{dayAndTime(centre, payment.atMs)}</span>
      </p>
      <b>{money(payment.amountCents)}</b>
      {#if payment.voidReason === null}
        <Button onclick={() => (voiding = payment)}>Void</Button>
      {:else}
        <span class="muted">void</span>
      {/if}
    </div>
  {/each}
  <p class="muted">A deposit counts toward the bill when the party checks in.</p>
</Dialog>
{#if voiding}<VoidDialog payment={voiding} onclose={() => (voiding = null)} />{/if}
