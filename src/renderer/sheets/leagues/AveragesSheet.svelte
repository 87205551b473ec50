<script lang="ts">
  import type { FinalAverage, Plan } from '../../../main/features/leagues'
  import { shortDay } from '../../../shared/time'
  import Figures from '../../parts/leagues/tables/Figures.svelte'
  import { inRuns } from '../../ui/fitting/paginate'
  import type { Paper } from '../paper'
  import LeaguePages from './LeaguePages.svelte'

  let { data, paper }: { data: { plan: Plan; bowlers: readonly FinalAverage[] }; paper: Paper } = $props()

  const hasDivisions = $derived(data.plan.rules.divisions.length > 0)
</script>

<LeaguePages
  {paper}
  league={data.plan.name}
  title="Final averages"
  subtitle="Season from {shortDay(data.plan.firstDay)}"
  legend="Scratch pins ÷ games, fraction dropped, with what was carried in"
  blocks={data.bowlers.length > 0 ? inRuns(data.bowlers, 32) : [[]]}
>
  {#snippet table(bowlers)}
    <Figures label="Final averages">
      <thead>
        <tr>
          {#each ['Bowler', 'Card number', 'Team', ...(hasDivisions ? ['Division'] : [])] as label (label)}<th
              scope="col"
              class="words"
            >
              {label}
            </th>{/each}
          {#each ['Pins', 'Games', 'Average', 'High game', 'High series'] as label (label)}<th scope="col">
              {label}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each bowlers as bowler (bowler.id)}
          <tr>
            <th scope="row" class="words">{bowler.name}</th>
            <td class="words">{bowler.cardNumber}</td>
            <td class="words">{bowler.team ?? 'Substitute'}</td>
            {#if hasDivisions}<td class="words">{bowler.division}</td>{/if}
            <td>{bowler.pins}</td>
            <td>{bowler.games}</td>
            <td class="strong">{bowler.average}</td>
            <td>{bowler.highGame}</td>
            <td>{bowler.highSeries}</td>
          </tr>
        {:else}
          <tr><td class="words" colspan="8">Nobody has bowled yet.</td></tr>
        {/each}
      </tbody>
    </Figures>
  {/snippet}
</LeaguePages>
