<!-- @component The log of one lane or of them all, for a period. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer'
  import Wrench from '@lucide/svelte/icons/wrench'
  import type { ReportedEntry } from '../../../../main/features/lane-log'
  import { addDays, firstOfMonth } from '../../../../shared/time'
  import { centre } from '../../../centre.svelte'
  import { call, live } from '../../../client.svelte'
  import { clock } from '../../../clock.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { causesTable, lanesTable, logSummary, stopsTable } from '../../../parts/lane-log/log-text'
  import { onPrintKey } from '../../../parts/print-key.svelte'
  import Table from '../../../parts/reports/Table.svelte'
  import { preview } from '../../../sheets/preview/previewing.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Empty from '../../../ui/Empty.svelte'
  import StopDialog from './StopDialog.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const periods: Readonly<Record<string, (today: string) => { from: string; to: string }>> = {
    'This month': (to) => ({ from: firstOfMonth(to), to }),
    'Last month'(today) {
      const to = addDays(firstOfMonth(today), -1)
      return { from: firstOfMonth(to), to }
    },
    'Last 90 days': (to) => ({ from: addDays(to, -89), to }),
    'Last 365 days': (to) => ({ from: addDays(to, -364), to }),
  }
  const mostShown = 200

  let lane = $state<number | null>(floor.lane)
  let period = $state('This month')
  let editing = $state.raw<{ lane: number; entry?: ReportedEntry } | null>(null)

  const today = $derived(clock.today)
  const log = live(
    () => call('laneLog.report', { lane, from: today, to: today, ...periods[period]?.(today) }),
    ['laneLog.changed'],
  )
  const report = $derived(log.value)

  function print(): void {
    if (report) preview.open({ kind: 'LaneLog', title: `Lane log ${report.from} ${report.to}`, data: report })
  }

  onPrintKey(print, 'dialog')
</script>

<Dialog title="Lane log" {onclose} widthRem={68} refusal={log.refusal}>
  <div class="row" data-transient>
    <select aria-label="Lane" bind:value={lane}>
      <option value={null}>All lanes</option>
      {#each floor.tiles as tile (tile.lane)}<option value={tile.lane}>Lane {tile.lane}</option>{/each}
    </select>
    <select aria-label="Period" bind:value={period}>
      {#each Object.keys(periods) as label (label)}<option>{label}</option>{/each}
    </select>
    <b class="grow" role="status">{report && logSummary(report.total)}</b>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section class="stack" aria-label="Log" tabindex="0">
    {#if report?.entries.length === 0}
      <Empty
        icon={Wrench}
        title="No stops in this period"
        text="J logs a stop, and U takes a lane out of service."
      />
    {:else if report}
      {const entries = $derived(report.entries.slice(0, mostShown))}
      <div>
        <h3>{entries.length < report.entries.length ? `The latest ${mostShown} stops` : 'Stops'}</h3>
        <Table table={stopsTable(centre, entries)}>
          {#snippet action(index)}
            {const entry = $derived(entries[index])}
            <Button variant="quiet" onclick={() => entry && (editing = { lane: entry.lane, entry })}>
              Change
            </Button>
          {/snippet}
        </Table>
      </div>
      {#each [...(report.lane ? [] : [lanesTable(report)]), causesTable(report)] as table (table.heading)}
        <div>
          <h3>{table.heading}</h3>
          <Table {table} />
        </div>
      {/each}
    {/if}
  </section>
  {#snippet actions()}
    <Button icon={Wrench} disabled={!lane} onclick={() => lane && (editing = { lane })}>Log a stop</Button>
    <Button icon={Printer} key="Ctrl P" onclick={print}>Print</Button>
  {/snippet}
</Dialog>
{#if editing}
  {const stopped = $derived(editing.lane)}
  <StopDialog
    {...editing}
    onlog={(stop) => call('laneLog.record', { ...stop, lane: stopped })}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  select {
    width: 10rem;
  }
  b {
    text-align: right;
  }
  section {
    height: 28rem;
    overflow: auto;
  }
</style>
