<script lang="ts">
  import { untrack } from 'svelte'
  import { drawerCents } from '../../../shared/drawer'
  import { shortDay } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { call, type OutputOf } from '../../client.svelte'
  import MoneyInput from '../../parts/billing/MoneyInput.svelte'
  import { money, till } from '../../parts/billing/till.svelte'
  import { drawerVerdict } from '../../parts/reports/report-text'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import { toasts } from '../../ui/toasts.svelte'

  interface Props {
    report: OutputOf<'day.report'>
    onprint: () => void
    onclose: () => void
  }

  let { report, onprint, onclose }: Props = $props()

  let floatCents = $state<number | null>(
    untrack(() => report.days[0]?.close?.floatCents ?? report.usualFloatCents),
  )
  let countedCents = $state<number | null>(null)

  const expectedCents = $derived(drawerCents(report.totals, floatCents || 0))
  const lastCount = $derived(report.days[0]?.close?.countedCents ?? null)
  const overCents = $derived((countedCents ?? NaN) - expectedCents)
  /** As when a point or a digit is left out. */
  const isFarOut = $derived(
    countedCents !== null &&
      expectedCents > 0 &&
      (countedCents > 3 * expectedCents || 3 * countedCents < expectedCents),
  )
  const pending = $derived(
    [
      report.openLanes.length > 0 &&
        `${counted(report.openLanes.length, 'lane is', 'lanes are')} still open.`,
      report.unsettled.length > 0 &&
        `${counted(report.unsettled.length, 'bill is', 'bills are')} not settled.`,
    ].filter(Boolean),
  )

  async function backUp(): Promise<void> {
    const print = { label: 'Print', run: onprint }
    const answer = await call('backups.backUpAtClose')
    if (answer.ok) toasts.tell('The day is closed and backed up.', print)
    else if (answer.code === 'demo') toasts.tell('The day is closed.', print)
    else
      toasts.warn(`The day is closed, but not backed up. ${answer.message}`, {
        label: 'Try again',
        run: backUp,
      })
  }

  async function onaccept() {
    const answer = await call('day.close', { day: report.from, floatCents: floatCents ?? 0, countedCents })
    if (answer.ok) void backUp()
    return answer
  }
</script>

<Dialog title="Close {shortDay(report.from)}" accept="Close the day" {onaccept} {onclose}>
  {#if pending.length > 0}<p class="warning-box">{pending.join(' ')}</p>{/if}
  {#if till.rates}
    <div class="columns">
      <Field
        label="Cash counted"
        hint={lastCount === null ? undefined : `Left blank, the count of ${money(lastCount)} stands.`}
        doubt={isFarOut &&
          `${money(countedCents ?? 0)} is far from the ${money(expectedCents)} that the drawer should hold.`}
      >
        <MoneyInput
          placeholder={lastCount === null ? 'Not counted' : 'As counted'}
          bind:cents={countedCents}
        />
      </Field>
      <Field label="Float" hint="In the drawer at opening."><MoneyInput bind:cents={floatCents} /></Field>
    </div>
    <p aria-live="polite">
      The drawer should hold {money(expectedCents)}.
      {#if overCents === 0}<b>It does.</b>{:else if overCents}<b>
          {drawerVerdict(overCents)} by {money(Math.abs(overCents))}.
        </b>{/if}
    </p>
  {/if}
  <p class="muted">
    Closing makes a backup. {report.from < report.today
      ? 'This day is over, so its figures will stand for good.'
      : 'It can be done again until the day is over.'}
  </p>
</Dialog>
