<!-- @component A visit's bill, and taking payment for it. Keys typed before it has loaded still count. -->
<script lang="ts">
  import ReceiptIcon from '@lucide/svelte/icons/receipt-text'
  import { untrack } from 'svelte'
  import type { Bill } from '../../../main/features/billing'
  import type { Method, Payment } from '../../../main/features/ledger'
  import { plainMoney } from '../../../shared/money'
  import { call, live } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { focusStart, keepFocus } from '../../ui/input/keep-focus'
  import { toasts } from '../../ui/toasts.svelte'
  import { onPrintKey } from '../print-key.svelte'
  import { billedTo, methodNames, noMethod } from './bill-text'
  import BillChanges from './bill/BillChanges.svelte'
  import BillTable from './bill/BillTable.svelte'
  import ChargeFields from './bill/ChargeFields.svelte'
  import { OpenBill } from './bill/open-bill.svelte'
  import PaymentFields from './payment/PaymentFields.svelte'
  import SplitField from './bill/SplitField.svelte'
  import { tendering } from './payment/tendering'
  import { money } from './till.svelte'
  import VoidDialog from './VoidDialog.svelte'

  interface Props {
    visitId: number | Promise<number | undefined>
    /** For the whole bill, or for one payment's entry. */
    onreceipt: (of: Bill | number) => void
    onclose: () => void
  }

  let { visitId, onreceipt, onclose }: Props = $props()

  const open = untrack(() => new OpenBill(visitId, onclose))
  const { bill, askedCents } = $derived(open)
  let cents = $state<number | null>(null)
  let method = $state<Method | null>(null)
  let giftCard = $state<string | null>(null)
  let voiding = $state.raw<Payment | null>(null)
  /** Counts part payments. The dialog starts afresh for each. */
  let round = $state(0)
  let lastSaid = $state('')
  let staysOpen = false
  let body = $state<HTMLElement>()

  const askCard = () => call('ledger.giftCard', { number: giftCard ?? '' })
  const card = live(askCard, ['ledger.changed'])
  /** A refund goes wholly onto a gift card, whatever is on it, and has no change. */
  const withCard = (onCardCents: number | null) =>
    askedCents > 0
      ? tendering({ dueCents: askedCents, cents, method, onCardCents })
      : { giftCents: 0, restCents: 0, methodCents: cents ?? -askedCents, changeCents: 0, problem: null }
  const { changeCents, restCents } = $derived(
    withCard(card.refusal ? null : (card.value?.balanceCents ?? null)),
  )
  const isOnTheClock = $derived(bill?.isOpen && bill.basis === 'hour' && bill.minutes === null)

  $effect(() => {
    if (!isOnTheClock) return
    const ticking = setInterval(() => open.refresh(), 2000)
    return () => clearInterval(ticking)
  })

  const title = $derived(bill ? `Bill ${bill.visitId} · ${billedTo(bill)}` : 'Bill')

  const accept = $derived.by(() => {
    if (bill === null) return 'Start a bill'
    if (bill && askedCents === 0) return undefined
    return askedCents < 0 ? 'Record refund' : 'Take payment'
  })

  const ondone = (): void => void (body && focusStart(body))
  const receipt = (): void => void open.upToDate.then(() => bill && onreceipt(bill))

  async function pay(visitId: number) {
    const found = giftCard && askedCents > 0 ? await askCard() : null
    if (found && !found.ok) return found
    const { giftCents, methodCents, changeCents, problem } = withCard(found?.value.balanceCents ?? null)
    if (problem) return { ok: false, message: problem } as const
    // An empty gift card is asked for the whole, so that the refusal says what is on it.
    const amountCents = Math.sign(askedCents) * (giftCents + methodCents) || (found ? askedCents : 0)
    const rest = found && methodCents > 0 ? ` and ${method}` : ''
    const how = giftCard || !method ? `Gift card${rest}` : methodNames[method]
    const done = `${how} ${amountCents < 0 ? 'refund' : 'payment'} of ${money(Math.abs(amountCents))} recorded.`
    const said = changeCents > 0 ? `${done} Change: ${money(changeCents)}.` : done
    const isWholeShare = amountCents >= askedCents
    const answer = await call('billing.pay', {
      ...{
        visitId,
        amountCents,
        ...open.payer,
        method: method ?? undefined,
        giftCard: giftCard || undefined,
      },
      tenderedCents: changeCents > 0 ? (cents ?? undefined) : undefined,
    })
    if (!answer.ok) return answer
    await open.load()
    staysOpen = bill?.dueCents !== 0
    if (isWholeShare) open.nextPayer()
    else open.paidPart(amountCents)
    const print = onreceipt
    if (staysOpen) lastSaid = said
    else toasts.tell(said, { label: 'Receipt', run: () => print(answer.value.entryId) })
    return answer
  }

  async function onaccept() {
    await open.upToDate
    if (bill === null && open.visitId) {
      const started = await call('billing.start', { visitId: open.visitId })
      if (started.ok) await open.load()
      staysOpen = started.ok
      return started
    }
    open.retyped.clear()
    const [problem] = open.problems.values()
    if (problem) return { ok: false, message: `Nothing was taken. ${problem}` } as const
    if (!bill || askedCents === 0) return
    return method || giftCard ? pay(bill.visitId) : noMethod
  }

  function closeOrCarryOn(): void {
    if (!staysOpen) return onclose()
    ;[staysOpen, cents, method, giftCard, open.refusal] = [false, null, null, null, null]
    round++
  }

  onPrintKey(receipt, 'dialog')
</script>

{#key round}
  <Dialog
    {title}
    {accept}
    dismiss="Close"
    refusal={open.refusal}
    {onaccept}
    onclose={closeOrCarryOn}
    widthRem={bill === null ? 28 : 56}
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
                      onclick={() => open.change(() => call('billing.removeCharge', { visitId, chargeId }))}
                    >
                      Remove
                    </button>
                  {/if}
                {/snippet}
                {#snippet paymentAction(payment)}
                  {#if payment.voidReason === null}
                    <button
                      type="button"
                      aria-label="Print receipt {payment.id}"
                      onclick={() => onreceipt(payment.id)}
                    >
                      Print
                    </button>
                    <button type="button" onclick={() => (voiding = payment)}>Void</button>
                  {/if}
                {/snippet}
              </BillTable>
            {/if}
            <p class="said" aria-live="polite">{lastSaid}</p>
          </div>
          <div class="stack side">
            <div class="paying">
              {#if bill && askedCents === 0}
                <p class="settled" tabindex="-1" data-autofocus>
                  {bill.paidCents > 0 ? 'Paid in full.' : 'Nothing to pay.'}
                </p>
              {:else}
                <PaymentFields
                  label={askedCents < 0 ? 'Amount refunded' : 'Amount received'}
                  placeholder={bill && plainMoney(Math.abs(askedCents), bill.rates)}
                  dueCents={askedCents}
                  {restCents}
                  bind:cents
                  bind:method
                  bind:giftCard
                />
              {/if}
              <div class={{ after: askedCents > 0 }}>
                {#if bill && askedCents > 0}<SplitField {bill} bind:split={open.split} />{/if}
                <p class="note" aria-live="polite">
                  {#if changeCents > 0}
                    Change: {money(changeCents)}
                  {:else if open.split && askedCents > 0}
                    {open.shareName}: {money(askedCents)}.
                  {:else if isOnTheClock}
                    The clock runs until the lane is closed.
                  {/if}
                </p>
              </div>
            </div>
            {#if bill}<BillChanges {bill} {open} {ondone} />{/if}
          </div>
          {#if bill}<div class="stack"><ChargeFields {bill} {open} {ondone} /></div>{/if}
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
      open.refresh()
    }}
  />
{/if}

<style>
  .columns {
    grid-auto-flow: row;
    grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
    gap: var(--space-3) var(--space-5);
    min-height: 20rem;
  }
  .side {
    grid-row: span 2;
  }
  .paper {
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .paper button {
    padding: var(--space-1) var(--space-2);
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
    padding-bottom: var(--space-2);
    font-weight: 600;
  }
  .said:not(:empty) {
    padding-block: var(--space-2);
    color: var(--success);
    font-weight: 600;
  }
  .paying {
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .after {
    margin-top: var(--space-2);
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: var(--space-3);
  }
</style>
