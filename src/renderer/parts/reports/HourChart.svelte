<script lang="ts">
  import { scaleBand, scaleLinear } from 'd3-scale'
  import { hourOf } from '../bookings/booking-text'
  import { hoursText } from './report-text'

  let { byHour, cutOverHour }: { byHour: readonly number[]; cutOverHour: number } = $props()

  const height = 150
  const margin = { top: 22, bottom: 20 }
  const leastHours = 8
  let width = $state(700)

  /** From the first hour of the business day with any use to the last, and never too few to fill the chart. */
  const bars = $derived.by(() => {
    const all = Array.from({ length: 24 }, (_, index) => {
      const hour = (cutOverHour + index) % 24
      return { label: hourOf(hour), index, hours: byHour[hour] ?? 0 }
    })
    const first = Math.min(
      24 - leastHours,
      Math.max(
        0,
        all.findIndex(({ hours }) => hours > 0),
      ),
    )
    return all.slice(first, Math.max(first + leastHours, all.findLastIndex(({ hours }) => hours > 0) + 1))
  })
  const x = $derived(
    scaleBand(
      bars.map(({ index }) => index),
      [0, width],
    ).padding(0.2),
  )
  const y = $derived(scaleLinear([0, Math.max(1, ...byHour)], [height - margin.bottom, margin.top]))
  const inWords = $derived(
    bars
      .filter(({ hours }) => hours > 0)
      .map(({ label, hours }) => `${label}: ${hoursText(hours)}`)
      .join('; '),
  )
</script>

<div bind:clientWidth={width}>
  <svg {height} role="img" aria-label="Lane hours by time of day. {inWords || 'None'}">
    {#each bars as { label, index, hours } (index)}
      {const left = $derived(x(index) ?? 0)}
      {const middle = $derived(left + x.bandwidth() / 2)}
      {#if hours > 0}
        <rect x={left} y={y(hours)} width={x.bandwidth()} height={y(0) - y(hours)} rx="2" />
        <text x={middle} y={y(hours) - 4}>{hoursText(hours)}</text>
      {/if}
      {#if x.step() >= 38 || index % 2 === 0}<text x={middle} y={height - 5}>{label}</text>{/if}
    {/each}
    <line x2={width} y1={y(0)} y2={y(0)} />
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
  }
  rect {
    fill: var(--accent);
  }
  :global(.on-paper) rect {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  line {
    stroke: var(--line-strong);
  }
  text {
    fill: var(--muted);
    font-size: 11px;
    text-anchor: middle;
  }
</style>
