<!-- @component One of the report's tables, with a way from each row to the lane, the bill or the day. -->
<script lang="ts">
  import type { Report } from '../../../main/features/day'
  import { shortDay } from '../../../shared/time'
  import { navigation } from '../../navigation.svelte'
  import type { ReportTable } from '../../parts/reports/report-text'
  import Table from '../../parts/reports/Table.svelte'

  interface Props {
    report: Report
    table: ReportTable
    /** It lists what is still to be done. */
    isPending?: boolean
    onbill: (visitId: number) => void
    onday: (day: string) => void
  }

  let { report, table, isPending = false, onbill, onday }: Props = $props()

  function linkOf(index: number): { label: string; about: string; run(): void } | null {
    const item = table.list && report[table.list][index]
    if (!item) return null
    if ('lane' in item)
      return {
        label: 'Go to',
        about: `lane ${item.lane}`,
        run: () => navigation.go('lanes', { lane: item.lane }),
      }
    if ('day' in item) return { label: 'Show', about: shortDay(item.day), run: () => onday(item.day) }
    const { visitId } = item
    return visitId ? { label: 'Open', about: `bill ${visitId}`, run: () => onbill(visitId) } : null
  }
</script>

<section class={['card', { isPending, narrow: table.columns.length <= 4 }]}>
  <h3>{table.heading}</h3>
  <div>
    <Table {table}>
      {#snippet action(index)}
        {const link = $derived(linkOf(index))}
        {#if link}<button aria-label="{link.label} {link.about}" onclick={link.run}>{link.label}</button>{/if}
      {/snippet}
    </Table>
  </div>
</section>

<style>
  section {
    flex: 1 1 100%;
  }
  .narrow {
    flex-basis: 40%;
  }
  .isPending {
    border-color: var(--warning);
  }
  .isPending div {
    position: relative;
    max-height: 12rem;
    overflow: auto;
  }
  button {
    padding: var(--space-2);
    color: var(--accent);
    font-weight: 600;
  }
</style>
