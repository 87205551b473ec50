<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { line } from 'd3-shape'
  import type { Statistics } from '../../../main/features/regulars'
  import { dayText, isoInstant, utcDay } from '../../../shared/time'
  import { counted } from '../../../shared/wording'

  type Point = Statistics['trend']['points'][number]

  let { trend, width }: { trend: Statistics['trend']; width: number } = $props()

  const height = 190
  const margin = { left: 32, right: 14, top: 8, bottom: 22 }
  const mostLabels = 5

  const { points } = $derived(trend)
  const instantAt = ({ day }: Point): number => isoInstant(day)
  const averages = $derived(points.map(({ average }) => average))
  const times = $derived(points.map(instantAt))

  const x = $derived(
    scaleLinear([Math.min(...times), Math.max(...times)], [margin.left + 10, width - margin.right - 24]),
  )
  const y = $derived(
    scaleLinear(
      [Math.max(0, Math.min(...averages) - 5), Math.max(...averages) + 5],
      [height - margin.bottom, margin.top],
    ).nice(4),
  )
  const running = $derived(
    line<Point>(
      (point) => x(instantAt(point)),
      ({ runningAverage }) => y(runningAverage),
    )(points),
  )

  const dateStyle: Intl.DateTimeFormatOptions = $derived({
    month: 'short',
    ...(trend.by === 'day' && { day: 'numeric' }),
    ...((trend.by === 'month' || points[0]?.day.slice(0, 4) !== points.at(-1)?.day.slice(0, 4)) && {
      year: 'numeric',
    }),
  })

  /** The points whose dates have room to be written. */
  const labelled = $derived(
    times.reduce<number[]>(
      (kept, time) =>
        kept.length === 0 || x(time) - x(kept.at(-1) ?? 0) > width / (mostLabels + 1)
          ? [...kept, time]
          : kept,
      [],
    ),
  )
</script>

<svg
  viewBox="0 0 {width} {height}"
  role="img"
  aria-label="Average by {trend.by}, from {averages[0]} at first to {averages.at(-1)} at last"
>
  {#each y.ticks(4) as tick (tick)}
    <line x1={margin.left} x2={width - margin.right} y1={y(tick)} y2={y(tick)} />
    <text x={margin.left - 6} y={y(tick)} dy="0.35em" text-anchor="end">{tick}</text>
  {/each}
  {#each labelled as time (time)}
    <text x={x(time)} y={height - 5} text-anchor="middle">{dayText(utcDay(time), dateStyle)}</text>
  {/each}
  <path d={running} />
  {#each points as point (point.day)}
    <circle cx={x(instantAt(point))} cy={y(point.average)} r="3">
      <title>{dayText(point.day, dateStyle)}: {point.average} over {counted(point.games, 'game')}</title>
    </circle>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--grid);
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  path {
    fill: none;
    stroke: var(--plot);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  circle {
    fill: var(--muted);
  }
</style>
