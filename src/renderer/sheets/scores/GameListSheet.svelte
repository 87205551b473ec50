<script lang="ts" module>
  import type { GameList } from '../../../main/features/history'
  import { counted } from '../../../shared/wording'
  import type { FormatNames } from '../../parts/history/history-text'

  export interface GameListSheet {
    readonly list: GameList
    readonly formats: FormatNames
    /** The filter and the order, in words. */
    readonly heading: string
    readonly figures: readonly string[]
  }
</script>

<script lang="ts">
  import { shortDay } from '../../../shared/time'
  import { formatName, timeOfDay } from '../../parts/history/history-text'
  import { inRuns } from '../../ui/fitting/paginate'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  let { data, paper }: { data: GameListSheet; paper: Paper } = $props()

  const { games, totals, hasMore } = $derived(data.list)
  /** Two runs fill a page, even below the figures. */
  const rowsInRun = 20
</script>

<Pages
  {paper}
  title="List of games"
  subtitle={data.heading}
  legend="( ) round a total: unfinished    ( ) round a ball: split"
  blocks={[null, ...inRuns(games, rowsInRun)]}
>
  {#snippet block(run, above)}
    {#if run}
      <table class={['list', { 'goes-on': above }]}>
        <colgroup>
          {#each ['day', 'time', 'narrow', 'sheet', null, 'frames', 'narrow'] as width, column (column)}<col
              class={width}
            />{/each}
        </colgroup>
        <thead hidden={Boolean(above)}>
          <tr>
            <th>Date</th>
            <th>Time</th>
            <th>Lane</th>
            <th>Sheet</th>
            <th>Bowler</th>
            <th>Frames</th>
            <th class="number">Total</th>
          </tr>
        </thead>
        <tbody>
          {#each run as game (game.id)}
            <tr>
              <td>{shortDay(game.businessDay)}</td>
              <td>{timeOfDay(game.minuteOfDay)}</td>
              <td>{game.lane}</td>
              <td>{game.visitId}</td>
              <th scope="row">
                {game.name}
                {#if game.format !== totals[0]?.format}<i>{formatName(data.formats, game.format)}</i>{/if}
              </th>
              <td class="marks">{game.marks}</td>
              <td class="number"><b>{game.state === 'complete' ? game.total : `(${game.total})`}</b></td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p>
        <b>{data.figures.join('. ')}.</b>
        {#if hasMore}This list has the first {counted(games.length, 'game')}.{/if}
      </p>
    {/if}
  {/snippet}
</Pages>

<style>
  table {
    --space-2: 1.5px 4px;
    --line: #999;
    font-size: 10.5px;
    table-layout: fixed;
    overflow-wrap: anywhere;
  }
  .goes-on {
    margin-top: calc(-1 * var(--space-4));
  }
  .day {
    width: 84px;
  }
  .time {
    width: 62px;
  }
  .narrow {
    width: 40px;
  }
  .sheet {
    width: 52px;
  }
  .frames {
    width: 256px;
  }
  .marks {
    word-spacing: 0.35em;
  }
  i {
    font-style: normal;
    font-weight: 400;
  }
</style>
