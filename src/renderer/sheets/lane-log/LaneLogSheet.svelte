<script lang="ts">
  import type { LaneReport } from '../../../main/features/lane-log'
  import { causesTable, lanesTable, logSummary, periodText, stopsTable } from '../../parts/lane-log/log-text'
  import Table from '../../parts/reports/Table.svelte'
  import type { TextTable } from '../../parts/reports/text-table'
  import { cutAt } from '../../ui/fitting/paginate'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  let { data, paper }: { data: LaneReport; paper: Paper } = $props()

  const tables = $derived(
    [...(data.lane ? [] : [lanesTable(data)]), causesTable(data), stopsTable(paper, data.entries)].filter(
      ({ rows }) => rows.length > 0,
    ),
  )

  const cut = (table: TextTable | null, share: number): (TextTable | null)[] =>
    table ? cutAt(table.rows, share).map((rows) => ({ ...table, rows })) : [table]
</script>

<Pages
  {paper}
  title={data.lane ? `Log of lane ${data.lane}` : 'Lane log'}
  subtitle={periodText(data)}
  legend="Planned upkeep counts as time down, and not as a stop."
  blocks={[null, ...tables]}
  {cut}
>
  {#snippet block(table)}
    <h3>{table ? table.heading : logSummary(data.total)}</h3>
    {#if table}<Table {table} />{/if}
  {/snippet}
</Pages>
