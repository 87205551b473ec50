<script lang="ts" generics="Value extends number | null">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import Field from '../../../ui/forms/Field.svelte'

  let {
    label,
    value = $bindable(),
    ...rest
  }: Omit<HTMLInputAttributes, 'value'> & { label: string; value: Value } = $props()
</script>

<!-- Any step is let through, so that a refusal is in the league's words rather than the browser's. -->
<Field {label}><input type="number" step="any" bind:value {...rest} /></Field>
