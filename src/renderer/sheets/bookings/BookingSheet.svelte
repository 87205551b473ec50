<script lang="ts">
  import { addDays, dayOf, daysBetween, dayText, longDay, shortDay, timeRange } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { lengthOf } from '../../parts/bookings/booking-text'
  import { laneRuns } from '../../parts/floor/lane-list'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'
  import type { Confirmation } from './confirmation'

  let { data, paper }: { data: Confirmation; paper: Paper } = $props()
  const { booking, laterDays, deposit } = $derived(data)

  /** After midnight, a booking is a date later than the day that it counts toward. */
  const date = $derived(dayOf(centre, booking.fromMs))
  const daysOn = $derived(daysBetween(booking.day, date))
  const night = $derived(dayText(booking.day, { weekday: 'long' }))

  const facts = $derived(
    [
      ['Date', longDay(date) + (daysOn > 0 ? ` (${night} night, after midnight)` : '')],
      ['Time', `${timeRange(centre, booking.fromMs, booking.toMs)} (${lengthOf(booking.minutes)})`],
      [booking.lanes.length > 1 ? 'Lanes' : 'Lane', laneRuns(booking.lanes)],
      ['People', booking.headCount],
      ['Phone', booking.phone],
      ['Deposit paid', deposit],
      ['Also booked on', laterDays.map((day) => shortDay(addDays(day, daysOn))).join(' · ')],
      ['Note', booking.note],
    ].filter(([, value]) => value),
  )
</script>

<Pages
  {paper}
  title="Booking confirmation"
  subtitle="Booking {booking.id}"
  legend="We look forward to seeing you."
  blocks={[booking]}
>
  {#snippet block()}
    <p>{booking.name}</p>
    <dl>
      {#each facts as [label, value] (label)}<dt>{label}</dt>
        <dd>{value}</dd>{/each}
    </dl>
  {/snippet}
</Pages>

<style>
  p {
    margin: 12px 0 20px;
    font-size: 28px;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  dl {
    display: grid;
    grid-template-columns: 150px minmax(0, 1fr);
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  dt,
  dd {
    padding: 10px 0;
    border-top: 1px solid;
  }
  dt {
    font-weight: 600;
  }
</style>
