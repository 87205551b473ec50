<!-- @component A date that is reported only once it is whole, and is never overwritten while it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte'

  let { value, onchange }: { value: string | undefined; onchange: (date: string | undefined) => void } =
    $props()
</script>

<input
  type="date"
  min="1900-01-01"
  max="2199-12-31"
  onchange={({ currentTarget: { value, validity } }) => onchange((validity.valid && value) || undefined)}
  {@attach (input) => void (input.value ||= untrack(() => value) ?? '')}
/>
