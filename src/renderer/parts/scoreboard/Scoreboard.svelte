<!-- @component Fills a display with lanes. More than two side by side could not be read, so the rest take turns. -->
<script lang="ts" generics="Lane extends { tile: { lane: number }; sheet: unknown }">
  import type { Snippet } from 'svelte'
  import { inRuns } from '../../ui/fitting/paginate'

  let { lanes, shown }: { lanes: readonly Lane[]; shown: Snippet<[lane: Lane, frameCount: number]> } =
    $props()

  const lanesAtOnce = 2
  const turnMs = 10_000

  let turn = $state(0)
  const worthShowing = $derived(
    lanes.length > lanesAtOnce && lanes.some(({ sheet }) => sheet)
      ? lanes.filter(({ sheet }) => sheet)
      : lanes,
  )
  const runs = $derived(inRuns(worthShowing, lanesAtOnce))
  const run = $derived(runs[turn % runs.length] ?? [])

  $effect(() => {
    const timer = setInterval(() => turn++, turnMs)
    return () => clearInterval(timer)
  })
</script>

<div>
  {#each run as lane (lane.tile.lane)}{@render shown(lane, run.length === 1 ? 6 : 2)}{/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1.5vh;
    height: 100vh;
    padding: 1.5vh;
    overflow: hidden;
    background: var(--rail);
    cursor: none;
  }
</style>
