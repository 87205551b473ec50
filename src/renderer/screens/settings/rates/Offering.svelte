<!-- @component The frame of something that holds for part of the week: its fields, its days and its hours. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import type { Snippet } from 'svelte'
  import { addDays, dayText, weekdayNumber } from '../../../../shared/time'
  import Button from '../../../ui/Button.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import TimeInput from '../../../ui/forms/TimeInput.svelte'

  interface Props {
    what: 'rate' | 'package'
    example: string
    value: { name: string; weekdays: number[]; fromMinute: number; toMinute: number }
    onremove: () => void
    /** Two fields, beside the name and the hours. */
    prices: Snippet
    actions?: Snippet
    children?: Snippet
  }

  let { what, example, value = $bindable(), onremove, prices, actions, children }: Props = $props()

  // 1 January 2024 was a Monday.
  const week = Array.from({ length: 7 }, (_, index) => addDays('2024-01-01', index))
</script>

<fieldset aria-label={value.name || `New ${what}`}>
  <div class="fields">
    <Field label="Name">
      <input required maxlength="40" placeholder={example} bind:value={value.name} />
    </Field>
    <Field label="From"><TimeInput bind:minute={value.fromMinute} /></Field>
    <Field label="Until"><TimeInput bind:minute={value.toMinute} /></Field>
    {@render prices()}
  </div>
  {@render children?.()}
  <div class="row">
    {#each week as date (date)}
      <label class="row">
        <input type="checkbox" value={weekdayNumber(date)} bind:group={value.weekdays} />
        {dayText(date, { weekday: 'short' })}
      </label>
    {/each}
    <span class="grow"></span>
    {@render actions?.()}
    <Button variant="quiet" icon={Trash} label="Remove this {what}" onclick={onremove} />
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
