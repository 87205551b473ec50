<script lang="ts">
  import type { WeekView } from '../../../../main/features/leagues'
  import { fixedText, numberText } from '../../../../shared/locale'
  import { points } from '../league-text'
  import Figures from './Figures.svelte'

  interface Props {
    view: WeekView
    /** One part of a split season, or as much of a table as fits a page. */
    rows?: WeekView['standings']
    label?: string
  }

  let { view, rows = view.standings, label = 'Standings' }: Props = $props()

  const { handicapped } = $derived(view.plan.rules)
  const hasPins = $derived(rows.some(({ place, won, pins }) => place > 1 || won + pins > 0))
</script>

<Figures {label} fixed>
  <thead>
    <tr>
      <th scope="col" class="place">Place</th>
      <th scope="col" class="words">Team</th>
      <th scope="col">Won</th>
      <th scope="col">Lost</th>
      <th scope="col" class="unearned">Unearned</th>
      <th scope="col">Won %</th>
      <th scope="col" class="pins">Scratch pins</th>
      {#if handicapped}<th scope="col" class="pins">With handicap</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { place, team, won, lost, unearned, pins, pinsWithHandicap } (team.id)}
      {const played = $derived(won + lost + unearned)}
      <tr>
        <td class="place strong">{hasPins ? place : '–'}</td>
        <th scope="row" class="words strong">{team.name} <small>#{team.number}</small></th>
        <td class="strong">{points(won)}</td>
        <td>{points(lost)}</td>
        <td>{points(unearned)}</td>
        <td>{played > 0 ? fixedText((100 * won) / played, 1) : '–'}</td>
        <td>{numberText(pins)}</td>
        {#if handicapped}<td>{numberText(pinsWithHandicap)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</Figures>

<style>
  thead th:not(.words) {
    width: 8%;
  }
  thead th.unearned.unearned {
    width: 10%;
  }
  thead th.pins.pins {
    width: 13%;
  }
  tr .place.place {
    width: 4em;
    text-align: center;
  }
</style>
