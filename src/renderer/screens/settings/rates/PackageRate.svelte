<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Package } from '../../../../main/features/billing'
  import type { Currency } from '../../../../shared/money'
  import MoneyInput from '../../../parts/billing/MoneyInput.svelte'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import Offering from './Offering.svelte'

  interface Props {
    offer: Package
    currency: Currency
    /** Of the house's items. */
    labels: readonly string[]
    onremove: () => void
  }

  let { offer = $bindable(), currency, labels, onremove }: Props = $props()

  function include(select: HTMLSelectElement): void {
    const same = offer.items.find(({ label }) => label === select.value)
    if (same) same.quantity++
    else offer.items.push({ label: select.value, quantity: 1 })
    select.value = ''
  }
</script>

<Offering what="package" example="Two games and shoes" bind:value={offer} {onremove}>
  {#snippet prices()}
    <Field label="Price"><MoneyInput {currency} required bind:cents={offer.priceCents} /></Field>
    <Field label="For each">
      <select bind:value={offer.per}>
        <option value="person">Person</option><option value="lane">Lane</option>
      </select>
    </Field>
  {/snippet}
  <div class="columns">
    <Field label="Games a bowler">
      <input type="number" min="1" max="20" disabled={offer.minutes !== null} bind:value={offer.games} />
    </Field>
    <Field label="Or minutes a lane">
      <input type="number" min="5" max="1440" disabled={offer.games !== null} bind:value={offer.minutes} />
    </Field>
    <Field label="Shoes a {offer.per}">
      <input type="number" required min="0" bind:value={offer.shoes} />
    </Field>
    <Field label="Items a {offer.per}">
      <select value="" onchange={({ currentTarget }) => include(currentTarget)}>
        <option value="">Add one…</option>
        {#each new Set(labels) as label (label)}<option>{label}</option>{/each}
      </select>
    </Field>
  </div>
  {#if offer.items.length > 0}
    <div class="row included">
      {#each offer.items as { label, quantity }, index (label)}
        <Button icon={X} title="Take it out" onclick={() => offer.items.splice(index, 1)}>
          {quantity} × {label}
        </Button>
      {/each}
    </div>
  {/if}
</Offering>

<style>
  .included {
    flex-wrap: wrap;
    margin-top: var(--space-2);
  }
</style>
