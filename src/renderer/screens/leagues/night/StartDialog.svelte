<script lang="ts">
  import { untrack } from 'svelte'
  import type { MatchView, WeekView } from '../../../../main/features/leagues'
  import { longDay } from '../../../../shared/time'
  import { counted } from '../../../../shared/wording'
  import { centre } from '../../../centre.svelte'
  import { call } from '../../../client.svelte'
  import { navigation } from '../../../navigation.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { oddLanesOf, pairOf } from '../../../parts/leagues/league-text'
  import ReviewedDialog from '../../../parts/leagues/ReviewedDialog.svelte'
  import { leagueVersions } from '../../../sheets/leagues/league-sheet'
  import { preview } from '../../../sheets/preview/previewing.svelte'
  import Check from '../../../ui/forms/Check.svelte'
  import Choice from '../../../ui/forms/Choice.svelte'

  let { view, onclose }: { view: WeekView; onclose: () => void } = $props()

  const { leagueId, week, today, matches } = untrack(() => view)
  const oddLanes = oddLanesOf(centre.laneCount)

  const isFree = (odd: number): boolean =>
    floor.tiles.slice(odd - 1, odd + 1).every(({ play, outage }) => !play && outage === null)

  /** On its own day, or after it. Any other match would be bowled ahead. */
  const isDue = ({ day }: MatchView): boolean => day <= today
  const isTonight = (match: MatchView): boolean =>
    match.day === today || (isDue(match) && !matches.some(({ day }) => day === today))

  let scoring = $state<'live' | 'paper'>('live')
  const pairs = $state(
    matches
      .filter(({ canStart }) => canStart.length > 0)
      .map((match) => {
        // A team that comes late joins the pair on which the other has started.
        const joinedLane =
          match.onLane !== null && isDue(match) ? match.onLane - 1 + (match.onLane % 2) : null
        const lane = joinedLane ?? match.lane
        const teams = match.sides.filter(({ team }) => match.canStart.includes(team.id))
        return {
          matchId: match.id,
          lane,
          joinedLane,
          isAhead: !isDue(match),
          teams: teams.map(({ team, rows }) => ({
            ...team,
            starts: isTonight(match) && (joinedLane !== null || isFree(lane)),
            bowlers: rows.flatMap(({ memberId: id, name }) =>
              id && match.waitingIds.includes(id) ? { id, name, starts: false } : [],
            ),
          })),
        }
      }),
  )
  type Pair = (typeof pairs)[number]

  const isOpenTo = ({ joinedLane }: Pair, lane: number): boolean => lane === joinedLane || isFree(lane)

  const starting = $derived(
    pairs
      .map(({ matchId, lane, teams, isAhead }) => {
        const ticked = teams.filter(({ starts, bowlers }) =>
          isAhead ? bowlers.some((each) => each.starts) : starts,
        )
        const memberIds = teams.flatMap(({ bowlers }) =>
          bowlers.flatMap(({ id, starts }) => (starts ? id : [])),
        )
        return { matchId, lane, teamIds: ticked.map(({ id }) => id), ...(isAhead && { memberIds }) }
      })
      .filter(({ teamIds }) => teamIds.length > 0),
  )

  function moved(pair: Pair): void {
    if (pair.teams.every(({ starts }) => !starts))
      for (const team of pair.teams) team.starts = isOpenTo(pair, pair.lane)
  }

  /** Against a forfeit, or a team that is late, the odd lane may have nobody up. */
  function firstLaneInUse(): number {
    const [first] = starting
    const match = matches.find(({ id }) => id === first?.matchId)
    if (!first || !match) return floor.lane
    const isEvenAlone = isDue(match) && !first.teamIds.includes(match.sides[0]?.team.id ?? 0)
    return first.lane + Number(isEvenAlone)
  }

  async function goOn(firstLane: number): Promise<void> {
    if (scoring === 'paper') {
      const started = call('leagues.week', { leagueId, weekId: week.id })
      preview.open(started.then((now) => (now.ok ? leagueVersions(now.value, 'blank') : [])))
    } else {
      await floor.select(firstLane)
      navigation.go('lanes')
    }
  }

  function closed(isStarted: boolean): void {
    if (isStarted) void goOn(firstLaneInUse())
    onclose()
  }
</script>

<ReviewedDialog
  title={matches.some(isDue) ? `Start week ${week.number}` : `Bowl ahead for week ${week.number}`}
  accept="Start {counted(starting.length, 'pair')}"
  widthRem={48}
  save={() => call('leagues.start', { weekId: week.id, scoring, pairs: starting })}
  onclose={closed}
>
  {#if !matches.some(({ day }) => day === today)}
    <p class="note">
      Week {week.number} is on {longDay(week.day)}.
      {week.day > today
        ? 'Tick whoever is bowling ahead. The rest of their team still starts on the night.'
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
  <ul data-transient>
    {#each pairs as pair (pair.matchId)}
      <li class="columns">
        <select
          aria-label="Lanes for {pair.teams[0]?.name}"
          bind:value={pair.lane}
          onchange={() => moved(pair)}
        >
          {#each oddLanes as lane (lane)}
            <option value={lane}>Lanes {pairOf(lane)}{isOpenTo(pair, lane) ? '' : ', not free'}</option>
          {/each}
        </select>
        {#each pair.teams as team (team.id)}
          {#if pair.isAhead}
            <div role="group" aria-label={team.name}>
              <b>
                <Check
                  label={team.name}
                  bind:checked={
                    () => team.bowlers.length > 0 && team.bowlers.every(({ starts }) => starts),
                    (starts) => team.bowlers.forEach((bowler) => (bowler.starts = starts))
                  }
                />
              </b>
              {#if view.plan.rules.teamSize > 1}
                <div class="bowlers">
                  {#each team.bowlers as bowler (bowler.id)}<Check
                      label={bowler.name}
                      bind:checked={bowler.starts}
                    />{/each}
                </div>
              {/if}
            </div>
          {:else}<Check label={team.name} bind:checked={team.starts} />{/if}
        {/each}
        {#if pair.teams.length === 1}<span></span>{/if}
      </li>
    {/each}
  </ul>
  {#if pairs.some((pair) => !isOpenTo(pair, pair.lane))}
    <p class="note">A pair whose lanes are not free can take others, or start later.</p>
  {/if}
</ReviewedDialog>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
  li {
    align-items: start;
  }
  .bowlers {
    --control: 1.625rem;
    padding-left: var(--space-5);
  }
  .note {
    color: var(--warning);
    font-weight: 600;
  }
</style>
