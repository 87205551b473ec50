<script lang="ts">
  import type { Report } from '../../../main/features/day'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import Figures from '../../parts/reports/Figures.svelte'
  import HourChart from '../../parts/reports/HourChart.svelte'
  import { figureGroups, rangeText, reportTables } from '../../parts/reports/report-text'
  import Table from '../../parts/reports/Table.svelte'
  import { inParts } from '../../parts/reports/text-table'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  interface Data {
    report: Report
    title?: string
    cutOverHour: number
  }

  let { data, paper }: { data: Data; paper: Paper } = $props()
  const { report, title, cutOverHour } = $derived(data)
  const { pending, record } = $derived(reportTables(report))
  const close = $derived(report.from === report.to ? report.days[0]?.close : null)
</script>

<Pages
  {paper}
  title={title ?? (report.from === report.to ? 'The day' : 'The days')}
  subtitle={rangeText(report)}
  legend={close ? `Closed ${dayAndTime(centre, close.atMs)}` : report.from === report.to ? 'Not closed' : ''}
  blocks={[...pending.flatMap(inParts), 'figures' as const, 'chart' as const, ...record.flatMap(inParts)]}
>
  {#snippet block(part)}
    {#if part === 'figures'}
      <div class="columns">
        {#each figureGroups(report) as group (group.heading)}<div><Figures {group} /></div>{/each}
      </div>
    {:else if part === 'chart'}
      <h3>Lane hours by time of day</h3>
      <HourChart byHour={report.byHour} {cutOverHour} />
    {:else}
      <h3>{part.heading}</h3>
      <Table table={part} />
    {/if}
  {/snippet}
</Pages>

<style>
  .columns {
    gap: 20px;
  }
</style>
