<!-- @component Offers the usual departments and the house's own, and takes a new one. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { till } from './till.svelte'

  let { value = $bindable(), ...rest }: HTMLInputAttributes & { value: string } = $props()

  const id = $props.id()
  const usual = ['Bowling', 'Shoes', 'Food', 'Drink', 'Shop']
  const departments = $derived(
    new Set([...usual, ...(till.rates?.extras ?? []).map((item) => item.department)]),
  )
</script>

<input maxlength="40" list={id} bind:value {...rest} />
<datalist {id}>
  {#each departments as department (department)}<option value={department}></option>{/each}
</datalist>
