<script lang="ts">
  import { untrack } from 'svelte'
  import type { MoneyView } from '../../../../main/features/leagues'
  import { call } from '../../../client.svelte'
  import MoneyInput from '../../../parts/billing/MoneyInput.svelte'
  import { money } from '../../../parts/billing/till.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Check from '../../../ui/forms/Check.svelte'
  import Field from '../../../ui/forms/Field.svelte'

  let { view, weekId: shownId, onclose }: { view: MoneyView; weekId: number; onclose: () => void } = $props()

  const parts = [
    ['lineageCents', 'Lineage'],
    ['prizeCents', 'Prize fund'],
    ['expensesCents', 'Expenses'],
  ] as const
  const now = untrack(() => view.weeks.find(({ id }) => id === shownId)?.fee)

  let weekId = $state(untrack(() => shownId))
  let isAlone = $state(false)
  const typed = $state({
    lineageCents: now?.lineageCents || null,
    prizeCents: now?.prizeCents || null,
    expensesCents: now?.expensesCents || null,
  })
  const fee = $derived({
    lineageCents: typed.lineageCents ?? 0,
    prizeCents: typed.prizeCents ?? 0,
    expensesCents: typed.expensesCents ?? 0,
  })
  const total = $derived(fee.lineageCents + fee.prizeCents + fee.expensesCents)
</script>

<Dialog
  title="The weekly fee"
  accept="Save"
  widthRem={32}
  onaccept={() => call('leagues.setFee', { ...fee, weekId, withLaterWeeks: !isAlone })}
  {onclose}
>
  <div class="columns">
    {#each parts as [part, label] (part)}<Field {label}><MoneyInput bind:cents={typed[part]} /></Field>{/each}
  </div>
  <Field label="From">
    <select bind:value={weekId}>
      {#each view.weeks as { id, number } (id)}<option value={id}>Week {number}</option>{/each}
    </select>
  </Field>
  <Check label="That week alone" bind:checked={isAlone} />
  <p class="muted">
    Each place in a team owes {money(total || 0)} a week, absent or not. A substitute’s fee pays the place.
  </p>
</Dialog>
