<!-- @component The season by team numbers, as leagues post it, or by names where they fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { ScheduledWeek } from '../../../../main/features/leagues'
  import { shortDay } from '../../../../shared/time'
  import { drawnBy, kindNames, namesFit, pairOf } from '../league-text'
  import Figures from './Figures.svelte'

  interface Props {
    weeks: readonly ScheduledWeek[]
    /** The pairs to show, by their index, where not all fit a page. */
    pairs: readonly number[]
    firstLane: number
    /** The week to point out. */
    weekId?: number
    /** One more column. */
    extra?: Snippet<[ScheduledWeek]>
  }

  let { weeks, pairs, firstLane, weekId, extra }: Props = $props()

  const shownBy = $derived(weeks.every((week) => namesFit(week.pairs.length)) ? 'name' : 'number')
</script>

<Figures label="Schedule">
  <thead>
    <tr>
      <th scope="col" class="week">Week</th>
      <th scope="col" class="words day">Date</th>
      {#each pairs as pair (pair)}
        <th scope="col" class="pair">{pairs.length > 6 ? '' : 'Lanes'} {pairOf(firstLane + 2 * pair)}</th>
      {/each}
      {#if extra}<th scope="col" class="extra"><span class="visually-hidden">Changes</span></th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each weeks as week (week.id)}
      <tr aria-current={week.id === weekId}>
        <th scope="row" class="week strong">{week.number}</th>
        <td class="words day">{shortDay(week.day)}</td>
        {#if week.pairs[0]?.teams.length}
          {#each pairs as pair (pair)}
            {const [odd, even] = $derived(week.pairs[pair]?.teams ?? [])}
            {const movedTo = $derived(week.pairs[pair]?.movedTo)}
            <td
              class={['pair', { words: shownBy === 'name' }]}
              title={odd && `${odd.name} v ${even?.name ?? 'the bye'}`}
            >
              {#if odd}{odd[shownBy]} v {even?.[shownBy] ?? 'bye'}{/if}
              {#if movedTo}<small class="moved">on {shortDay(movedTo)}</small>{/if}
            </td>
          {/each}
        {:else}
          <td class="pair" colspan={pairs.length}>{kindNames[week.kind]}: {drawnBy(week.kind)}</td>
        {/if}
        {#if extra}<td>{@render extra(week)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</Figures>

<style>
  tr :is(.week, .pair):is(th, td) {
    text-align: center;
  }
  [aria-current='true'] {
    background: var(--accent-soft);
  }
  .extra {
    width: 21rem;
  }
  .moved {
    display: block;
    line-height: 1;
  }
  .week {
    width: 3.5em;
  }
  tr .day.day {
    width: 8em;
    white-space: nowrap;
  }
</style>
