<script lang="ts">
  import type { FloorLane } from '../../../main/features/floor'
  import { centre } from '../../centre.svelte'
  import { call, live, on } from '../../client.svelte'
  import { inRuns } from '../../ui/paginate'
  import ShownLane from './ShownLane.svelte'

  /** More than two lanes side by side could not be read from the seats, so the rest take turns. */
  const lanesAtOnce = 2
  const turnMs = 10_000

  const chosen = live(() => call('overhead.get'), ['overhead.changed'])
  const loaded = live(() => call('floor.lanes', chosen.value?.lanes ?? []), ['settings.changed'])
  let lanes = $derived<readonly FloorLane[]>(loaded.value ?? [])
  let turn = $state(0)

  const worthShowing = $derived(
    lanes.length > lanesAtOnce && lanes.some(({ sheet }) => sheet)
      ? lanes.filter(({ sheet }) => sheet)
      : lanes,
  )
  const runs = $derived(inRuns(worthShowing, lanesAtOnce))
  const shown = $derived(runs[turn % runs.length] ?? [])

  $effect(() =>
    on('floor.changed', (changed) => {
      lanes = lanes.map((lane) => changed.find(({ tile }) => tile.lane === lane.tile.lane) ?? lane)
    }),
  )
  $effect(() => {
    const timer = setInterval(() => turn++, turnMs)
    return () => clearInterval(timer)
  })
</script>

<main aria-label={centre.centreName}>
  {#each shown as lane (lane.tile.lane)}<ShownLane {lane} frameCount={shown.length === 1 ? 6 : 2} />{/each}
</main>

<style>
  main {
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
