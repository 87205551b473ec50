<script lang="ts">
  import type { FormatId } from '../../../main/scoring'
  import { centre } from '../../centre.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let {
    label = 'Format',
    value = $bindable(),
    among,
  }: { label?: string; value: FormatId; among?: readonly FormatId[] } = $props()

  const isOffered = (id: FormatId): boolean =>
    id === value || ((among?.includes(id) ?? true) && !centre.putAwayFormats.includes(id))
</script>

<Field {label}>
  <select bind:value>
    {#each centre.formats.filter(({ id }) => isOffered(id)) as { id, name } (id)}
      <option value={id}>{name}</option>
    {/each}
  </select>
</Field>
