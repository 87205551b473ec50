<script lang="ts">
  import { untrack } from 'svelte'
  import { formatMoney } from '../../../shared/money'
  import { call, live, type OutputOf } from '../../client.svelte'
  import { methodNames } from '../../parts/billing/bill-text'
  import { printReceipt } from '../../sheets/billing/receipt'
  import Dialog from '../../ui/Dialog.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { toasts } from '../../ui/toasts.svelte'

  type Quote = OutputOf<'till.refundQuote'>

  let { left, onclose }: { left: Quote; onclose: () => void } = $props()

  const { sale, lines, cards } = untrack(() => left)
  const quantities = $state(lines.map(({ quantity }) => quantity))
  let withGiftCards = $state(true)
  let reason = $state('')

  const money = (cents: number): string => formatMoney(cents, sale)
  const given = $derived({ entryId: sale.id, quantities: quantities.map((each) => each ?? 0), withGiftCards })
  const quote = live(() => call('till.refundQuote', given))

  /** "$6.00 onto the gift card and $8.00 by cash". */
  const ways = ({ giftCents, amountCents }: Quote): string =>
    [
      giftCents > 0 && `${money(giftCents)} onto the gift card`,
      amountCents > 0 && `${money(amountCents)} by ${methodNames[sale.method ?? 'other'].toLowerCase()}`,
    ]
      .filter(Boolean)
      .join(' and ') || money(0)

  async function onaccept() {
    const asked = await call('till.refundQuote', given)
    if (!asked.ok) return asked
    const answer = await call('till.refund', { ...given, reason })
    if (answer.ok)
      toasts.tell(`Refund recorded: ${ways(asked.value)}.`, {
        label: 'Receipt',
        run: () => printReceipt(answer.value.entryId),
      })
    return answer
  }
</script>

<Dialog title="Refund on receipt {sale.id}" accept="Record refund" {onaccept} {onclose}>
  <Field label="Reason"><input maxlength="80" bind:value={reason} /></Field>
  {#each lines as { label, quantity, unitCents }, index (index)}
    {#if quantity > 0}
      <label class="row">
        <span class="grow">{label} <span class="muted">{money(unitCents)}</span></span>
        <input type="number" min="0" max={quantity} bind:value={quantities[index]} />
        <span class="muted">of {quantity}</span>
      </label>
    {/if}
  {/each}
  {#if cards.length > 0}
    <Check
      label={cards.map(({ name, cents }) => `${name}: take ${money(cents)} off it`).join('. ')}
      bind:checked={withGiftCards}
    />
  {/if}
  <p aria-live="polite"><b>{quote.refusal ?? `To give back: ${ways(quote.value ?? left)}.`}</b></p>
</Dialog>

<style>
  [type='number'] {
    width: 5rem;
  }
</style>
