<script lang="ts">
  import type { ScheduledWeek, WeekView } from '../../../../main/features/leagues'
  import { attempt } from '../../../client.svelte'
  import { namesFit } from '../../../parts/leagues/league-text'
  import ScheduleTable from '../../../parts/leagues/tables/ScheduleTable.svelte'
  import Button from '../../../ui/Button.svelte'
  import PairingsDialog from './PairingsDialog.svelte'
  import PasteDialog from './PasteDialog.svelte'
  import PostponeDialog from './PostponeDialog.svelte'

  let { view }: { view: WeekView } = $props()

  const { leagueId, schedule, teams, plan } = $derived(view)
  const unbooked = $derived(schedule.filter(({ bookingProblem }) => bookingProblem))
  const pairCount = $derived(Math.max(...schedule.map(({ pairs }) => pairs.length)))
  let postponing = $state.raw<ScheduledWeek | null>(null)

  let pairing = $state.raw<ScheduledWeek | null>(null)
  let isPasting = $state(false)

  /** The box follows the schedule, so that a refusal leaves it as it was. */
  function togglePositionRound(event: Event, { id, isPositionRound }: ScheduledWeek): void {
    event.preventDefault()
    void attempt('leagues.setWeekKind', { weekId: id, kind: isPositionRound ? 'round-robin' : 'position' })
  }
</script>

{#if unbooked.length > 0}
  <div class="card row unbooked">
    <ul class="grow">
      {#each unbooked.slice(0, 3) as { id, number, bookingProblem } (id)}
        <li>Week {number} has no lanes booked: {bookingProblem}.</li>
      {/each}
      {#if unbooked.length > 3}<li>
          Nor have weeks {unbooked
            .slice(3)
            .map(({ number }) => number)
            .join(', ')}.
        </li>{/if}
    </ul>
    <Button onclick={() => attempt('leagues.bookLanes', { leagueId })}>Book what is free</Button>
  </div>
{/if}
<section class="card stack">
  {#if !namesFit(pairCount)}<ul class="teams" aria-label="Team numbers">
      {#each teams as { id, number, name } (id)}<li><b>{number}</b> {name}</li>{/each}
    </ul>{/if}
  <ScheduleTable
    weekId={view.week.id}
    weeks={schedule}
    pairs={[...Array(pairCount).keys()]}
    firstLane={plan.firstLane}
  >
    {#snippet extra(week)}
      <div class="row changes">
        <label class="row">
          <input
            type="checkbox"
            aria-label="Position round in week {week.number}"
            checked={week.isPositionRound}
            disabled={week.hasBegun}
            onclick={(event) => togglePositionRound(event, week)}
          />
          Position round
        </label>
        <Button
          aria-label="Pairings of week {week.number}"
          disabled={week.isComplete && week.hasBegun}
          onclick={() => (pairing = week)}
        >
          Pairings
        </Button>
        <Button
          aria-label="Postpone week {week.number}"
          disabled={week.isComplete}
          onclick={() => (postponing = week)}
        >
          Postpone
        </Button>
      </div>
    {/snippet}
  </ScheduleTable>
  <div class="row">
    <p class="muted grow">
      {#if plan.rules.restartWeeks.length > 0}Points start again in week {plan.rules.restartWeeks.join(', ')}.
        To hold a roll-off, open the last week’s Pairings.{/if}
    </p>
    <Button onclick={() => (isPasting = true)}>Type or paste a schedule</Button>
  </div>
</section>
{#if pairing}<PairingsDialog {view} week={pairing} onclose={() => (pairing = null)} />{/if}
{#if isPasting}<PasteDialog {view} onclose={() => (isPasting = false)} />{/if}
{#if postponing}<PostponeDialog week={postponing} onclose={() => (postponing = null)} />{/if}

<style>
  section {
    --control: 1.75rem;
    --row: 2.25rem;
    position: relative;
    min-width: min-content;
  }
  .teams {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-5);
  }
  .changes {
    justify-content: flex-end;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
  .unbooked {
    background: var(--warning-soft);
  }
  .unbooked ul {
    color: var(--warning);
    font-weight: 600;
  }
</style>
