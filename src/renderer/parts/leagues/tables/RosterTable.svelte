<script lang="ts">
  import type { BowlerRecord } from '../../../../main/features/leagues'
  import Figures from './Figures.svelte'
  import Worked from './Worked.svelte'

  interface Props {
    title: string
    bowlers: readonly BowlerRecord[]
    handicapped: boolean
    vacancies?: number
    onworking?: (memberId: number) => void
    onseason?: (memberId: number) => void
  }

  let { title, bowlers, handicapped, vacancies = 0, onworking, onseason }: Props = $props()
</script>

<Figures label={title} fixed>
  <thead>
    <tr>
      <th scope="col" class="words">Bowler</th>
      <th scope="col">Avg</th>
      {#if handicapped}<th scope="col" class="handicap">Hcp</th>{/if}
      <th scope="col" class="pins">Pins</th>
      <th scope="col"><abbr title="Games">Gms</abbr></th>
      <th scope="col"><abbr title="High game">HG</abbr></th>
      <th scope="col"><abbr title="High series">HS</abbr></th>
    </tr>
  </thead>
  <tbody>
    {#each bowlers as bowler (bowler.id)}
      {const { name, nextAverage, nextHandicap } = $derived(bowler)}
      {const onclick = $derived(onworking && (() => onworking(bowler.id)))}
      <tr>
        <th scope="row" class="words">
          {#if onseason}
            <button
              type="button"
              title="Show {name}’s season, week by week"
              onclick={() => onseason(bowler.id)}
            >
              {name}
            </button>
          {:else}{name}{/if}
        </th>
        <td class="strong">
          <Worked what="{name}, average" value={nextAverage} {onclick} /><small>
            {bowler.isEntering ? 'e' : ''}
          </small>
        </td>
        {#if handicapped}<td class="strong">
            <Worked what="{name}, handicap" value={nextHandicap} {onclick} />
          </td>{/if}
        <td>{bowler.pins}</td>
        <td>{bowler.games}</td>
        <td>{bowler.highGame}</td>
        <td>{bowler.highSeries}</td>
      </tr>
    {/each}
    {#each { length: vacancies }, index (index)}
      <tr><td class="words muted" colspan={handicapped ? 7 : 6}>Vacancy</td></tr>
    {/each}
  </tbody>
</Figures>

<style>
  thead th:not(.words) {
    width: 3.3em;
  }
  thead th.handicap.handicap {
    width: 3.7em;
  }
  thead th.pins.pins {
    width: 4.8em;
  }
  button {
    min-height: 1.5rem;
    text-align: left;
  }
  button:hover {
    color: var(--accent);
    text-decoration: underline;
  }
  abbr {
    text-decoration: none;
  }
  small {
    display: inline-block;
    width: 0;
    text-align: left;
    text-indent: 0.1em;
  }
</style>
