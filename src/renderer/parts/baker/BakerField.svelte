<!-- @component Whether bowlers share lines, and how many to a team. `teamSize` is null when they do not. -->
<script lang="ts">
  import Check from '../../ui/forms/Check.svelte'

  let { people, teamSize = $bindable() }: { people: number; teamSize: number | null } = $props()

  const sizes = [2, 3, 4, 5]
  const likelySize = $derived(sizes.findLast((size) => people % size === 0) ?? 5)
</script>

{#if people > 1 || teamSize !== null}
  <Check
    label="Baker"
    bind:checked={() => teamSize !== null, (isOn) => (teamSize = isOn ? likelySize : null)}
  />
{/if}
{#if teamSize !== null}
  <select aria-label="Size of a Baker team" bind:value={teamSize}>
    {#each sizes as size (size)}<option value={size}>Teams of {size}</option>{/each}
  </select>
{/if}

<style>
  select {
    width: auto;
  }
</style>
