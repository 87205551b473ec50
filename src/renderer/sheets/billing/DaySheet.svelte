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
  const isOneDay = $derived(report.from === report.to)
  const close = $derived(isOneDay ? report.days[0]?.close : null)
  // A month's days fit one page. What is still to do leads a day's sheet, and follows an accountant's figures.
  const blocks = $derived.by(() => {
    const toDo = pending.flatMap((table) => inParts(table))
    const books = ['figures' as const, 'chart' as const, ...record.flatMap((table) => inParts(table, 31))]
    return isOneDay ? [...toDo, ...books] : [...books, ...toDo]
  })
</script>

<Pages
  {paper}
  title={title ?? (isOneDay ? 'The day' : 'The days')}
  subtitle={rangeText(report)}
  legend={close ? `Closed ${dayAndTime(centre, close.atMs)}` : isOneDay ? 'Not closed' : ''}
  {blocks}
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
