<!-- @component An amount and how it was paid. No method is chosen for the attendant, so none is wrong by default. -->
<script lang="ts">
  import type { Method } from '../../../main/features/ledger'
  import Choice from '../../ui/forms/Choice.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { keyName } from '../../ui/input/keys'
  import Key from '../../ui/Key.svelte'
  import { methodNames } from './bill-text'
  import MoneyInput from './MoneyInput.svelte'

  interface Props {
    label: string
    placeholder?: string
    cents: number | null
    method: Method | null
  }

  let { label, placeholder, cents = $bindable(), method = $bindable() }: Props = $props()

  const methodKeys: Readonly<Record<string, Method>> = { C: 'cash', D: 'card', O: 'other' }

  function onkeydowncapture(event: KeyboardEvent): void {
    const chosen = methodKeys[keyName(event)]
    if (!chosen) return
    event.preventDefault()
    method = chosen
  }
</script>

<div class="columns" {onkeydowncapture}>
  <Field {label}><MoneyInput data-autofocus {placeholder} bind:cents /></Field>
  <div>
    <Choice
      label="Method"
      options={Object.values(methodKeys).map((each) => [each, methodNames[each]] as const)}
      bind:value={method}
    />
    <p aria-hidden="true">
      {#each Object.keys(methodKeys) as key (key)}<Key {key} />{/each}
    </p>
  </div>
</div>

<style>
  .columns {
    grid-template-columns: 2fr 3fr;
  }
  p {
    display: flex;
    justify-content: space-around;
    margin-top: var(--space-1);
  }
</style>
