<!-- @component An amount and how it was paid. No method is chosen for the attendant, so none is wrong by default. -->
<script lang="ts">
  import { flushSync } from 'svelte'
  import type { Method } from '../../../../main/features/ledger'
  import { plainMoney } from '../../../../shared/money'
  import Choice from '../../../ui/forms/Choice.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { keyName } from '../../../ui/input/keys'
  import Key from '../../../ui/Key.svelte'
  import { methodKeys, methodNames } from '../bill-text'
  import GiftCardField from './GiftCardField.svelte'
  import MoneyInput from '../MoneyInput.svelte'
  import { till } from '../till.svelte'

  interface Props {
    label: string
    placeholder?: string
    /** The amount is fixed, and only shown. */
    readonly?: boolean
    /** What is asked for, and what a gift card leaves of it. */
    dueCents?: number
    restCents?: number
    cents: number | null
    method: Method | null
    /** Null until the attendant asks for one. Leave it out where a gift card will not do. */
    giftCard?: string | null
  }

  let {
    label,
    placeholder,
    readonly,
    dueCents = 0,
    restCents = dueCents,
    cents = $bindable(),
    method = $bindable(),
    giftCard = $bindable(),
  }: Props = $props()

  let root: HTMLElement
  const shown = $derived.by(() => {
    if (typeof giftCard !== 'string' || dueCents <= 0) return { label, placeholder }
    return method
      ? { label: 'Received for the rest', placeholder: plainMoney(restCents, till.currency) }
      : { label: 'From the gift card', placeholder: 'All that it can' }
  })

  /** At once, since a scanner's keys follow straight on. */
  function askForCard(): void {
    flushSync(() => (giftCard ??= ''))
    root.querySelector<HTMLElement>('.gift input')?.focus()
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const key = keyName(event)
    if (key === 'G' && giftCard !== undefined) askForCard()
    else if (methodKeys[key]) method = methodKeys[key]
    else return
    event.preventDefault()
    // The dialog takes it for the change that it is, and drops its refusal.
    root.dispatchEvent(new Event('input', { bubbles: true }))
  }
</script>

<div bind:this={root}>
  <div class="columns" {onkeydowncapture}>
    <div>
      <Field label={shown.label}>
        <MoneyInput
          data-autofocus={giftCard !== '' || undefined}
          placeholder={shown.placeholder}
          {readonly}
          bind:cents
        />
      </Field>
      {#if giftCard === null}
        <button type="button" class="link row" tabindex="-1" onclick={askForCard}>
          Gift card <Key key="G" />
        </button>
      {/if}
    </div>
    <div>
      <Choice
        label={typeof giftCard === 'string' ? 'The rest by' : 'Method'}
        options={Object.values(methodKeys).map((each) => [each, methodNames[each]] as const)}
        bind:value={method}
      />
      <p aria-hidden="true">
        {#each Object.keys(methodKeys) as key (key)}<Key {key} />{/each}
      </p>
    </div>
  </div>
  {#if typeof giftCard === 'string'}
    <div class="gift"><GiftCardField {dueCents} bind:number={giftCard} /></div>
  {/if}
</div>

<style>
  .columns {
    grid-template-columns: 2fr 3fr;
    align-items: start;
  }
  p {
    display: flex;
    justify-content: space-around;
    margin-top: var(--space-1);
  }
  button {
    margin-top: var(--space-1);
    font-size: var(--text-sm);
  }
</style>
