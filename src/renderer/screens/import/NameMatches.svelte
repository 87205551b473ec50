<script lang="ts">
  import { numberText } from '../../../shared/locale'
  import { counted } from '../../../shared/wording'
  import Button from '../../ui/Button.svelte'
  import { draft, type Preview } from './draft.svelte'

  let { matches }: { matches: Preview['matches'] } = $props()

  /** Where two regulars share the name, somebody has to choose. */
  function acceptSingleMatches(): void {
    for (const { name, regulars } of matches)
      if (regulars.length === 1) draft.regulars[name] = regulars[0]?.id ?? null
  }
</script>

<table class="list">
  <thead>
    <tr>
      <th>Name in the file</th>
      <th>New games</th>
      <th>Counts for</th>
      <td class="number"><Button onclick={acceptSingleMatches}>Match them all</Button></td>
    </tr>
  </thead>
  <tbody>
    {#each matches as { name, games, regulars } (name)}
      <tr>
        <th scope="row">{name}</th>
        <td>{numberText(games)}</td>
        <td colspan="2">
          <select
            aria-label="Who {name} is"
            bind:value={() => draft.regulars[name] ?? null, (id) => (draft.regulars[name] = id)}
          >
            <option value={null}>A guest</option>
            {#each regulars as regular (regular.id)}
              <option value={regular.id}>
                {regular.name}, a regular with {counted(regular.games, 'game')}
              </option>
            {/each}
          </select>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  select {
    width: 20rem;
  }
  table.list td {
    padding-block: var(--space-1);
  }
</style>
