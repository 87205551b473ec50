<script lang="ts">
  import type { Method, Payment } from '../../../main/features/ledger'
  import type { Booking } from '../../../main/features/bookings'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { attempt, call, type OutputOf } from '../../client.svelte'
  import { noMethod, paymentLabel } from '../../parts/billing/bill-text'
  import DepartmentInput from '../../parts/billing/DepartmentInput.svelte'
  import PaymentFields from '../../parts/billing/payment/PaymentFields.svelte'
  import { money } from '../../parts/billing/till.svelte'
  import VoidDialog from '../../parts/billing/VoidDialog.svelte'
  import { printReceipt } from '../../sheets/billing/receipt'
  import { ask } from '../../ui/ask'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { keepFocus } from '../../ui/input/keep-focus'
  import { toasts } from '../../ui/toasts.svelte'

  let {
    booking,
    deposits,
    onclose,
  }: { booking: Booking; deposits: OutputOf<'billing.deposits'>; onclose: () => void } = $props()

  let cents = $state<number | null>(null)
  let method = $state<Method | null>(null)
  let giftCard = $state<string | null>(null)
  let isRefund = $state(false)
  let voiding = $state.raw<Payment | null>(null)
  let department = $state('Bowling')

  const canKeep = $derived(deposits.heldCents > 0 && ['cancelled', 'no-show'].includes(booking.status))

  async function onaccept() {
    if (!method && !giftCard) return noMethod
    const amountCents = (cents ?? 0) * (isRefund ? -1 : 1)
    const said = `${isRefund ? 'Refund' : 'Deposit'} of ${money(cents ?? 0)} recorded.`
    const tender = { method: method ?? undefined, giftCard: giftCard || undefined }
    const answer = await call('billing.deposit', { bookingId: booking.id, amountCents, ...tender })
    if (answer.ok) toasts.tell(said, { label: 'Receipt', run: () => printReceipt(answer.value.entryId) })
    return answer
  }

  async function keep(): Promise<void> {
    const held = money(deposits.heldCents)
    const lines = [
      `${held} becomes a sale in ${department.trim() || 'Bowling'}, and cannot be refunded here afterwards.`,
    ]
    const reply = await ask({ title: 'Keep the deposit?', lines, yes: 'Keep it', no: 'Cancel' })
    const kept = { bookingId: booking.id, department: department.trim() || undefined }
    if (reply !== 'yes' || !(await attempt('billing.keepDeposit', kept)).ok) return
    toasts.tell(`The deposit of ${held} is kept, as a sale.`)
    onclose()
  }
</script>

<Dialog
  title="Deposit for {booking.name}"
  accept={isRefund ? 'Record refund' : 'Take deposit'}
  {onaccept}
  {onclose}
  widthRem={32}
>
  <PaymentFields label="Amount" bind:cents bind:method bind:giftCard />
  {#if deposits.heldCents > 0}<Check label="This is a refund" bind:checked={isRefund} />{/if}
  {#each deposits.payments as payment (payment.id)}
    <div class="row" {@attach keepFocus}>
      <p class="grow">
        {paymentLabel(payment)} <span class="muted">{dayAndTime(centre, payment.atMs)}</span>
      </p>
      <b>{money(payment.paidCents)}</b>
      {#if payment.voidReason === null}
        <Button onclick={() => (voiding = payment)}>Void</Button>
      {:else}
        <span class="muted">void</span>
      {/if}
    </div>
  {/each}
  {#if canKeep}
    <Field label="Department, if it is kept">
      <DepartmentInput data-transient bind:value={department} />
    </Field>
  {:else}
    <p class="muted">A deposit counts toward the bill when the party checks in.</p>
  {/if}
  {#snippet actions()}
    {#if canKeep}
      <Button onclick={keep}>Keep it</Button>
    {/if}
  {/snippet}
</Dialog>
{#if voiding}<VoidDialog payment={voiding} onclose={() => (voiding = null)} />{/if}
