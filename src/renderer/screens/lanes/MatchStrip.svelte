<!-- @component A match as it stands, in one line under its score sheet. -->
<script lang="ts">
  import type { Tile } from '../../../main/features/floor'
  import { shortNames } from '../../../shared/short-names'
  import { call, live } from '../../client.svelte'
  import CardDialog from '../../parts/leagues/card/CardDialog.svelte'
  import { pointsWithUnit } from '../../parts/leagues/league-text'
  import { onSelectedLane } from './commands'

  let { tile }: { tile: Tile } = $props()

  // Every ball brings a new tile, and so asks again.
  const standing = live(() => call('leagues.onLane', { lane: tile.lane }))
  let cardId = $state<number | null>(null)
</script>

<div class="strip" role="group" aria-label="League match">
  {#if standing.value}
    {const { match, game, attendance, uncounted } = $derived(standing.value)}
    {#each match.sides as { team, forfeit, columns, won, rows } (team.id)}
      <!-- The total to reach is not known until every bowler has a handicap. -->
      {const hasTarget = $derived(rows.every(({ handicap }) => handicap !== null))}
      {const own = $derived(attendance.filter(({ teamId }) => teamId === team.id))}
      {const { total, target } = $derived(columns[game] ?? { total: 0, target: null })}
      {const soFar = $derived(columns.slice(0, game + 1).reduce((all, column) => all + column.total, 0))}
      <div class="team" role="group" aria-label={team.name}>
        <b class={['name clip', { crowded: own.length > 2 }]}>{team.name}</b>
        {#if forfeit}
          <span class="muted">forfeit</span>
        {:else}
          <span title="This game, with handicap">
            <b>{total}</b>{target === null || !hasTarget ? '' : ` of ${target}`}
          </span>
          {#if game > 0 && own.length < 3}<span class="muted">series {soFar}</span>{/if}
          {#if game > 0 || own.length < 5}
            <span class="points">{pointsWithUnit(won)}</span>
          {/if}
        {/if}
        {#if own.length > 0}<span class="muted ask">Absent?</span>{/if}
        {#each own as { lineId, name, isAbsent }, index (lineId)}
          <button
            class="chip clip"
            aria-label="{name} is absent"
            aria-pressed={isAbsent}
            title={isAbsent ? `Bring ${name} in` : `Mark ${name} absent`}
            onclick={() => onSelectedLane(() => call('leagues.markAbsent', { lineId, isAbsent: !isAbsent }))}
          >
            {isAbsent ? '✓ ' : ''}{shortNames(
              own.map((each) => each.name),
              9,
            )[index]}
          </button>
        {/each}
      </div>
    {/each}
    {#if uncounted.length > 0}
      <span class="uncounted clip" title="Only those on the card count for a team">
        Not on the card: {uncounted.join(', ')}
      </span>
    {/if}
    <button class="chip open" onclick={() => (cardId = match.id)}>Card</button>
  {/if}
</div>
{#if cardId !== null}<CardDialog matchId={cardId} onclose={() => (cardId = null)} />{/if}

<style>
  .strip,
  .team {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
  .strip {
    flex: none;
    gap: var(--space-2);
    height: 1.5rem;
    font-size: var(--text-sm);
  }
  .team {
    flex: 1 1 auto;
    gap: 0.3125rem;
    min-width: 0;
  }
  .team + .team {
    padding-left: var(--space-2);
    border-left: 1px solid var(--line-strong);
  }
  .name {
    min-width: 2.5rem;
  }
  .crowded {
    flex: none;
    max-width: 4.5rem;
  }
  .points {
    color: var(--league);
    font-weight: 700;
  }
  .uncounted {
    max-width: 12rem;
    color: var(--warning);
    font-weight: 600;
  }
  .ask {
    margin-left: auto;
    font-size: var(--text-xs);
  }
  .chip {
    min-width: 1.75rem;
    height: 1.5rem;
    padding: 0 0.25rem;
    border: 1px solid var(--line);
    border-radius: 0.375rem;
    font-size: var(--text-xs);
  }
  .chip:hover {
    border-color: var(--line-strong);
  }
  .chip[aria-pressed='true'] {
    border-color: var(--warning);
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 600;
  }
  .open {
    flex: none;
    padding-inline: var(--space-2);
    font-weight: 600;
  }
</style>
