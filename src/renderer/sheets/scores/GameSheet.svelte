<!-- @component One imported game, which has no visit and so no sheet number. -->
<script lang="ts">
  import type { LoneGame } from '../../../main/features/history'
  import { longDay } from '../../../shared/time'
  import { joined, timeOfDay } from '../../parts/history/history-text'
  import Scorecard from '../../parts/scorecard/Scorecard.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  let { data, paper }: { data: LoneGame; paper: Paper } = $props()
</script>

<Pages
  {paper}
  title={joined([data.lane && `Lane ${data.lane}`, data.line.name])}
  subtitle={joined([longDay(data.businessDay), timeOfDay(data.minuteOfDay), data.line.formatName])}
  reference="Imported game"
  blocks={[data.line]}
>
  {#snippet block(line)}<div><Scorecard label="Game" rows={[line]} onPaper /></div>{/snippet}
</Pages>

<style>
  div {
    --row: 50px;
    --head: 16px;
    font-size: 12.5px;
  }
</style>
