<!-- @component A visit's bill, and taking payment for it. Keys typed before it has loaded still count. -->
<script lang="ts">
  import ReceiptIcon from '@lucide/svelte/icons/receipt-text'
  import type { Bill } from '../../../main/features/billing'
  import type { Method, Payment } from '../../../main/features/ledger'
  import { plainMoney } from '../../../shared/money'
  import { call, type Answer } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { focusStart, keepFocus } from '../../ui/input/keep-focus'
  import { keyName } from '../../ui/input/keys'
  import { toasts } from '../../ui/toasts.svelte'
  import { billedTo, methodNames, noMethod } from './bill-text'
  import BillChanges from './BillChanges.svelte'
  import BillTable from './BillTable.svelte'
  import PaymentFields from './PaymentFields.svelte'
  import { money } from './till.svelte'
  import VoidDialog from './VoidDialog.svelte'

  interface Props {
    visitId: number | Promise<number | undefined>
    onreceipt: (bill: Bill) => void
    onclose: () => void
  }

  let { visitId, onreceipt, onclose }: Props = $props()

  /** Undefined until it has loaded, and null for a visit with no bill. */
  let bill = $state.raw<Bill | null>()
  let refusal = $state<string | null>(null)
  let cents = $state<number | null>(null)
  let method = $state<Method | null>(null)
  let voiding = $state.raw<Payment | null>(null)
  /** Counts part payments. The dialog starts afresh for each. */
  let round = $state(0)
  let staysOpen = false
  let id: number | undefined
  let body = $state<HTMLElement>()

  const dueCents = $derived(bill?.dueCents ?? 0)
  const changeCents = $derived(method === 'cash' && dueCents > 0 ? Math.max(0, (cents ?? 0) - dueCents) : 0)
  const title = $derived(bill ? `Bill ${bill.visitId} · ${billedTo(bill)}` : 'Bill')

  const accept = $derived.by(() => {
    if (bill === null) return 'Start a bill'
    if (bill && dueCents === 0) return undefined
    return dueCents < 0 ? 'Record refund' : 'Take payment'
  })

  async function load(): Promise<void> {
    id ??= await visitId
    if (!id) return onclose()
    const answer = await call('billing.bill', { visitId: id })
    if (answer.ok) bill = answer.value
    else refusal = answer.message
  }

  /** Settles once the bill on show has every change in it. */
  let upToDate = load()

  function change(work: () => Promise<Answer>): void {
    upToDate = upToDate.then(async () => {
      const answer = await work()
      refusal = answer.ok ? null : answer.message
      await load()
    })
  }

  const receipt = (): void => void upToDate.then(() => bill && onreceipt(bill))

  async function onaccept() {
    await upToDate
    if (bill === null && id) {
      const started = await call('billing.start', { visitId: id })
      if (started.ok) await load()
      staysOpen = started.ok
      return started
    }
    if (!bill || dueCents === 0) return
    if (!method) return noMethod
    const amountCents = Math.sign(dueCents) * ((cents ?? Math.abs(dueCents)) - changeCents)
    const done = `${methodNames[method]} ${amountCents < 0 ? 'refund' : 'payment'} of ${money(Math.abs(amountCents))} recorded.`
    const said = changeCents > 0 ? `${done} Change: ${money(changeCents)}.` : done
    const answer = await call('billing.pay', { visitId: bill.visitId, method, amountCents })
    if (!answer.ok) return answer
    await load()
    const paid = bill
    staysOpen = paid.dueCents !== 0
    if (!staysOpen) toasts.tell(said, { label: 'Receipt', run: () => onreceipt(paid) })
    return answer
  }

  function closeOrCarryOn(): void {
    if (!staysOpen) return onclose()
    ;[staysOpen, cents, method, refusal] = [false, null, null, null]
    round++
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    if (keyName(event) !== 'Ctrl P') return
    event.preventDefault()
    receipt()
  }
</script>

<svelte:window {onkeydowncapture} />

{#key round}
  <Dialog
    {title}
    {accept}
    dismiss="Close"
    {refusal}
    {onaccept}
    onclose={closeOrCarryOn}
    widthRem={bill === null ? 28 : 52}
  >
    <div bind:this={body} {@attach keepFocus}>
      {#if bill === null}
        <p>
          This visit has no bill. A league has none unless you start one, and nor has a lane that was opened
          before there were rates.
        </p>
      {:else}
        <div class="columns">
          <div class="paper">
            {#if bill}
              {const { visitId } = $derived(bill)}
              <BillTable {bill}>
                {#snippet itemAction({ chargeId, label })}
                  {#if chargeId}
                    <button
                      type="button"
                      aria-label="Remove {label}"
                      onclick={() => change(() => call('billing.removeCharge', { visitId, chargeId }))}
                    >
                      Remove
                    </button>
                  {/if}
                {/snippet}
                {#snippet paymentAction(payment)}
                  {#if payment.voidReason === null}
                    <button type="button" onclick={() => (voiding = payment)}>Void</button>
                  {/if}
                {/snippet}
              </BillTable>
            {/if}
          </div>
          <div class="stack">
            <div class="stack">
              {#if bill && dueCents === 0}
                <p class="settled" tabindex="-1" data-autofocus>
                  {bill.paidCents > 0 ? 'Paid in full.' : 'Nothing to pay.'}
                </p>
              {:else}
                <PaymentFields
                  label={dueCents < 0 ? 'Amount refunded' : 'Amount received'}
                  placeholder={bill && plainMoney(Math.abs(dueCents), bill.rates)}
                  bind:cents
                  bind:method
                />
              {/if}
              <p class="note" aria-live="polite">
                {#if changeCents > 0}
                  Change: {money(changeCents)}
                {:else if bill?.isOpen && bill.basis === 'hour' && bill.minutes === null}
                  The clock runs until the lane is closed.
                {/if}
              </p>
            </div>
            {#if bill}
              <BillChanges {bill} onchange={change} ondone={() => body && focusStart(body)} />
            {/if}
          </div>
        </div>
      {/if}
    </div>
    {#snippet actions()}
      {#if bill}<Button icon={ReceiptIcon} key="Ctrl P" onclick={receipt}>Receipt</Button>{/if}
    {/snippet}
  </Dialog>
{/key}
{#if voiding}
  <VoidDialog
    payment={voiding}
    onclose={() => {
      voiding = null
      upToDate = upToDate.then(load)
    }}
  />
{/if}

<style>
  .columns {
    gap: var(--space-5);
    min-height: 20rem;
  }
  .paper {
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .paper button {
    padding: var(--space-1) var(--space-3);
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .settled {
    color: var(--success);
    font-size: var(--text-lg);
    font-weight: 700;
    outline: 0;
  }
  .note {
    min-height: 1.9rem;
    margin-top: calc(-1 * var(--space-2));
    border-bottom: 1px solid var(--line);
    font-weight: 600;
  }
</style>
