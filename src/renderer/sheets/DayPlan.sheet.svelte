<script lang="ts">
  import type { Booking } from '../../main/features/bookings'
  import { laneRuns, statusText } from '../screens/bookings/booking-text'
  import { inParts, type TextTable } from '../screens/day/text-table'
  import Table from '../screens/day/Table.svelte'
  import { counted, longDay, timeRange } from '../ui/locale'
  import type { Paper } from './document'
  import Pages from './Pages.svelte'

  let { data, paper }: { data: { day: string; bookings: readonly Booking[] }; paper: Paper } = $props()

  const table: TextTable = $derived({
    heading: counted(data.bookings.length, 'booking'),
    columns: [
      { label: 'Time', width: '20%' },
      { label: 'Lanes', width: '10%' },
      { label: 'Name', width: '22%' },
      { label: 'People', width: '8%' },
      { label: 'Phone', width: '16%' },
      { label: 'Note' },
    ],
    rows: data.bookings.map((booking) => [
      timeRange(booking.fromMs, booking.toMs),
      laneRuns(booking.lanes),
      booking.name,
      String(booking.headCount ?? ''),
      booking.phone,
      [statusText(booking), booking.note].filter(Boolean).join('. '),
    ]),
  })
</script>

<Pages {paper} title="Day plan" subtitle={longDay(data.day)} blocks={inParts(table)}>
  {#snippet block(part)}<h3>{part.heading}</h3>
    <Table table={part} />{/snippet}
</Pages>
