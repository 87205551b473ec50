<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Rates } from '../../../../main/features/billing'
  import { usualDecimals } from '../../../../shared/money'
  import { call } from '../../../client.svelte'
  import MoneyInput from '../../../parts/billing/MoneyInput.svelte'
  import { till } from '../../../parts/billing/till.svelte'
  import Button from '../../../ui/Button.svelte'
  import Check from '../../../ui/forms/Check.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import Form from '../../../ui/forms/Form.svelte'
  import SpecialRate from './SpecialRate.svelte'

  const blank: Rates = {
    isOn: true,
    ...till.currency,
    gameCents: null,
    hourCents: null,
    shoeCents: null,
    specials: [],
    extras: [],
    taxPercent: 0,
    isTaxIncluded: false,
    hasRoll: false,
    hasShoesByDefault: false,
    groups: [],
    packages: [],
    discountLimitPercent: 25,
    refundLimitCents: 0,
    receiptPrinter: null,
  }
  const draft = $state(structuredClone(till.rates ?? blank))
  const currency = $derived(
    draft.currency === till.currency.currency
      ? till.currency
      : { currency: draft.currency, decimals: usualDecimals(draft.currency) },
  )
  const currencyNames = new Intl.DisplayNames(undefined, { type: 'currency' })

  function addSpecial(): void {
    const hours = { fromMinute: 18 * 60, toMinute: 0 }
    draft.specials.push({ name: '', weekdays: [1, 2, 3, 4, 5], ...hours, gameCents: null, hourCents: null })
  }

  const onsave = () => call('billing.saveRates', { ...draft, taxPercent: draft.taxPercent ?? 0 })
</script>

<Form
  widthRem={46}
  {draft}
  {onsave}
  saved="Rates saved. Lanes that are open keep the prices they began with."
>
  {#if till.rates}
    <Check label="Give each lane a bill" bind:checked={draft.isOn} />
  {:else}
    <p class="muted">
      Optional. Once there is a price for a game or an hour, each lane that is opened gets a bill.
    </p>
  {/if}
  <div class="columns">
    <Field label="Currency">
      <select bind:value={draft.currency}>
        {#each Intl.supportedValuesOf('currency') as code (code)}
          <option value={code}>{code} · {currencyNames.of(code)}</option>
        {/each}
      </select>
    </Field>
    <Field label="Price of a game" hint="For one bowler.">
      <MoneyInput {currency} bind:cents={draft.gameCents} />
    </Field>
    <Field label="Price of an hour" hint="For one lane.">
      <MoneyInput {currency} bind:cents={draft.hourCents} />
    </Field>
    <Field label="Price of shoes" hint="For one pair.">
      <MoneyInput {currency} bind:cents={draft.shoeCents} />
    </Field>
  </div>
  <div class="row tax">
    <Field label="Tax, percent">
      <input type="number" min="0" max="100" step="0.001" bind:value={draft.taxPercent} />
    </Field>
    <Check label="Prices include the tax" bind:checked={draft.isTaxIncluded} />
    <Check label="Receipts go on an 80 mm roll" bind:checked={draft.hasRoll} />
  </div>

  <div class="row">
    <div class="grow">
      <h3>Rates for parts of the week</h3>
      <p class="muted">One may run on past midnight. Where two overlap, the higher in this list wins.</p>
    </div>
    <Button icon={Plus} onclick={addSpecial}>Add a rate</Button>
  </div>
  {#each draft.specials as rate, index (rate)}
    <SpecialRate
      {currency}
      bind:rate={() => rate, (changed) => (draft.specials[index] = changed)}
      onraise={index > 0
        ? () => draft.specials.splice(index - 1, 0, ...draft.specials.splice(index, 1))
        : undefined}
      onremove={() => draft.specials.splice(index, 1)}
    />
  {/each}

  <div class="row">
    <div class="grow">
      <h3>Other charges</h3>
      <p class="muted">Each becomes a button on the bill.</p>
    </div>
    <Button
      icon={Plus}
      onclick={() => draft.extras.push({ label: '', unitCents: NaN, department: 'Other', taxPercent: null })}
    >
      Add a charge
    </Button>
  </div>
  {#each draft.extras as extra, index (extra)}
    <div class="row">
      <input
        class="grow"
        aria-label="Charge {index + 1}"
        required
        maxlength="40"
        placeholder="Socks"
        bind:value={extra.label}
      />
      <MoneyInput
        {currency}
        aria-label="Price of charge {index + 1}"
        size={8}
        required
        bind:cents={extra.unitCents}
      />
      <Button
        variant="quiet"
        icon={Trash}
        label="Remove charge {index + 1}"
        onclick={() => draft.extras.splice(index, 1)}
      />
    </div>
  {/each}
</Form>

<style>
  .tax {
    align-items: end;
    gap: var(--space-5);
    margin-bottom: var(--space-2);
  }
</style>
