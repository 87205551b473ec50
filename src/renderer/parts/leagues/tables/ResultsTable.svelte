<!-- @component Matches, with one team over the other. A total that took a point is bold, and one that is not decided trails off. -->
<script lang="ts">
  import type { MatchResult } from '../../../../main/features/leagues'
  import { shortDay } from '../../../../shared/time'
  import { pairOf, points } from '../league-text'
  import Figures from './Figures.svelte'

  let { matches, games, weekDay }: { matches: readonly MatchResult[]; games: number; weekDay: string } =
    $props()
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
  {#each matches as { id, lane, sides, day } (id)}
    <tbody>
      {#each [sides[0], sides[1]] as side, index (index)}
        <tr>
          {#if index === 0}<th scope="rowgroup" rowspan="2">{pairOf(lane)}</th>{/if}
          <td class="words">{side?.team.name ?? 'Bye'}</td>
          {#if !side || side.forfeit}
            <td colspan={games + 1}>{side && 'forfeit'}</td>
          {:else if day > weekDay && !side.isDecided}
            <td colspan={games + 1}>{index === 0 ? `moved to ${shortDay(day)}` : ''}</td>
          {:else}
            {#each side.columns as { isBegun, total, won }, column (column)}
              <td class={{ strong: won }}>
                {side.forfeitedGames.includes(column)
                  ? 'forfeit'
                  : isBegun
                    ? `${total}${won === null ? '…' : ''}`
                    : ''}
              </td>
            {/each}
          {/if}
          <td class="strong">{side?.isDecided ? points(side.won) : ''}{side?.pointsByHand ? '*' : ''}</td>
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
