<!-- @component Adds one of the house's items to a bill, or any other charge. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { Bill, Rates } from '../../../../main/features/billing'
  import { formatMoney } from '../../../../shared/money'
  import { call } from '../../../client.svelte'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import MoneyInput from '../MoneyInput.svelte'
  import type { OpenBill } from './open-bill.svelte'
  import { till } from '../till.svelte'

  let { bill, open, ondone }: { bill: Bill; open: OpenBill; ondone: () => void } = $props()

  const mostButtons = 6
  const listId = $props.id()
  const { visitId, rates } = $derived(bill)
  const items = $derived(till.rates?.currency === rates.currency ? till.rates.extras : rates.extras)

  let label = $state('')
  let unitCents = $state<number | null>(null)
  const listed = $derived(items.find((item) => item.label === label.trim()))

  function addListed(item: Rates['extras'][number]): void {
    open.change(() => call('billing.addCharge', { visitId, ...item }))
    ondone()
  }

  /** The fields are emptied at once, so that a payment can be typed ahead, and filled again if it is refused. */
  function addTyped(): void {
    const typed = [label, unitCents] as const
    if (label === '' && unitCents === null) return ondone()
    const charge = { ...listed, visitId, label, unitCents: unitCents ?? listed?.unitCents ?? NaN }
    ;[label, unitCents] = ['', null]
    open.change(async () => {
      const answer = await call('billing.addCharge', charge)
      if (!answer.ok) [label, unitCents] = typed
      return answer
    }, 'charge')
    ondone()
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    addTyped()
  }
</script>

<div class="charge" {onkeydowncapture} oninput={() => open.problems.delete('charge')}>
  <Field
    label="Other charge"
    problem={(label !== '' || unitCents !== null) &&
      (open.problems.get('charge') ?? 'Not added yet. Enter adds it.')}
  >
    <input maxlength="40" list={items.length > mostButtons ? listId : undefined} bind:value={label} />
  </Field>
  <Field label="Price">
    <MoneyInput
      currency={rates}
      placeholder={listed && formatMoney(listed.unitCents, rates)}
      bind:cents={unitCents}
    />
  </Field>
  <div class="add"><Button icon={Plus} label="Add the charge" onclick={addTyped} /></div>
  <datalist id={listId}>
    {#each items as item, index (index)}<option value={item.label}></option>{/each}
  </datalist>
</div>
{#if items.length > 0}
  <div class="row extras">
    {#each items.slice(0, mostButtons) as item, index (index)}
      <Button icon={Plus} onclick={() => addListed(item)}>
        {item.label}
        {formatMoney(item.unitCents, rates)}
      </Button>
    {/each}
  </div>
{/if}

<style>
  .charge {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6rem auto;
    gap: var(--space-2);
  }
  .add {
    margin-top: 1.4rem;
  }
  .extras {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
