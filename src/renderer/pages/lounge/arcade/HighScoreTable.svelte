<script lang="ts">
  import type { ArcadeView, HighScore, Speed } from '../../../../main/features/lounge'
  import { speedNames } from '../../../parts/lounge/arcade-text'
  import { bowlerColour } from '../../../parts/scorecard/rows'

  interface Props {
    speed: Speed
    scores: readonly HighScore[]
    /** Those who have just played, whose entries are picked out. */
    players?: ArcadeView['players']
  }

  let { speed, scores, players = [] }: Props = $props()
</script>

<section class="card stack">
  <h2>High scores <span class="muted">· {speedNames[speed]}</span></h2>
  <ol aria-label="High scores">
    {#each scores as { id, name, total }, index (id)}
      {const player = $derived(players.find(({ scoreId }) => scoreId === id))}
      <li class={['row', { fresh: player }]} style:background={player && bowlerColour(player.id)}>
        <span class="place">{index + 1}</span><span class="grow clip">{name}</span>
        {#if player}<small>new</small>{/if}<strong>{total}</strong>
      </li>
    {/each}
    {#each { length: 10 - scores.length }, index (index)}
      <li class="row muted" aria-hidden="true"><span class="place">{scores.length + index + 1}</span>–</li>
    {/each}
  </ol>
</section>

<style>
  ol {
    display: grid;
    flex: 1;
    grid-template: repeat(10, 1fr) / minmax(0, 1fr);
    gap: 0.1875rem;
  }
  li {
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    font-weight: 600;
  }
  li:nth-child(odd) {
    background: var(--sunken);
  }
  .place {
    width: 1.5em;
  }
  strong {
    font-size: 1.375rem;
  }
  .fresh {
    color: var(--page);
  }
</style>
