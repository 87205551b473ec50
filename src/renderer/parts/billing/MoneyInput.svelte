<!-- @component A field for an amount. `cents` is null while it is blank, and NaN while it is no amount. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { parseMoney, plainMoney, type Currency } from '../../../shared/money'
  import { till } from './till.svelte'

  interface Props extends HTMLInputAttributes {
    cents: number | null
    currency?: Currency
  }

  let { cents = $bindable(), currency = till.currency, ...rest }: Props = $props()

  // What is being typed is left alone for as long as it means the amount.
  function show(input: HTMLInputElement): void {
    if (!Object.is(parseMoney(input.value, currency), cents))
      input.value = cents === null || Number.isNaN(cents) ? '' : plainMoney(cents, currency)
    const example = plainMoney(1250, currency)
    input.setCustomValidity(Number.isNaN(cents) ? `Type an amount, such as ${example}.` : '')
  }
</script>

<input
  inputmode="decimal"
  autocomplete="off"
  maxlength="14"
  oninput={({ currentTarget }) => (cents = parseMoney(currentTarget.value, currency))}
  {@attach show}
  {...rest}
/>

<style>
  input {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
