<!-- @component One bowler's season, week by week. -->
<script lang="ts">
  import type { BowlerSeason, Plan } from '../../../main/features/leagues'
  import { shortDay } from '../../../shared/time'
  import { boxLegend, boxMark } from '../../parts/leagues/league-text'
  import Figures from '../../parts/leagues/tables/Figures.svelte'
  import { inRuns } from '../../ui/fitting/paginate'
  import type { Paper } from '../paper'
  import LeaguePages from './LeaguePages.svelte'

  let { data, paper }: { data: BowlerSeason & { plan: Plan }; paper: Paper } = $props()

  const { plan, record, nights } = $derived(data)
  const about = $derived(
    [record.team, record.division, record.cardNumber && `card ${record.cardNumber}`]
      .filter(Boolean)
      .join(' · '),
  )
  const summary = $derived(
    record.games === 0
      ? 'No games yet.'
      : [
          `Average ${record.average}`,
          `${record.pins} pins in ${record.games} games${record.carriedGames > 0 ? `, ${record.carriedGames} of them carried in` : ''}`,
          record.highGame !== null && `high game ${record.highGame}`,
          record.highSeries !== null && `high series ${record.highSeries}`,
        ]
          .filter(Boolean)
          .join(' · '),
  )
</script>

<LeaguePages
  {paper}
  league={plan.name}
  title={record.name}
  subtitle={about}
  legend="{boxLegend} · *: set by hand"
  blocks={[null, ...inRuns(nights, 32)]}
>
  {#snippet table(run)}
    {#if run}
      <Figures label="Week by week">
        <thead>
          <tr>
            <th scope="col">Week</th>
            <th scope="col" class="words">Date</th>
            <th scope="col" class="words">For</th>
            {#each ['Avg', 'Hcp', ...Array.from({ length: plan.rules.games }, (_, game) => `${game + 1}`), 'Series', 'Pins', 'Games', 'Average'] as label (label)}
              <th scope="col">{label}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each run as night, index (index)}
            <tr>
              <th scope="row" class="strong">{night.weekNumber}</th>
              <td class="words">
                {shortDay(night.day)}
                {#if night.isPreBowled}<small>ahead</small>{/if}
              </td>
              <td class="words">{night.team}</td>
              <td>{night.average}</td>
              <td>{night.handicap}{night.handicapByHand ? '*' : ''}</td>
              {#each night.boxes as box, game (game)}
                <td>
                  {box.kind === 'pending' || box.kind === 'out' ? '–' : box.pins}<small>{boxMark(box)}</small>
                </td>
              {/each}
              <td class="strong">{night.series || '–'}</td>
              <td>{night.pinsSoFar}</td>
              <td>{night.gamesSoFar}</td>
              <td class="strong">
                {night.gamesSoFar > 0 ? Math.floor(night.pinsSoFar / night.gamesSoFar) : '–'}
              </td>
            </tr>
          {/each}
        </tbody>
      </Figures>
    {:else}<h3>{summary}</h3>{/if}
  {/snippet}
</LeaguePages>
