<script lang="ts">
  import Field from '../../../ui/forms/Field.svelte'

  let { value = $bindable() }: { value: number | null } = $props()
</script>

<Field label="Games"><input type="number" min="1" max="30" placeholder="Open-ended" bind:value /></Field>
