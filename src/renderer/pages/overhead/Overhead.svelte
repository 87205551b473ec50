<script lang="ts">
  import type { FloorLane } from '../../../main/features/floor'
  import { centre } from '../../centre.svelte'
  import { call, live, on } from '../../client.svelte'
  import Scoreboard from '../../parts/scoreboard/Scoreboard.svelte'
  import ShownLane from './ShownLane.svelte'

  const chosen = live(() => call('overhead.get'), ['overhead.changed'])
  const loaded = live(() => call('floor.lanes', chosen.value?.lanes ?? []), ['settings.changed'])
  let lanes = $derived<readonly FloorLane[]>(loaded.value ?? [])

  $effect(() =>
    on('floor.changed', (changed) => {
      lanes = lanes.map((lane) => changed.find(({ tile }) => tile.lane === lane.tile.lane) ?? lane)
    }),
  )
</script>

<main aria-label={centre.centreName}>
  <Scoreboard {lanes}>
    {#snippet shown(lane, frameCount)}<ShownLane {lane} {frameCount} />{/snippet}
  </Scoreboard>
</main>
