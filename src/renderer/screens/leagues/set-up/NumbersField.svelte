<!-- @component A few whole numbers, such as `11, 21`. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import Field from '../../../ui/forms/Field.svelte'

  let {
    label,
    placeholder,
    numbers = $bindable(),
  }: { label: string; placeholder: string; numbers: number[] } = $props()

  let text = $state(untrack(() => numbers.join(', ')))

  function type(typed: string): void {
    text = typed
    numbers = (typed.match(/\d+/g) ?? []).map(Number)
  }
</script>

<Field {label} problem={/[^\d\s,]/.test(text) && 'Type numbers, with commas between them.'}>
  <input {placeholder} bind:value={() => text, type} />
</Field>
