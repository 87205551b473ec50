<!-- @component Matches, with one team over the other. A total that took a point is bold. -->
<script lang="ts">
  import type { MatchResult } from '../../../../main/features/leagues'
  import { pairOf, points } from '../league-text'
  import Figures from './Figures.svelte'

  let { matches, games }: { matches: readonly MatchResult[]; games: number } = $props()
</script>

<Figures label="Results" fixed>
  <thead>
    <tr>
      <th scope="col" class="wide">Lanes</th>
      <th scope="col" class="words">Team</th>
      {#each { length: games }, game (game)}<th scope="col">{game + 1}</th>{/each}
      <th scope="col" class="wide">Series</th>
      <th scope="col">Won</th>
    </tr>
  </thead>
  {#each matches as { id, lane, sides } (id)}
    <tbody>
      {#each [sides[0], sides[1]] as side, index (index)}
        <tr>
          {#if index === 0}<th scope="rowgroup" rowspan="2">{pairOf(lane)}</th>{/if}
          <td class="words">{side?.team.name ?? 'Bye'}</td>
          {#if !side || side.forfeit}
            <td colspan={games + 1}>{side && 'forfeit'}</td>
          {:else}
            {#each side.columns as { isBegun, total, won }, column (column)}
              <td class={{ strong: won }}>{isBegun ? total : ''}</td>
            {/each}
          {/if}
          <td class="strong">{side?.columns.some(({ won }) => won !== null) ? points(side.won) : ''}</td>
        </tr>
      {/each}
    </tbody>
  {/each}
</Figures>

<style>
  thead th:not(.words) {
    width: 3.7em;
  }
  thead th.wide.wide {
    width: 4.9em;
  }
  tbody tr:first-child td {
    --hairline: 0;
  }
</style>
