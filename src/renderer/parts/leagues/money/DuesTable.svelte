<!-- @component Bowlers by weeks: paid, paid ahead and owing. -->
<script lang="ts" module>
  export const duesLegend = '✓ paid · + paid ahead · ½ part paid · ✗ owing'
</script>

<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { DuesMark, MoneyView } from '../../../../main/features/leagues'
  import Figures from '../tables/Figures.svelte'

  interface Props {
    weeks: MoneyView['weeks']
    groups: MoneyView['groups']
    money: (cents: number) => string
    /** The week to point out. */
    weekId?: number
    /** Beside each team's name. */
    actions?: Snippet<[MoneyView['groups'][number]]>
  }

  let { weeks, groups, money, weekId, actions }: Props = $props()

  const marks: Record<DuesMark, [sign: string, words: string]> = {
    paid: ['✓', 'paid'],
    ahead: ['+', 'paid ahead'],
    part: ['½', 'part paid'],
    owing: ['✗', 'owing'],
    due: ['·', 'to come'],
  }
</script>

<Figures label="Dues" fixed>
  <thead>
    <tr>
      <th scope="col" class="words who">Bowler</th>
      {#each weeks as { id, number } (id)}<th scope="col" class={['week', { now: id === weekId }]}>
          {number}
        </th>{/each}
      <th scope="col" class="sum">Paid</th>
      <th scope="col" class="sum">Owing</th>
    </tr>
  </thead>
  {#each groups as group, index (index)}
    <tbody>
      <tr>
        <th scope="rowgroup" colspan={weeks.length + 3} class="words team">
          <div class="row"><b class="grow">{group.name}</b>{@render actions?.(group)}</div>
        </th>
      </tr>
      {#each group.bowlers as bowler (bowler.id)}
        <tr>
          <th scope="row" class="words">{bowler.name}</th>
          {#each bowler.marks as mark, week (week)}
            <td
              class={['week', mark, { now: weeks[week]?.id === weekId }]}
              aria-label={mark ? marks[mark][1] : 'no fee'}
            >
              {mark ? marks[mark][0] : ''}
            </td>
          {/each}
          <td>{money(bowler.paidCents)}</td>
          <td class={{ strong: bowler.owingCents > 0 }}>
            {bowler.owingCents > 0 ? money(bowler.owingCents) : '–'}
          </td>
        </tr>
      {/each}
    </tbody>
  {/each}
</Figures>

<style>
  .who {
    width: 12em;
  }
  .sum {
    width: 7em;
  }
  tr .week.week {
    padding: 0;
    text-align: center;
  }
  tr .team.team {
    padding-block: 0.4em 0.2em;
  }
  .now {
    background: var(--accent-soft);
  }
  .paid,
  .ahead {
    color: var(--success);
  }
  tr :is(.owing, .part).week {
    color: var(--danger);
    font-weight: 700;
  }
</style>
