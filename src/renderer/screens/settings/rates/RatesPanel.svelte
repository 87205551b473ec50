<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Rates } from '../../../../main/features/billing'
  import { usualDecimals } from '../../../../shared/money'
  import { call } from '../../../client.svelte'
  import DepartmentInput from '../../../parts/billing/DepartmentInput.svelte'
  import MoneyInput from '../../../parts/billing/MoneyInput.svelte'
  import { till } from '../../../parts/billing/till.svelte'
  import Button from '../../../ui/Button.svelte'
  import Check from '../../../ui/forms/Check.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import Form from '../../../ui/forms/Form.svelte'
  import PackageRate from './PackageRate.svelte'
  import RateList from './RateList.svelte'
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

  const newRate = (): Rates['specials'][number] => ({
    ...{ name: '', weekdays: [1, 2, 3, 4, 5], fromMinute: 18 * 60, toMinute: 0 },
    ...{ gameCents: null, hourCents: null },
  })
  const newPackage = (): Rates['packages'][number] => ({
    ...{ name: '', weekdays: [0, 1, 2, 3, 4, 5, 6], fromMinute: 0, toMinute: 0 },
    ...{ per: 'person', priceCents: NaN, games: null, minutes: null, shoes: 1, items: [] },
  })
  const newItem = (): Rates['extras'][number] => {
    const { department = 'Shop', taxPercent = null } = draft.extras.at(-1) ?? {}
    return { label: '', unitCents: NaN, department, taxPercent }
  }

  /** What other panels set is taken as it is now: their save may have been on its way when this one opened. */
  function onsave() {
    const { hasRoll, receiptPrinter, discountLimitPercent, refundLimitCents } = till.rates ?? blank
    return call('billing.saveRates', {
      ...draft,
      ...{ hasRoll, receiptPrinter, discountLimitPercent, refundLimitCents },
      taxPercent: draft.taxPercent ?? 0,
    })
  }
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
    {#if draft.shoeCents !== null}<Check
        label="Start each bill with shoes for everyone"
        bind:checked={draft.hasShoesByDefault}
      />{/if}
  </div>

  <RateList
    heading="Rates for parts of the week"
    text="One may run on past midnight. Where two overlap, the higher in this list wins."
    add="Add a rate"
    blank={newRate}
    bind:rows={draft.specials}
  >
    {#snippet row(rate, index, onremove)}
      <SpecialRate
        {currency}
        {onremove}
        bind:rate={() => rate, (changed) => (draft.specials[index] = changed)}
        onraise={index > 0
          ? () => draft.specials.splice(index - 1, 0, ...draft.specials.splice(index, 1))
          : undefined}
      />
    {/snippet}
  </RateList>

  <RateList
    heading="Items"
    text="Name, price, department and tax. Each is a button at the till. Tax of 0 is none."
    add="Add an item"
    blank={newItem}
    bind:rows={draft.extras}
  >
    {#snippet row(item, index, remove)}
      <div class="item">
        <input
          aria-label="Item {index + 1}"
          required
          maxlength="40"
          placeholder="Socks"
          bind:value={item.label}
        />
        <MoneyInput
          {currency}
          aria-label="Price of item {index + 1}"
          placeholder="Price"
          required
          bind:cents={item.unitCents}
        />
        <DepartmentInput aria-label="Department of item {index + 1}" required bind:value={item.department} />
        <input
          type="number"
          aria-label="Tax on item {index + 1}, percent"
          placeholder="Usual tax"
          min="0"
          max="100"
          step="0.001"
          bind:value={item.taxPercent}
        />
        <Button variant="quiet" icon={Trash} label="Remove item {index + 1}" onclick={remove} />
      </div>
    {/snippet}
  </RateList>

  <RateList
    heading="Price groups"
    text="A game’s price for juniors, seniors or anyone else. A cheaper rate still applies to them."
    add="Add a group"
    blank={() => ({ name: '', gameCents: NaN })}
    bind:rows={draft.groups}
  >
    {#snippet row(group, index, remove)}
      <div class="item">
        <input
          aria-label="Group {index + 1}"
          required
          maxlength="40"
          placeholder="Junior"
          bind:value={group.name}
        />
        <MoneyInput
          {currency}
          aria-label="Game for group {index + 1}"
          placeholder="Price"
          required
          bind:cents={group.gameCents}
        />
        <Button variant="quiet" icon={Trash} label="Remove group {index + 1}" onclick={remove} />
      </div>
    {/snippet}
  </RateList>

  <RateList
    heading="Packages"
    text="Chosen at opening or booking. Anything more is charged at the usual price."
    add="Add a package"
    blank={newPackage}
    bind:rows={draft.packages}
  >
    {#snippet row(offer, index, onremove)}
      <PackageRate
        {currency}
        {onremove}
        labels={draft.extras.map(({ label }) => label.trim()).filter(Boolean)}
        bind:offer={() => offer, (changed) => (draft.packages[index] = changed)}
      />
    {/snippet}
  </RateList>

  <p class="muted last">
    Once there are rates, receipts are set under Printing, and an attendant’s limits under Accounts.
  </p>
</Form>

<style>
  .tax {
    align-items: end;
    gap: var(--space-5);
    margin-bottom: var(--space-2);
  }
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7rem 9rem 7rem auto;
    gap: var(--space-2);
  }
  .last {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--text-xs);
  }
</style>
