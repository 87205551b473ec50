<!-- @component One row of the rates for parts of the week. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Rates } from '../../../../main/features/billing'
  import type { Currency } from '../../../../shared/money'
  import { addDays, dayText, weekdayNumber } from '../../../../shared/time'
  import MoneyInput from '../../../parts/billing/MoneyInput.svelte'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import TimeInput from '../../../ui/forms/TimeInput.svelte'

  interface Props {
    rate: Rates['specials'][number]
    currency: Currency
    onraise?: () => void
    onremove: () => void
  }

  let { rate = $bindable(), currency, onraise, onremove }: Props = $props()

  // 1 January 2024 was a Monday.
  const week = Array.from({ length: 7 }, (_, index) => addDays('2024-01-01', index))
</script>

<fieldset aria-label={rate.name || 'New rate'}>
  <div class="fields">
    <Field label="Name"><input required maxlength="40" placeholder="Evening" bind:value={rate.name} /></Field>
    <Field label="From"><TimeInput bind:minute={rate.fromMinute} /></Field>
    <Field label="Until"><TimeInput bind:minute={rate.toMinute} /></Field>
    <Field label="A game"><MoneyInput {currency} placeholder="Standard" bind:cents={rate.gameCents} /></Field>
    <Field label="An hour">
      <MoneyInput {currency} placeholder="Standard" bind:cents={rate.hourCents} />
    </Field>
  </div>
  <div class="row">
    {#each week as date (date)}
      <label class="row">
        <input type="checkbox" value={weekdayNumber(date)} bind:group={rate.weekdays} />
        {dayText(date, { weekday: 'short' })}
      </label>
    {/each}
    <span class="grow"></span>
    <Button variant="quiet" icon={ArrowUp} label="Move up" disabled={!onraise} onclick={onraise} />
    <Button variant="quiet" icon={Trash} label="Remove this rate" onclick={onremove} />
  </div>
</fieldset>

<style>
  fieldset {
    padding: var(--space-2) var(--space-3) var(--space-1);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem 8rem 6.5rem 6.5rem;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
  }
  label {
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-2) 0;
  }
</style>
