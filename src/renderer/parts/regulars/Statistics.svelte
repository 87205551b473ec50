<!-- @component A regular's figures and charts, on the screen and on paper. -->
<script lang="ts">
  import type { Report } from '../../../main/features/regulars'
  import { shortDay } from '../../../shared/time'
  import DistributionChart from './DistributionChart.svelte'
  import { figuresOf } from './figures'
  import LeaveDeck from './LeaveDeck.svelte'
  import TrendChart from './TrendChart.svelte'

  interface Props {
    report: Report
    onPaper?: boolean
    /** Makes the latest games' days open their sheets. */
    onvisit?: (visitId: number) => void
  }

  let { report, onPaper = false, onvisit }: Props = $props()
</script>

<div class={['statistics', { paper: onPaper }]}>
  <dl>
    {#each figuresOf(report) as { label, value, note } (label)}
      <div>
        <dt>{label}</dt>
        <dd><strong>{value}</strong> <span class="muted">{note}</span></dd>
      </div>
    {/each}
  </dl>
  {#if report.games > 0}
    <section class="wide">
      <h3>
        Average by {report.trend.by} <small class="muted">● that {report.trend.by} &ensp;━ so far</small>
      </h3>
      <TrendChart trend={report.trend} width={onPaper ? 690 : 580} />
    </section>
    <section>
      <h3>Games by score</h3>
      <DistributionChart bands={report.distribution} width={onPaper ? 335 : 385} />
    </section>
  {/if}
  <section class="wide leaves">
    <h3>Commonest leaves</h3>
    {#if report.leaves.length > 0}
      <ul>
        {#each report.leaves as leave (leave.pins)}
          <li><LeaveDeck {leave} isFivePin={report.format === 'fivepin'} /></li>
        {/each}
      </ul>
    {:else}
      <p class="muted">Leaves are known only for balls entered on the pin deck.</p>
    {/if}
  </section>
  <section>
    <h3>Latest games</h3>
    <table aria-label="Latest games">
      <tbody>
        {#each report.recent.slice(0, onPaper ? undefined : 5) as { day, visitId, games } (`${day} ${visitId}`)}
          <tr>
            <th scope="row">
              {#if onvisit && visitId}<button class="link" onclick={() => onvisit(visitId)}>
                  {shortDay(day)}
                </button>{:else}{shortDay(day)}{/if}
            </th>
            <td class="clip">
              {games.map(({ total, state }) => (state === 'complete' ? total : `(${total})`)).join(', ')}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
</div>

<style>
  .statistics {
    --plot: var(--accent);
    --grid: var(--line);
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-3) var(--space-5);
  }
  dl {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.375rem;
  }
  dl div {
    padding: 0.375rem 0.625rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  dt,
  dd span,
  small {
    font-size: var(--text-xs);
  }
  dt {
    font-weight: 600;
  }
  dd {
    white-space: nowrap;
  }
  strong {
    margin-right: 0.125rem;
    font-size: var(--text-xl);
    line-height: 1.15;
  }
  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: var(--space-1);
  }
  small {
    font-weight: 400;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.75rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.1875rem 0;
    border-bottom: 1px solid var(--grid);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  th {
    width: 40%;
    font-weight: 400;
    text-align: left;
  }
  td {
    font-weight: 600;
  }

  .paper {
    --plot: #000;
    --bar: #ddd;
    --grid: #bbb;
    --wood: none;
    --wood-ink: #000;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 22px 24px;
  }
  .paper dl div {
    border: 1px solid;
    background: none;
  }
  .paper dd span {
    display: block;
    min-height: 1.35em;
  }
  .paper .wide {
    grid-column: 1 / -1;
  }
  .paper .leaves {
    order: 1;
  }
</style>
