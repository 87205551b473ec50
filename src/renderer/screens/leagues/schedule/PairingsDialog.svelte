<!-- @component How one week is paired: by the draw, from the standings, or by hand. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { ScheduledWeek, WeekKind, WeekView } from '../../../../main/features/leagues'
  import { call } from '../../../client.svelte'
  import { drawnBy, kindNames, pairOf } from '../../../parts/leagues/league-text'
  import ReviewedDialog from '../../../parts/leagues/ReviewedDialog.svelte'
  import Choice from '../../../ui/forms/Choice.svelte'

  let { view, week, onclose }: { view: WeekView; week: ScheduledWeek; onclose: () => void } = $props()

  const { leagueId, teams, plan } = untrack(() => view)
  const { id: weekId, number, kind, isByHand, hasBegun, pairs } = untrack(() => week)
  const kinds = Object.entries(kindNames) as [WeekKind, string][]

  let how = $state<WeekKind | 'by-hand'>(isByHand || hasBegun ? 'by-hand' : kind)
  /** Each lane's team, from the first. */
  const seats = $state(
    pairs.flatMap((pair, index) =>
      [0, 1].map((side) => (pair.teams.length > 0 ? pair.teams[side] : teams[2 * index + side])?.id ?? null),
    ),
  )

  /** A team that is picked changes places with whoever was there. */
  function seat(index: number, teamId: number | null): void {
    const from = seats.indexOf(teamId)
    if (from >= 0) seats[from] = seats[index] ?? null
    seats[index] = teamId
  }

  function save() {
    if (how !== 'by-hand') return call('leagues.setWeekKind', { weekId, kind: how })
    const typed = pairs.flatMap((_, index): [number, number | null][] => {
      const [odd, even = null] = seats.slice(2 * index, 2 * index + 2).filter((teamId) => teamId !== null)
      return odd ? [[odd, even]] : []
    })
    return call('leagues.setPairings', { leagueId, weeks: [{ weekId, pairs: typed }] })
  }
</script>

<ReviewedDialog title="Pairings of week {number}" widthRem={40} {save} {onclose}>
  {#if !hasBegun}<Choice
      label="Paired as"
      bind:value={how}
      options={[...kinds, ['by-hand', 'By hand'] as const]}
    />{/if}
  {#if how === 'by-hand'}
    <div class="pairs">
      {#each seats as teamId, index (index)}
        {const lane = plan.firstLane + index}
        {#if index % 2 === 0}<b>Lanes {pairOf(lane)}</b>{/if}
        <select aria-label="Lane {lane}" bind:value={() => teamId, (chosen) => seat(index, chosen)}>
          {#each teams as team (team.id)}<option value={team.id}>{team.number}. {team.name}</option>{/each}
          {#if seats.includes(null)}<option value={null}>Bye</option>{/if}
        </select>
      {/each}
    </div>
  {:else if how === 'round-robin'}
    <p class="muted">The next round of the draw, in which everyone meets everyone in turn.</p>
  {:else}
    <p class="muted">
      From the standings before it: {drawnBy(how)}.
      {#if how === 'roll-off'}Its games count toward averages. Its points are in no standings, and it has no
        dues.{/if}
    </p>
  {/if}
</ReviewedDialog>

<style>
  .pairs {
    display: grid;
    grid-template-columns: auto repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }
</style>
