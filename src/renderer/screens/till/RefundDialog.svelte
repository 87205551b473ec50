<script lang="ts">
  import { untrack } from 'svelte'
  import { call, type OutputOf } from '../../client.svelte'
  import { paymentLabel } from '../../parts/billing/bill-text'
  import { money } from '../../parts/billing/till.svelte'
  import { printReceipt } from '../../sheets/billing/receipt'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { toasts } from '../../ui/toasts.svelte'

  let { receipt, onclose }: { receipt: OutputOf<'till.receipt'>; onclose: () => void } = $props()

  const { payment, items, unreturned, held } = untrack(() => receipt)
  const quantities = $state(unreturned.map(({ quantity }) => quantity))
  let reason = $state('')

  const isWhole = $derived(items.every(({ quantity }, index) => quantity === quantities[index]))

  async function onaccept() {
    const some = isWhole ? undefined : quantities.map((quantity) => quantity ?? 0)
    const answer = await call('till.refund', { entryId: payment.id, reason, quantities: some })
    if (!answer.ok) return answer
    const { entryId } = answer.value
    const made = await call('till.receipt', { entryId })
    const what = made.ok
      ? `${paymentLabel(made.value.payment)} of ${money(-made.value.payment.paidCents)}`
      : 'Refund'
    toasts.tell(`${what} recorded.`, { label: 'Receipt', run: () => printReceipt(entryId) })
    return answer
  }
</script>

<Dialog title="Refund on receipt {payment.id}" accept="Record refund" {onaccept} {onclose}>
  <Field label="Reason" hint="The money goes back the way it came.">
    <input maxlength="80" bind:value={reason} />
  </Field>
  {#each unreturned as { label, quantity, unitCents }, index (index)}
    <label class="row">
      <span class="grow">{label} <span class="muted">{money(unitCents)}</span></span>
      <input type="number" min="0" max={quantity} bind:value={quantities[index]} />
      <span class="muted">of {quantity}</span>
    </label>
  {/each}
  {#each held as { name, cents }, index (index)}
    <p class="muted">
      {name}: {isWhole ? `${money(cents)} comes off it.` : 'it is kept, since only part is given back.'}
    </p>
  {/each}
</Dialog>

<style>
  [type='number'] {
    width: 5rem;
  }
</style>
