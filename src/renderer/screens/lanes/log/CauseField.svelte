<script lang="ts">
  import { causeIds, causes, type Cause } from '../../../../shared/stop-causes'
  import Field from '../../../ui/forms/Field.svelte'

  let { value = $bindable() }: { value: Cause } = $props()
</script>

<Field label="Cause">
  <select bind:value>
    {#each causeIds as id (id)}<option value={id}>{causes[id]}</option>{/each}
  </select>
</Field>
