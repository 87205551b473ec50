<script lang="ts">
  import type { HighList } from '../../../../main/features/leagues'
  import Figures from './Figures.svelte'

  let { highs }: { highs: readonly HighList[] } = $props()
</script>

<div>
  {#each highs as { title, holders } (title)}
    <Figures label={title}>
      <thead><tr><th scope="col" colspan="2" class="words">{title}</th></tr></thead>
      <tbody>
        {#each holders as { name, score }, index (index)}
          <tr><td class="words">{name}</td><td class="strong">{score}</td></tr>
        {/each}
      </tbody>
    </Figures>
  {/each}
</div>

<style>
  div {
    --hairline: 0;
    --row: 1.55em;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-items: start;
    gap: 0.5em 1.25em;
  }
</style>
