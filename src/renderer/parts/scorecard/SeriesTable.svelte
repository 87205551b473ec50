<script lang="ts">
  import type { SeriesView } from '../../../main/features/lanes'

  interface Props {
    label: string
    series: readonly SeriesView[]
    /** The whole table, when `series` is one part of it. Columns and places come from this. */
    whole?: readonly SeriesView[]
    ranked?: boolean
  }

  let { label, series, whole = series, ranked = false }: Props = $props()

  const withHandicap = ({ total, handicap }: SeriesView): number => total + handicap
  const gameCount = $derived(Math.max(0, ...whole.map(({ games }) => games.length)))
  /** One game's total is its own series and average, so it is given once. */
  const isSeries = $derived(gameCount > 1)
  // Past eight games their columns would crowd out the names.
  const games = $derived(
    gameCount > 8 || !isSeries ? [] : Array.from({ length: gameCount }, (_, index) => index),
  )
  const hasHandicap = $derived(whole.some(({ handicap }) => handicap !== 0))
  const hasBalls = $derived(whole.some(({ strikes }) => strikes !== null))
  const placeOf = (bowler: SeriesView): number =>
    whole.findIndex((each) => withHandicap(each) === withHandicap(bowler)) + 1
</script>

<table class="list" aria-label={label}>
  <thead>
    <tr>
      {#if ranked}<th class="place">Place</th>{/if}
      <th class={['name', { wide: games.length < 3 }]}>Bowler</th>
      {#each games as game (game)}<th class="number">{games.length > 4 ? '' : 'Game '}{game + 1}</th>{/each}
      <th class="number">{isSeries ? 'Series' : 'Score'}</th>
      {#if hasHandicap}<th class="number">Handicap</th><th class="number">Total</th>{/if}
      {#if isSeries}<th class="number">Average</th>{/if}
      {#if hasBalls}<th class="number">Strikes</th><th class="number">Spares</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each series as bowler (bowler.bowlerNo)}
      <tr>
        {#if ranked}<td>{placeOf(bowler)}</td>{/if}
        <th scope="row">{bowler.name}</th>
        {#each games as index (index)}
          {const game = $derived(bowler.games[index])}
          <td class="number">{game ? (game.complete ? game.total : `(${game.total})`) : '–'}</td>
        {/each}
        <td class="number">
          <b>{isSeries || bowler.average !== null ? bowler.total : `(${bowler.total})`}</b>
        </td>
        {#if hasHandicap}<td class="number">{bowler.handicap}</td><td class="number">
            <b>{withHandicap(bowler)}</b>
          </td>{/if}
        {#if isSeries}<td class="number">{bowler.average ?? '–'}</td>{/if}
        {#if hasBalls}<td class="number">{bowler.strikes ?? '–'}</td><td class="number">
            {bowler.spares ?? '–'}
          </td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }
  .place {
    width: 3.6em;
  }
  .name {
    width: 24%;
  }
  .wide {
    width: 34%;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
</style>
