<!-- @component A week's matches, and the recap of the chosen one. -->
<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock'
  import ClipboardPen from '@lucide/svelte/icons/clipboard-pen'
  import type { MatchView, WeekView } from '../../../../main/features/leagues'
  import { minuteText, shortDay } from '../../../../shared/time'
  import { navigation } from '../../../navigation.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import {
    boxLegend,
    forfeitText,
    kindNames,
    pairOf,
    points,
    statusOf,
  } from '../../../parts/leagues/league-text'
  import RecapTable from '../../../parts/leagues/tables/RecapTable.svelte'
  import Button from '../../../ui/Button.svelte'
  import PostponeMatchDialog from './PostponeMatchDialog.svelte'

  interface Props {
    view: WeekView
    chosen: MatchView
    onchoose: (matchId: number) => void
    oncard: () => void
    onworking: (memberId: number) => void
  }

  let { view, chosen, onchoose, oncard, onworking }: Props = $props()

  let isPostponing = $state(false)

  async function goToLane(lane: number): Promise<void> {
    await floor.select(lane)
    navigation.go('lanes')
  }
</script>

<div class="night">
  <ul aria-label="Matches">
    {#each view.matches as match (match.id)}
      {const isChosen = $derived(match === chosen)}
      <li>
        <button
          class="card"
          aria-current={isChosen}
          onclick={() => onchoose(match.id)}
          {@attach (button) => (isChosen ? button.scrollIntoView({ block: 'nearest' }) : undefined)}
        >
          <span class="muted small">Lanes {pairOf(match.lane)}</span>
          <span class={['small end', match.isComplete ? 'final' : 'muted']}>
            {statusOf(match, view.today)}
          </span>
          {#each match.sides as side (side.team.id)}
            <span class="clip"><b>{side.team.name}</b> <span class="muted">{forfeitText(side)}</span></span>
            <b class="end">{side.isDecided ? points(side.won) : ''}{side.pointsByHand ? '*' : ''}</b>
          {/each}
          {#if match.sides.length === 1}<span class="muted">Bye</span>{/if}
        </button>
      </li>
    {/each}
  </ul>

  <section class="card grow stack" aria-label="Recap">
    <header class="row">
      <h2>Lanes {pairOf(chosen.lane)}</h2>
      <p class="muted grow clip small">
        {#if !view.week.isDrawn}{kindNames[view.week.kind]}, drawn from the standings as they are now
        {:else if chosen.isMoved}Moved to {shortDay(chosen.day)}, {minuteText(chosen.startMinute)}
        {:else}{boxLegend}{/if}
      </p>
      {#if chosen.onLane !== null}<Button onclick={() => goToLane(chosen.onLane ?? chosen.lane)}>
          Go to the lane
        </Button>
      {:else if !chosen.isComplete || chosen.isMoved}
        <Button icon={CalendarClock} onclick={() => (isPostponing = true)}>Postpone the match</Button>
      {/if}
      <Button icon={ClipboardPen} key="T" onclick={oncard}>Line-up and scores</Button>
    </header>
    {#each chosen.sides as side (side.team.id)}
      <div>
        <h3>{side.team.name} <span class="muted">{forfeitText(side)}</span></h3>
        <RecapTable {side} rules={view.plan.rules} {onworking} />
      </div>
    {/each}
  </section>
</div>
{#if isPostponing}<PostponeMatchDialog {view} match={chosen} onclose={() => (isPostponing = false)} />{/if}

<style>
  .night {
    display: flex;
    flex: 1;
    gap: 0.625rem;
    min-height: 0;
  }
  ul {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.375rem;
    width: 19rem;
    overflow: auto;
  }
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 var(--space-2);
    width: 100%;
    padding-block: var(--space-2);
    outline-offset: -2px;
    text-align: left;
  }
  [aria-current='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .small {
    font-size: var(--text-xs);
  }
  .end {
    text-align: right;
  }
  .final {
    color: var(--success);
    font-weight: 600;
  }
  section {
    --row: 1.6875rem;
    --total-row: 1.4375rem;
    gap: var(--space-2);
    overflow: auto;
  }
  h3 span {
    font-weight: 400;
  }
</style>
