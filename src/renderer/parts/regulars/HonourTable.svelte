<script lang="ts" module>
  import type { Honour, Honours } from '../../../main/features/regulars'

  export interface Ranking {
    readonly title: string
    readonly honours: readonly Honour[]
    /** What it takes to be in it. */
    readonly needs: string
  }

  export const rankingsOf = ({ games, series, averages, leastGames }: Honours): Ranking[] => [
    { title: 'High games', honours: games, needs: 'Each bowler’s best game' },
    { title: 'High series', honours: series, needs: 'Three games in a row in one day' },
    { title: 'High averages', honours: averages, needs: `Regulars with ${leastGames} games or more` },
  ]
</script>

<script lang="ts">
  import type { Snippet } from 'svelte'
  import { shortDay } from '../../../shared/time'
  import { counted } from '../../../shared/wording'

  /** `name` draws the name, where it is more than text. */
  let { ranking, name }: { ranking: Ranking; name?: Snippet<[Honour]> } = $props()
  const { title, honours, needs } = $derived(ranking)
</script>

<h3>{title}</h3>
<p class="muted">{needs}</p>
{#if honours.length > 0}
  <table class="list" aria-label={title}>
    <tbody>
      {#each honours as honour, index (index)}
        <tr>
          <td class="place muted">{honours.findIndex(({ total }) => total === honour.total) + 1}</td>
          <th scope="row">
            {#if name}{@render name(honour)}{:else}{honour.name}{/if}
            <small class="muted">
              {honour.day ? shortDay(honour.day) : counted(honour.games ?? 0, 'game')}
            </small>
          </th>
          <td class="number"><strong>{honour.total}</strong></td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="muted none">Nobody yet.</p>
{/if}

<style>
  table {
    margin-top: var(--space-1);
    table-layout: fixed;
  }
  .place {
    width: 2.5em;
  }
  th {
    overflow-wrap: anywhere;
  }
  .number {
    width: 4.25em;
  }
  strong {
    font-size: 1.35em;
  }
  small {
    display: block;
    font-weight: 400;
  }
  p,
  small {
    font-size: var(--text-xs);
  }
  .none {
    margin-top: 1rem;
  }
</style>
