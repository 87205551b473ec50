<!-- @component A week's matches, one to a line. A total that took a point is bold. -->
<script lang="ts">
  import type { MatchResult, SideResult } from '../../../../main/features/leagues'
  import { pairOf, points } from '../wording'
  import Figures from './Figures.svelte'

  let { matches, games }: { matches: readonly MatchResult[]; games: number } = $props()
</script>

{#snippet result(side: SideResult | undefined)}
  <td class="words team">{side?.team.name ?? 'Bye'}</td>
  {#if !side || side.forfeit}
    <td colspan={games + 1}>{side && 'forfeit'}</td>
  {:else}
    {#each side.columns as { isBegun, total, won }, index (index)}
      <td class={{ strong: won }}>{isBegun ? total : ''}</td>
    {/each}
  {/if}
  <td class="strong">{side?.columns.some(({ won }) => won !== null) ? points(side.won) : ''}</td>
{/snippet}

<Figures label="Results">
  <thead>
    <tr>
      <th scope="col" class="lanes">Lanes</th>
      {#each [0, 1] as side (side)}
        <th scope="col" class="words team">Team</th>
        {#each { length: games }, game (game)}<th scope="col">{game + 1}</th>{/each}
        <th scope="col">Series</th>
        <th scope="col">Won</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each matches as { id, lane, sides } (id)}
      <tr>
        <th scope="row" class="lanes">{pairOf(lane)}</th>
        {@render result(sides[0])}
        {@render result(sides[1])}
      </tr>
    {/each}
  </tbody>
</Figures>

<style>
  tr .lanes.lanes {
    width: 3.5em;
    text-align: center;
  }
  tr .team.team {
    min-width: 6em;
    padding-left: 0.9em;
  }
</style>
