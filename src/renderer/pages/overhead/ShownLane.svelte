<script lang="ts">
  import type { FloorLane } from '../../../main/features/floor'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import OverheadLane from '../../parts/scoreboard/OverheadLane.svelte'

  let { lane, frameCount }: { lane: FloorLane; frameCount: number } = $props()

  // Every ball brings a new tile, and so asks again.
  const teams = live(async () =>
    lane.tile.isLeague ? call('overhead.teams', { lane: lane.tile.lane }) : { ok: true as const, value: [] },
  )
</script>

<OverheadLane {lane} {frameCount} centreName={centre.centreName} logo={centre.logo} teams={teams.value} />
