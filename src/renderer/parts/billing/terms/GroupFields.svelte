<!-- @component A price group for each bowler. -->
<script lang="ts">
  import type { Rates } from '../../../../main/features/billing'

  interface Props {
    groups: Rates['groups']
    bowlers: readonly { name: string; group: string | null }[]
    onchoose: (index: number, group: string | null) => void
  }

  let { groups, bowlers, onchoose }: Props = $props()
</script>

<fieldset>
  <legend>Price groups</legend>
  <div>
    {#each bowlers as { name, group }, index (index)}
      <label class="row">
        <select
          aria-label="Price group of {name}"
          value={group ?? ''}
          onchange={({ currentTarget }) => onchoose(index, currentTarget.value || null)}
        >
          <option value="">Standard</option>
          {#each groups as { name } (name)}<option value={name}>{name}</option>{/each}
        </select>
        <span class="clip grow" title={name}>{name}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
    gap: var(--space-1) var(--space-3);
  }
  select {
    flex: none;
    width: 6.75rem;
  }
</style>
