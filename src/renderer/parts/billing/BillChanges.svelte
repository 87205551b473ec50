<!-- @component What the attendant can change on a bill. Each change is saved as its field is left. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { Bill } from '../../../main/features/billing'
  import { formatMoney, parseMoney, plainMoney } from '../../../shared/money'
  import { call, type Answer, type InputOf } from '../../client.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/forms/Choice.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import MoneyInput from './MoneyInput.svelte'

  interface Props {
    bill: Bill
    onchange: (work: () => Promise<Answer>) => void
    /** A change is made. The next keys are for the payment, and this Enter must not take it. */
    ondone: () => void
  }

  let { bill, onchange, ondone }: Props = $props()

  const { visitId, rates } = $derived(bill)
  const gamesCounted = $derived(
    bill.items.reduce((sum, item) => sum + (item.kind === 'games' ? item.quantity : 0), 0),
  )
  let label = $state('')
  let unitCents = $state<number | null>(null)

  const edit = (patch: Omit<InputOf<'billing.edit'>, 'visitId'>): void =>
    onchange(() => call('billing.edit', { visitId, ...patch }))

  const numberIn = ({ value }: HTMLInputElement): number | null => (value === '' ? null : Number(value))

  function setDiscount({ value }: HTMLInputElement): void {
    if (value.includes('%')) edit({ discountPercent: Number(value.replace('%', '')), discountCents: 0 })
    else edit({ discountPercent: 0, discountCents: parseMoney(value, rates) ?? 0 })
  }

  function addListed(extra: Bill['rates']['extras'][number]): void {
    onchange(() => call('billing.addCharge', { visitId, ...extra }))
    ondone()
  }

  function addTyped(): void {
    const charge = { visitId, label, unitCents: unitCents ?? NaN }
    onchange(async () => {
      const answer = await call('billing.addCharge', charge)
      if (answer.ok) [label, unitCents] = ['', null]
      return answer
    })
    ondone()
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    if (event.target.closest('.charge')) addTyped()
    else ondone()
  }
</script>

<div class="stack" {onkeydowncapture}>
  <div class="columns" data-transient>
    {#if rates.gameCents !== null && rates.hourCents !== null}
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
      <Field label="Games charged">
        <input
          type="number"
          placeholder="{gamesCounted} counted"
          value={bill.games}
          onchange={({ currentTarget }) => edit({ games: numberIn(currentTarget) })}
        />
      </Field>
    {:else}
      <Field label="Minutes on each lane">
        <input
          type="number"
          placeholder="As used"
          value={bill.minutes}
          onchange={({ currentTarget }) => edit({ minutes: numberIn(currentTarget) })}
        />
      </Field>
    {/if}
  </div>
  <div class="columns" data-transient>
    {#if rates.shoeCents !== null}
      <Field label="Pairs of shoes">
        <input
          type="number"
          value={bill.shoes}
          onchange={({ currentTarget }) => edit({ shoes: numberIn(currentTarget) ?? 0 })}
        />
      </Field>
    {/if}
    <Field label="Discount">
      <input
        placeholder="10% or {plainMoney(500, rates)}"
        value={bill.discountPercent
          ? `${bill.discountPercent}%`
          : bill.discountCents
            ? plainMoney(bill.discountCents, rates)
            : ''}
        onchange={({ currentTarget }) => setDiscount(currentTarget)}
      />
    </Field>
  </div>
  <div class="charge">
    <Field label="Other charge"><input maxlength="40" bind:value={label} /></Field>
    <Field label="Price"><MoneyInput currency={rates} bind:cents={unitCents} /></Field>
    <Button icon={Plus} label="Add the charge" onclick={addTyped} />
  </div>
  {#if rates.extras.length > 0}
    <div class="row extras">
      {#each rates.extras as extra, index (index)}
        <Button icon={Plus} onclick={() => addListed(extra)}>
          {extra.label}
          {formatMoney(extra.unitCents, rates)}
        </Button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .charge {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6rem auto;
    align-items: end;
    gap: var(--space-2);
  }
  .extras {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
