<script lang="ts">
  import type { Booking } from '../../../main/features/bookings'
  import { longDay, timeRange } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { centre } from '../../centre.svelte'
  import { statusText } from '../../parts/bookings/booking-text'
  import { laneRuns } from '../../parts/floor/lane-list'
  import Table from '../../parts/reports/Table.svelte'
  import { inParts, type TextTable } from '../../parts/reports/text-table'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'
  import PlanChart from './PlanChart.svelte'

  interface Data {
    day: string
    bookings: readonly Booking[]
    laneCount: number
    cutOverHour: number
  }

  let { data, paper }: { data: Data; paper: Paper } = $props()
  const { day, bookings, laneCount, cutOverHour } = $derived(data)

  const table: TextTable = $derived({
    heading: counted(bookings.length, 'booking'),
    columns: [
      { label: 'Time', percent: 20 },
      { label: 'Lanes', percent: 9 },
      { label: 'Name', percent: 22 },
      { label: 'People', percent: 8 },
      { label: 'Phone', percent: 19 },
      { label: 'Note' },
    ],
    rows: bookings.map((booking) => [
      timeRange(centre, booking.fromMs, booking.toMs),
      laneRuns(booking.lanes),
      booking.name,
      String(booking.headCount ?? ''),
      booking.phone,
      [statusText(booking), booking.note].filter(Boolean).join('. '),
    ]),
  })
</script>

<Pages {paper} title="Day plan" subtitle={longDay(day)} blocks={['chart' as const, ...inParts(table)]}>
  {#snippet block(part)}
    {#if part !== 'chart'}
      <h3>{part.heading}</h3>
      <Table table={part} />
    {:else if bookings.length > 0}
      <PlanChart {bookings} {laneCount} {cutOverHour} />
    {/if}
  {/snippet}
</Pages>
