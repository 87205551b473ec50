<script lang="ts">
  import { call, live } from '../../../client.svelte'
  import SeriesTable from '../../../parts/scorecard/SeriesTable.svelte'
  import Dialog from '../../../ui/Dialog.svelte'

  let { visitId, onclose }: { visitId: number; onclose: () => void } = $props()

  const visit = live(() => call('lanes.visit', { visitId }), ['lanes.visitsChanged'])
</script>

<Dialog title="Leaderboard{visit.value?.party ? `: ${visit.value.party}` : ''}" {onclose} widthRem={50}>
  {#if visit.value}<SeriesTable label="Leaderboard" series={visit.value.series} ranked />{/if}
  <p class="muted">A score in brackets is not a whole game: it is unfinished, or was joined late.</p>
</Dialog>
