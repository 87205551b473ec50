<script lang="ts">
  import { untrack } from 'svelte'
  import type { WeekView } from '../../../main/features/leagues'
  import { longDay } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call } from '../../client.svelte'
  import { navigation } from '../../navigation.svelte'
  import { floor } from '../../parts/floor/floor.svelte'
  import { pairOf } from '../../parts/leagues/league-text'
  import { leagueVersions } from '../../sheets/leagues/league-sheet'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import { counted } from '../../ui/counted'
  import Dialog from '../../ui/Dialog.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Choice from '../../ui/forms/Choice.svelte'

  let { view, onclose }: { view: WeekView; onclose: () => void } = $props()

  const { leagueId, week, today, matches } = untrack(() => view)
  const oddLanes = Array.from({ length: Math.floor(centre.laneCount / 2) }, (_, pair) => 2 * pair + 1)

  const isFree = (odd: number): boolean =>
    floor.tiles.slice(odd - 1, odd + 1).every(({ play, outage }) => !play && outage === null)

  let scoring = $state<'live' | 'paper'>('live')
  const pairs = $state(
    matches
      .filter(({ canStart }) => canStart.length > 0)
      .map(({ id, lane, sides, canStart }) => ({
        matchId: id,
        lane,
        teams: sides
          .filter(({ team }) => canStart.includes(team.id))
          .map(({ team }) => ({ ...team, starts: isFree(lane) })),
      })),
  )
  const starting = $derived(
    pairs
      .map(({ matchId, lane, teams }) => ({
        matchId,
        lane,
        teamIds: teams.filter(({ starts }) => starts).map(({ id }) => id),
      }))
      .filter(({ teamIds }) => teamIds.length > 0),
  )

  function moved(pair: (typeof pairs)[number]): void {
    if (pair.teams.every(({ starts }) => !starts))
      for (const team of pair.teams) team.starts = isFree(pair.lane)
  }

  async function onaccept() {
    const answer = await call('leagues.start', { weekId: week.id, scoring, pairs: starting })
    if (!answer.ok) return answer
    if (scoring === 'paper') {
      const started = call('leagues.week', { leagueId, weekId: week.id })
      preview.open(started.then((now) => (now.ok ? leagueVersions(now.value, 'blank') : [])))
    } else {
      await floor.select(starting[0]?.lane ?? floor.lane)
      navigation.go('lanes')
    }
    return answer
  }
</script>

<Dialog
  title="Start week {week.number}"
  accept="Start {counted(starting.length, 'pair')}"
  widthRem={48}
  {onaccept}
  {onclose}
>
  {#if week.day !== today}
    <p class="note">
      Week {week.number} is on {longDay(week.day)}.
      {week.day > today
        ? 'Tick only the teams that are bowling ahead.'
        : 'Its scores will count for that week.'}
    </p>
  {/if}
  <Choice
    label="Scores"
    bind:value={scoring}
    options={[
      ['live', 'Live, ball by ball'],
      ['paper', 'On paper recaps'],
    ]}
  />
  <ul>
    {#each pairs as pair (pair.matchId)}
      <li class="columns">
        <select
          aria-label="Lanes for {pair.teams[0]?.name}"
          bind:value={pair.lane}
          onchange={() => moved(pair)}
        >
          {#each oddLanes as lane (lane)}
            <option value={lane}>Lanes {pairOf(lane)}{isFree(lane) ? '' : ', not free'}</option>
          {/each}
        </select>
        {#each pair.teams as team (team.id)}<Check label={team.name} bind:checked={team.starts} />{/each}
        {#if pair.teams.length === 1}<span></span>{/if}
      </li>
    {/each}
  </ul>
  {#if pairs.some(({ lane }) => !isFree(lane))}
    <p class="note">A pair whose lanes are not free can take others, or start later.</p>
  {/if}
</Dialog>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
  .note {
    color: var(--warning);
    font-weight: 600;
  }
</style>
