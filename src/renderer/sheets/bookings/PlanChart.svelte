<!-- @component For paper: a day's bookings as lanes against time, from the first one's hour to the last one's. -->
<script lang="ts">
  import type { Booking } from '../../../main/features/bookings'
  import { areaOf } from '../../parts/bookings/area'
  import { hourOf } from '../../parts/bookings/booking-text'
  import { runsOf } from '../../parts/floor/lane-list'

  interface Props {
    bookings: readonly Booking[]
    laneCount: number
    cutOverHour: number
  }

  let { bookings, laneCount, cutOverHour }: Props = $props()

  const leastHours = 6
  const tallestPx = 620

  const areas = $derived(bookings.map((booking) => ({ ...booking, ...areaOf(booking, cutOverHour) })))
  const firstHour = $derived(Math.floor(Math.min(...areas.map(({ offset }) => offset)) / 60))
  const hours = $derived(
    Math.max(
      leastHours,
      ...areas.map(({ offset, minutes }) => Math.ceil((offset + minutes) / 60) - firstHour),
    ),
  )
  const rows = $derived(Math.max(laneCount, ...bookings.flatMap(({ lanes }) => lanes)))
  const lanePx = $derived(Math.min(22, tallestPx / rows))
</script>

<div class="chart" aria-hidden="true" style:--lane="{lanePx}px" style:--hour="{100 / hours}%">
  {#each { length: rows }, index (index)}
    <div class="lane">
      {#if lanePx >= 11 || index % 4 === 0}<b>{index + 1}</b>{/if}
    </div>
  {/each}
  {#each { length: hours }, hour (hour)}
    <div class="hour" style:--from={hour}>
      {#if hours <= 16 || hour % 2 === 0}{hourOf(cutOverHour + firstHour + hour)}{/if}
    </div>
  {/each}
  {#each areas as { id, name, lanes, offset, minutes } (id)}
    {#each runsOf(lanes) as [first, last] (first)}
      <div
        class="booking"
        style:--from={offset / 60 - firstHour}
        style:--hours={minutes / 60}
        style:--first={first - 1}
        style:--lanes={last - first + 1}
      >
        <span class="clip">{name}</span>
      </div>
    {/each}
  {/each}
</div>

<style>
  .chart {
    position: relative;
    margin: 18px 0 0 24px;
    border-top: 1px solid;
    font-size: 10px;
  }
  .lane {
    height: var(--lane);
    border-bottom: 1px solid #bbb;
    line-height: var(--lane);
  }
  b {
    margin-left: -24px;
  }
  .hour,
  .booking {
    position: absolute;
    left: calc(var(--from) * var(--hour));
  }
  .hour {
    inset-block: -16px 0;
    padding-left: 3px;
    border-left: 1px solid #bbb;
    white-space: nowrap;
  }
  .booking {
    top: calc(var(--first) * var(--lane));
    display: grid;
    align-content: center;
    width: calc(var(--hours) * var(--hour));
    height: calc(var(--lanes) * var(--lane));
    padding-inline: 3px;
    overflow: hidden;
    border: 1.5px solid;
    border-radius: 3px;
    background: #fff;
    font-weight: 600;
    print-color-adjust: exact;
  }
</style>
