<script lang="ts" module>
  import type { Report } from '../../main/features/regulars'

  export interface BowlerSheet {
    readonly report: Report
    readonly name: string
    readonly formatName: string
  }
</script>

<script lang="ts">
  import Statistics from '../screens/bowlers/Statistics.svelte'
  import { joined, rangeText } from '../screens/history/wording'
  import { shortDay } from '../ui/locale'
  import type { Paper } from './document'
  import Pages from './Pages.svelte'

  let { data, paper }: { data: BowlerSheet; paper: Paper } = $props()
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
