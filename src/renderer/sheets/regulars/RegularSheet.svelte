<script lang="ts" module>
  import type { Report } from '../../../main/features/regulars'

  export interface RegularSheet {
    readonly report: Report
    readonly name: string
    readonly formatName: string
  }
</script>

<script lang="ts">
  import { shortDay } from '../../../shared/time'
  import { joined, rangeText } from '../../parts/history/history-text'
  import Statistics from '../../parts/regulars/Statistics.svelte'
  import Pages from '../Pages.svelte'
  import type { Paper } from '../paper'

  let { data, paper }: { data: RegularSheet; paper: Paper } = $props()
  const { firstDay, lastDay } = $derived(data.report)
</script>

<Pages
  {paper}
  title={data.name}
  subtitle={joined([data.formatName, rangeText(firstDay ?? undefined, lastDay ?? undefined, shortDay)])}
  legend="Averages are scratch, over complete games, with the fraction dropped."
  reference="Bowler report"
  blocks={[data.report]}
>
  {#snippet block(report)}<Statistics {report} onPaper />{/snippet}
</Pages>
