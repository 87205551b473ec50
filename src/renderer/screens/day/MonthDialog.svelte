<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Printer from '@lucide/svelte/icons/printer'
  import { untrack } from 'svelte'
  import { addDays, dayText, firstOfMonth } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import { reportTables } from '../../parts/reports/report-text'
  import Table from '../../parts/reports/Table.svelte'
  import { tellSaved } from '../../parts/saving'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'

  let { day, today, onclose }: { day: string; today: string; onclose: () => void } = $props()

  const monthText = (first: string): string => dayText(first, { month: 'long', year: 'numeric' })

  const months = untrack(() => {
    const firsts = [firstOfMonth(today)]
    while (firsts.length < 24) firsts.push(firstOfMonth(addDays(firsts.at(-1) ?? today, -1)))
    return new Set([...firsts, firstOfMonth(day)])
  })
  let from = $state(untrack(() => firstOfMonth(day)))
  const range = $derived({ from, to: addDays(firstOfMonth(addDays(from, 31)), -1) })
  const asked = live(() => call('day.report', range))
  const report = $derived(asked.value?.from === from ? asked.value : undefined)
  const unclosed = $derived(report?.days.filter(({ close }) => !close).length ?? 0)

  async function save(of: 'books' | 'journal'): Promise<void> {
    await tellSaved(call('day.export', { ...range, of }))
  }

  function print(): void {
    if (!report) return
    const data = { report, title: 'Month end', cutOverHour: centre.cutOverHour }
    preview.open({ kind: 'Day', title: `Month end ${from.slice(0, 7)}`, data })
  }
</script>

<Dialog
  title="Month end"
  accept="Export the books"
  onaccept={() => save('books')}
  {onclose}
  widthRem={44}
  isUnsaved={false}
>
  <Field
    label="Month"
    hint="Sales by department and item, tax by rate, takings, money held and a journal entry a day, as xlsx or CSV."
  >
    <select bind:value={from}>
      {#each months as first (first)}<option value={first}>{monthText(first)}</option>{/each}
    </select>
  </Field>
  {#if report}
    {const sales = $derived(
      reportTables(report).record.find(({ heading }) => heading === 'Sales by department'),
    )}
    {#if sales}<Table table={sales} />{:else}<p class="muted">Nothing was sold in {monthText(from)}.</p>{/if}
    {#if unclosed > 0}<p class="muted">{counted(unclosed, 'day is', 'days are')} not closed.</p>{/if}
  {/if}
  {#snippet actions()}
    <Button icon={Printer} disabled={!report} onclick={print}>Print</Button>
    <Button icon={Download} onclick={() => save('journal')}>Journal only</Button>
  {/snippet}
</Dialog>
