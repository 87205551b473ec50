<!-- @component One team's half of a recap. `blank` leaves the scores to be pencilled in. -->
<script lang="ts">
  import type { Column, Row, Rules, SideResult } from '../../../../main/features/leagues'
  import { boxMark, byHandNotes, points } from '../league-text'
  import Figures from './Figures.svelte'
  import Worked from './Worked.svelte'

  interface Props {
    side: SideResult
    rules: Rules
    blank?: boolean
    onworking?: (memberId: number) => void
  }

  let { side, rules, blank = false, onworking }: Props = $props()

  const { handicapped } = $derived(rules)
  const hasBowlerPoints = $derived(rules.bowlerGamePoints + rules.bowlerSeriesPoints > 0)
  const isBegun = $derived(!blank && side.columns.some((column) => column.isBegun))
  const isDecided = $derived(!blank && side.isDecided)
  const isBaker = (game: number): boolean => rules.bakerGames.includes(game + 1)
  /** A blank recap has whatever was bowled before the night. */
  const showsScores = (row: Row): boolean => !blank || row.isPreBowled || !side.isDecided
  const hasEveryHandicap = $derived(!side.forfeit && side.rows.every(({ handicap }) => handicap !== null))
  const namesWide = $derived(handicapped ? 3 : 2)
  const extraCount = $derived(Number(handicapped) + Number(hasBowlerPoints))

  const hasSeries = (row: Row): boolean =>
    row.boxes.some(({ kind }) =>
      kind === 'bowled' ? showsScores(row) : isBegun && kind !== 'pending' && kind !== 'out',
    )
  const isForfeited = (column: Column): boolean => side.forfeitedGames.includes(side.columns.indexOf(column))
  const onceBegun = (column: Column, value: number): number | '' => (isBegun && column.isBegun ? value : '')

  /** Before the first score it is what the team will get, for the captain to add on. */
  function handicapIn(column: Column): number | '' {
    if (isBegun || !hasEveryHandicap) return onceBegun(column, column.handicap)
    const games = side.columns.slice(0, -1)
    return games.includes(column) ? column.handicap : games.reduce((all, game) => all + game.handicap, 0)
  }
</script>

{#snippet totals(label: string, figure: (column: Column) => string | number | null, strong = false)}
  <tr>
    <th scope="row" colspan={namesWide} class={['words', { strong }]}>{label}</th>
    {#each side.columns as column, index (index)}<td class={{ strong }}>{figure(column)}</td>{/each}
  </tr>
{/snippet}

<Figures label="{side.team.name} recap" ruled>
  <thead>
    <tr>
      <th scope="col" class="words">Bowler</th>
      <th scope="col" class="narrow">Avg</th>
      {#if handicapped}<th scope="col" class="narrow">Hcp</th>{/if}
      {#each { length: rules.games }, game (game)}
        <th scope="col" style:width="{rules.games > 3 ? 7.5 : 9.5}%">
          {rules.games > 3 ? '' : 'Game'}
          {game + 1}
        </th>
      {/each}
      <th scope="col" class="wide">Series</th>
      {#if handicapped}<th scope="col" class="wide">With hcp</th>{/if}
      {#if hasBowlerPoints}<th scope="col" class="narrow">Points</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each side.rows as row, index (index)}
      {const { averageOfId, position } = $derived(row)}
      {const onclick = $derived(onworking && averageOfId !== null ? () => onworking(averageOfId) : undefined)}
      <tr>
        <th scope="row" class="words">
          <b>{row.name}</b>
          {#if row.isSubstitute}<small>sub{row.forName ? ` for ${row.forName}` : ''}</small>{/if}
          {#if row.isPreBowled}<small>bowled ahead</small>{/if}
          {#if row.countsAsVacancy}<small>counts as {rules.vacancyScore}</small>{/if}
        </th>
        <td><Worked what="{row.name}, average" value={row.average} {onclick} /></td>
        {#if handicapped}<td>
            <Worked what="{row.name}, handicap" value={row.handicap} {onclick} />{row.handicapByHand
              ? '*'
              : ''}
          </td>{/if}
        {#each row.boxes as { kind, pins, isCorrected }, game (game)}
          <td class="score">
            {#if kind === 'vacant' || kind === 'absent' || (showsScores(row) && kind !== 'pending' && kind !== 'out')}
              {pins}<small>{boxMark({ kind, isCorrected })}</small>
            {:else if kind === 'out'}–{/if}
          </td>
        {/each}
        <td class="score strong">{hasSeries(row) ? row.series : ''}</td>
        {#if handicapped}<td>{hasSeries(row) ? row.seriesWithHandicap : ''}</td>{/if}
        {#if hasBowlerPoints}
          <td>
            {isDecided && side.rows[index - 1]?.position !== position
              ? points(side.positionPoints[position - 1] ?? 0)
              : ''}
          </td>
        {/if}
      </tr>
    {/each}
    {#if rules.bakerGames.length > 0}
      <tr>
        <th scope="row" colspan={namesWide} class="words"><b>Baker</b></th>
        {#each { length: rules.games }, game (game)}
          {const play = $derived(side.bakerPlays[game])}
          <td class="score">
            {#if !isBaker(game)}–{:else if play && play.kind !== 'pending' && !blank}
              {play.pins}<small>{boxMark(play)}</small>
            {/if}
          </td>
        {/each}
        {#each { length: 1 + extraCount }, index (index)}<td></td>{/each}
      </tr>
    {/if}
    {#if blank}
      <tr>
        <th scope="row" class="words"><small>Substitute</small></th>
        {#each { length: namesWide + rules.games + extraCount }, index (index)}<td></td>{/each}
      </tr>
    {/if}
  </tbody>
  <tfoot>
    {#if handicapped}
      {@render totals('Scratch', (column) => onceBegun(column, column.scratch))}
      {@render totals('Handicap', handicapIn)}
    {/if}
    {@render totals(
      'Total',
      (column) => (isForfeited(column) ? 'forfeit' : onceBegun(column, column.total)),
      true,
    )}
    {#if side.columns.some(({ target }) => target !== null)}
      {@render totals('Needed to earn the point', ({ target }) => (hasEveryHandicap ? target : ''))}
    {/if}
    {@render totals('Points', ({ won }) => (blank || won === null ? '' : points(won)), true)}
  </tfoot>
</Figures>
{#each byHandNotes(side) as note (note)}<p class="by-hand">* {note}</p>{/each}

<style>
  .by-hand {
    font-size: 0.8em;
    overflow-wrap: anywhere;
  }
  .narrow {
    width: 6.5%;
  }
  .wide {
    width: 9%;
  }
  b {
    font-weight: 600;
  }
  .score {
    font-size: 1.12em;
    --row: 0;
  }
  /* The mark hangs beside its score, so that a column of figures stays in line. */
  .score small {
    display: inline-block;
    width: 0;
    text-indent: 0.15em;
  }
  tfoot {
    border-top: 2px solid var(--line);
    --row: var(--total-row, 1.8em);
  }
</style>
