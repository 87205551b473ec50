<!-- @component What the attendant can change on a bill. Each change is saved as its field is left. -->
<script lang="ts">
  import type { Bill } from '../../../../main/features/billing'
  import { plainMoney } from '../../../../shared/money'
  import { call, live, type InputOf } from '../../../client.svelte'
  import Choice from '../../../ui/forms/Choice.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { readDiscount } from '../bill-text'
  import GroupFields from '../terms/GroupFields.svelte'
  import type { OpenBill } from './open-bill.svelte'
  import PackageField from '../terms/PackageField.svelte'

  interface Props {
    bill: Bill
    open: OpenBill
    /** A change is made. The next keys are for the payment, and this Enter must not take it. */
    ondone: () => void
  }

  let { bill, open, ondone }: Props = $props()

  const { visitId, rates, openedAtMs } = $derived(bill)
  const offered = live(() => call('billing.packages', { atMs: openedAtMs }))
  let reason = $state('')

  const edit = (patch: Omit<InputOf<'billing.edit'>, 'visitId'>, field?: string): void =>
    open.change(() => call('billing.edit', { visitId, ...patch, reason: reason.trim() || undefined }), field)

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    // What was refused is asked again as it stands, since a manager may be at hand now.
    if (event.target.validity.customError) event.target.dispatchEvent(new Event('change', { bubbles: true }))
    ondone()
  }
</script>

{#snippet count(label: string, field: 'games' | 'minutes' | 'shoes' | 'packageCount', placeholder?: string)}
  <Field {label} problem={open.problemIn(field)}>
    <input
      type="number"
      {placeholder}
      value={bill[field]}
      oninput={() => open.retyped.add(field)}
      onchange={({ currentTarget: { value } }) =>
        edit({ [field]: value === '' && field !== 'shoes' ? null : Number(value) }, field)}
    />
  </Field>
{/snippet}

<div class="stack" data-transient onkeydowncapture={onkeydown}>
  <div class="fields">
    {#if !bill.isOpen}
      <div class="whole">
        <Field label="Reason for a change">
          <input maxlength="80" placeholder="Optional" bind:value={reason} />
        </Field>
      </div>
    {/if}
    {#if rates.gameCents !== null && rates.hourCents !== null && !bill.package}
      <Choice
        label="Charged by the"
        options={[
          ['game', 'Game'],
          ['hour', 'Hour'],
        ]}
        bind:value={() => bill.basis, (basis) => edit({ basis })}
      />
    {/if}
    {#if bill.basis === 'game'}
      {@render count(
        bill.package ? 'Games in all' : 'Games charged',
        'games',
        `${bill.counted.games} counted`,
      )}
    {:else}
      {@render count('Minutes on each lane', 'minutes', 'As used')}
    {/if}
    {#if rates.shoeCents !== null}{@render count('Pairs of shoes', 'shoes')}{/if}
    <Field label="Discount" problem={open.problemIn('discount')}>
      <input
        placeholder="10% or {plainMoney(500, rates)}"
        value={bill.discountPercent
          ? `${bill.discountPercent}%`
          : bill.discountCents
            ? plainMoney(bill.discountCents, rates)
            : ''}
        oninput={() => open.retyped.add('discount')}
        onchange={({ currentTarget }) => edit(readDiscount(currentTarget.value, rates), 'discount')}
      />
    </Field>
    <PackageField
      offered={(offered.value ?? []).flatMap(({ name }) =>
        rates.packages.filter((each) => each.name === name),
      )}
      sold={bill.package}
      name={bill.package?.name ?? null}
      problem={open.problemIn('package')}
      onchoose={(chosen) => edit({ package: chosen?.name ?? null }, 'package')}
    />
    {#if bill.package}
      {@render count(
        bill.package.per === 'lane' ? 'Lanes on it' : 'People on it',
        'packageCount',
        `All ${bill.counted.packages}`,
      )}
    {/if}
  </div>
  {#if rates.groups.length > 0 && bill.basis === 'game'}
    <GroupFields
      groups={rates.groups}
      bowlers={bill.shares}
      onchoose={(index, name) => edit({ group: { bowlerNo: bill.shares[index]?.bowlerNo ?? 0, name } })}
    />
  {/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2) var(--space-3);
  }
  .whole {
    grid-column: 1 / -1;
  }
</style>
