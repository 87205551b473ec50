<script lang="ts">
  import type { ScheduledWeek } from '../../../main/features/leagues'
  import { longDay, shortDay } from '../../../shared/time'
  import {
    drawnBy,
    kindNames,
    openWeeksNote,
    pairOf,
    rosterLegend,
    startTime,
  } from '../../parts/leagues/league-text'
  import Highs from '../../parts/leagues/tables/Highs.svelte'
  import ResultsTable from '../../parts/leagues/tables/ResultsTable.svelte'
  import RosterTable from '../../parts/leagues/tables/RosterTable.svelte'
  import ScheduleTable from '../../parts/leagues/tables/ScheduleTable.svelte'
  import StandingsTable from '../../parts/leagues/tables/StandingsTable.svelte'
  import { inRuns } from '../../ui/fitting/paginate'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'
  import { leagueBlocks, type LeagueSheet } from './league-sheet'
  import LeagueRecap from './LeagueRecap.svelte'

  let { data, paper }: { data: LeagueSheet; paper: Paper } = $props()

  const { plan, week, teams, highs, champions, openWeeks, rulesInBrief, formatName } = $derived(data.view)
  const isSchedule = $derived(data.parts.includes('schedule'))
</script>

{#snippet heading(text: string, note = '')}
  <div class="heading">
    <h3>{text}</h3>
    <span>{note}</span>
  </div>
{/snippet}

{#snippet nextLanes({ number, day, pairs, kind }: ScheduledWeek)}
  {@render heading(
    `Lanes for week ${number}`,
    `${kind === 'round-robin' ? '' : `${kindNames[kind]} · `}${longDay(day)} · ${startTime(plan)}`,
  )}
  {#if pairs[0]?.teams.length}
    <ul class="list pairs">
      {#each pairs.filter((pair) => pair.teams.length > 0) as { lane, movedTo, teams: [odd, even] }, index (index)}
        <li>
          <b>{pairOf(lane)}</b><span>
            {odd?.name} v {even?.name ?? 'the bye'}{movedTo ? `, on ${shortDay(movedTo)}` : ''}
          </span>
        </li>
      {/each}
    </ul>
  {:else}
    <p>Once every score is in, {drawnBy(kind)}.</p>
  {/if}
{/snippet}

<!-- The league's name heads its sheets, over the centre's. -->
<Pages
  paper={{ ...paper, centreName: plan.name, address: paper.centreName }}
  title={(first) => first?.title ?? ''}
  subtitle={isSchedule ? `${formatName} · ${startTime(plan)}` : longDay(week.day)}
  legend={rulesInBrief}
  blocks={leagueBlocks(data)}
  startsPage={(block) => block.startsPage}
>
  {#snippet block(block)}
    <div class={['league', block.kind]}>
      {#if block.kind === 'recap'}
        <LeagueRecap {...block} rules={plan.rules} />
      {:else if block.kind === 'standings'}
        {#if block.isFirst && champions.length > 0}<p class="caution">
            Champions: {champions.join(', ')}
          </p>{/if}
        {#if block.isFirst && openWeeks.length > 0}<p class="caution">
            {openWeeksNote(openWeeks)}
          </p>{/if}
        {#if block.heading}{@render heading(block.heading)}{/if}
        <StandingsTable view={data.view} rows={block.rows} />
      {:else if block.kind === 'results'}
        {@render heading(
          `Results of week ${week.number}`,
          `${plan.rules.handicapped ? 'Totals with handicap. ' : ''}Bold took a point${block.matches.some(({ sides }) => sides.some((side) => side.pointsByHand)) ? '. *: set by hand' : ''}`,
        )}
        {const columns = $derived(plan.rules.games > 3 ? 1 : 2)}
        <div class={{ halves: columns === 2 }}>
          {#each inRuns(block.matches, Math.ceil(block.matches.length / columns)) as matches, index (index)}
            <div><ResultsTable {matches} games={plan.rules.games} weekDay={week.day} /></div>
          {/each}
        </div>
      {:else if block.kind === 'next'}
        {@render nextLanes(block.week)}
      {:else if block.kind === 'highs'}
        {#if block.lists[0] === highs[0]}{@render heading('Season highs')}{/if}
        <Highs highs={block.lists} />
      {:else if block.kind === 'rosters'}
        {#if block.rosters[0]?.team?.number === 1}{@render heading('Rosters', rosterLegend)}{/if}
        <div class="halves">
          {#each block.rosters as { team: _team, ...roster }, index (index)}
            <div>
              <h4>{roster.title}</h4>
              <RosterTable {...roster} />
            </div>
          {/each}
        </div>
      {:else if block.kind === 'schedule'}
        <ScheduleTable weeks={block.weeks} pairs={block.pairs} firstLane={plan.firstLane} />
      {:else}
        <ul class="list">
          {#each teams as { id, number, name } (id)}<li><b>{number}</b><span>{name}</span></li>{/each}
        </ul>
      {/if}
    </div>
  {/snippet}
</Pages>

<style>
  .league {
    --hairline: 1px solid #bbb;
    --row: 20px;
    font-size: 11.5px;
  }
  .standings {
    --row: 24px;
    font-size: 13px;
  }
  .results,
  .rosters {
    --row: 18px;
    font-size: 11px;
  }
  .heading {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 3px;
    padding-bottom: 2px;
    border-bottom: 2px solid;
  }
  .heading span {
    font-size: 10px;
  }
  .caution {
    font-weight: 700;
  }
  .halves {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 24px;
  }
  h4 {
    margin: 2px 0 0 0.4em;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
  .list {
    columns: 3;
    line-height: 1.6;
    overflow-wrap: anywhere;
  }
  .pairs {
    columns: 2;
  }
  li {
    display: flex;
    gap: 0.9em;
    break-inside: avoid;
  }
  li b {
    flex: none;
    width: 3.5em;
    text-align: center;
  }
</style>
