<script lang="ts">
  import type { FormatId } from '../../../main/scoring'
  import { centre } from '../../centre.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let {
    label = 'Format',
    value = $bindable(),
    among,
  }: { label?: string; value: FormatId; among?: readonly FormatId[] } = $props()
</script>

<Field {label}>
  <select bind:value>
    {#each centre.formats.filter(({ id }) => among?.includes(id) ?? true) as { id, name } (id)}
      <option value={id}>{name}</option>
    {/each}
  </select>
</Field>
