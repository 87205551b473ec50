<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open'
  import Download from '@lucide/svelte/icons/download'
  import Moon from '@lucide/svelte/icons/moon'
  import Printer from '@lucide/svelte/icons/printer'
  import { untrack } from 'svelte'
  import { dayAndTime } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import { ShownDay } from '../../clock.svelte'
  import type { ScreenParams } from '../../navigation.svelte'
  import BillDialog from '../../parts/billing/BillDialog.svelte'
  import { till } from '../../parts/billing/till.svelte'
  import DayStepper from '../../parts/fields/DayStepper.svelte'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import Figures from '../../parts/reports/Figures.svelte'
  import HourChart from '../../parts/reports/HourChart.svelte'
  import {
    figureGroups,
    hasChangedSinceClose,
    rangeText,
    reportTables,
  } from '../../parts/reports/report-text'
  import { tellSaved } from '../../parts/saving'
  import { printReceipt } from '../../sheets/billing/receipt'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import { isScreenKey } from '../../ui/input/screen-keys'
  import Screen from '../../ui/Screen.svelte'
  import CloseDialog from './CloseDialog.svelte'
  import MonthDialog from './MonthDialog.svelte'
  import ReportCard from './ReportCard.svelte'

  let { params }: { params: ScreenParams<'day'> } = $props()

  const first = new ShownDay()
  let through = $state<string>()
  const range = $derived({ from: first.day, to: through ?? first.day })
  let billVisitId = $state(untrack(() => params.visitId ?? null))
  let showsMonth = $state(false)
  let isClosing = $state(false)
  let scroller = $state<HTMLElement>()

  const asked = live(() => call('day.report', range), ['billing.changed', 'day.closed'])
  const report = $derived(asked.value)
  const isOneDay = $derived(report?.from === report?.to)
  const day = $derived(isOneDay ? report?.days[0] : undefined)
  const canClose = $derived(report && isOneDay && report.from <= report.today && !report.isOver)
  const closed = $derived(day?.close && `closed ${dayAndTime(centre, day.close.atMs)}`)

  const onday = (chosen: string): void => void ([first.day, through] = [chosen, undefined])
  const onbill = (visitId: number): void => void (billVisitId = visitId)

  function print(): void {
    if (!report) return
    const title = `Takings ${[...new Set([report.from, report.to])].join(' to ')}`
    preview.open({ kind: 'Day', title, data: { report, cutOverHour: centre.cutOverHour } })
  }

  async function save(of: 'days' | 'payments'): Promise<void> {
    if (!report) return
    await tellSaved(call('day.export', { from: report.from, to: report.to, of }))
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isScreenKey(event, 'C')) isClosing = canClose ?? true
  }

  onPrintKey(print)

  // Other days start at the top, where what is still to be done stands.
  $effect(() => {
    if (range.from) scroller?.scrollTo(0, 0)
  })
</script>

<svelte:window {onkeydown} />

<Screen title="Day" subtitle={report && [rangeText(report), closed].filter(Boolean).join(' · ')}>
  {#snippet actions()}
    <Button icon={Download} onclick={() => save('days')}>Export figures</Button>
    {#if till.rates}<Button icon={Download} onclick={() => save('payments')}>Export payments</Button>
      <Button icon={BookOpen} onclick={() => (showsMonth = true)}>Month end</Button>{/if}
    <Button icon={Printer} key="Ctrl P" onclick={print}>Print</Button>
    <Button icon={Moon} key="C" variant="primary" disabled={!canClose} onclick={() => (isClosing = true)}>
      Close the day
    </Button>
  {/snippet}
  <div class="row">
    {#if report}
      {const from = $derived(range.from)}
      <DayStepper label="First day" day={from} today={report.today} {onday} />
      <label class="row muted">
        through
        <input
          type="date"
          aria-label="Through this day"
          required
          min={from}
          max="2099-12-31"
          value={range.to}
          onchange={({ currentTarget }) => currentTarget.validity.valid && (through = currentTarget.value)}
        />
      </label>
    {/if}
    {#if asked.refusal}
      <p class="warning" role="alert">{asked.refusal}</p>
    {:else if day && canClose && hasChangedSinceClose(day)}
      <p class="warning">The takings have changed since the day was closed. Close it again.</p>
    {/if}
  </div>
  {#if report?.days.length === 0 && report.openLanes.length + report.unsettled.length === 0}
    <Empty
      icon={Moon}
      title="Nothing was bowled or paid"
      text="Choose another day, or a later day to end on for a range."
    />
  {:else if report}
    {const { pending, record } = $derived(reportTables(report))}
    <!-- It scrolls, so the keyboard must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="report stack" tabindex="0" aria-label="Report" bind:this={scroller}>
      {#if pending.length > 0}
        <div class="columns">
          {#each pending as table (table.heading)}<ReportCard
              {report}
              {table}
              {onbill}
              {onday}
              isPending
            />{/each}
        </div>
      {/if}
      <div class="columns figures">
        {#each figureGroups(report) as group (group.heading)}
          <section class="card" aria-label={group.heading}><Figures {group} /></section>
        {/each}
      </div>
      <section class="card">
        <h3>Lane hours by time of day</h3>
        <HourChart byHour={report.byHour} cutOverHour={centre.cutOverHour} />
      </section>
      <div class="record">
        {#each record as table (table.heading)}<ReportCard {report} {table} {onbill} {onday} />{/each}
      </div>
    </section>
  {/if}
</Screen>
{#if isClosing && report}<CloseDialog {report} onprint={print} onclose={() => (isClosing = false)} />{/if}
{#if showsMonth && report}<MonthDialog
    day={report.from}
    today={report.today}
    onclose={() => (showsMonth = false)}
  />{/if}
{#if billVisitId}<BillDialog
    visitId={billVisitId}
    onreceipt={printReceipt}
    onclose={() => (billVisitId = null)}
  />{/if}

<style>
  .report {
    position: relative;
    overflow: auto;
  }
  .columns {
    align-items: stretch;
  }
  .record {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }
  .figures :global(dl) {
    max-width: 26rem;
  }
  label input {
    color: var(--ink);
  }
  .warning {
    color: var(--warning);
    font-weight: 600;
  }
</style>
