<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import type { Statistics } from '../../../main/features/regulars'
  import { counted } from '../../../shared/wording'

  let { bands, width }: { bands: Statistics['distribution']; width: number } = $props()

  const height = 190
  const floor = height - 22
  const widestBar = 56

  const step = $derived(Math.min(widestBar, (width - 28) / bands.length))
  const left = $derived((width - step * bands.length) / 2)
  const y = $derived(scaleLinear([0, Math.max(...bands.map(({ games }) => games))], [floor, 18]))
  const spoken = $derived(bands.map(({ from, to, games }) => `${from} to ${to}: ${counted(games, 'game')}`))
  /** The scores at which the bars meet. */
  const edges = $derived([...bands.map(({ from }) => from), (bands.at(-1)?.to ?? 0) + 1])
</script>

<svg viewBox="0 0 {width} {height}" role="img" aria-label={spoken.join('; ')}>
  {#each bands as { from, games }, index (from)}
    {#if games > 0}
      <rect x={left + index * step + 1.5} y={y(games)} width={step - 3} height={floor - y(games)}>
        <title>{spoken[index]}</title>
      </rect>
      <text class="count" x={left + (index + 0.5) * step} y={y(games) - 5}>{games}</text>
    {/if}
  {/each}
  <line x1="0" x2={width} y1={floor} y2={floor} />
  {#each edges as score, index (score)}
    <text x={left + index * step} y={height - 5}>{score}</text>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  rect {
    fill: var(--bar, var(--plot));
    stroke: var(--plot);
  }
  line {
    stroke: var(--grid);
  }
  text {
    fill: var(--muted);
    font-size: 11px;
    text-anchor: middle;
  }
  .count {
    fill: var(--ink);
    font-weight: 600;
  }
</style>
