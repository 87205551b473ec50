<!-- @component Logs a stop that has been dealt with, or changes one that is in the log. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { ReportedEntry } from '../../../../main/features/lane-log'
  import type { Cause } from '../../../../shared/stop-causes'
  import { minuteMs, minutesPerDay } from '../../../../shared/time'
  import { attempt, call, type Answer } from '../../../client.svelte'
  import { ask } from '../../../ui/ask'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import CauseField from './CauseField.svelte'

  interface Props {
    lane: number
    entry?: ReportedEntry
    /** For a new stop. */
    onlog?: (stop: { cause: Cause; note: string; fix: string; minutes: number }) => Promise<Answer> | void
    onclose: () => void
  }

  let { lane, entry, onlog, onclose }: Props = $props()

  const { cause = 'pin-jam', note = '', fix = '', downMs = 0 } = untrack(() => ({ ...entry }))
  const draft = $state({ cause, note, fix })
  let minutes = $state(Math.round(downMs / minuteMs) || null)

  function onaccept(): Promise<Answer> | void {
    const stop = { ...draft, minutes: minutes ?? 0 }
    if (!entry) return onlog?.(stop)
    return call('laneLog.edit', { ...stop, stopId: entry.stopId, outageId: entry.outageId })
  }

  async function remove(stopId: number): Promise<void> {
    const reply = await ask({
      title: 'Remove this stop?',
      lines: ['It goes from the log for good.'],
      yes: 'Remove',
      no: 'Keep it',
      isDestructive: true,
    })
    if (reply !== 'yes') return
    if ((await attempt('laneLog.remove', { stopId })).ok) onclose()
  }
</script>

<Dialog
  title={entry ? `A stop on lane ${lane}` : `Log a stop on lane ${lane}`}
  accept={entry ? 'Save' : 'Log it'}
  {onaccept}
  {onclose}
  widthRem={34}
>
  <div class="columns">
    <CauseField bind:value={draft.cause} />
    <Field label="Minutes down" hint={entry?.outageId ? 'Besides its time out of service.' : undefined}>
      <input type="number" min="0" max={minutesPerDay} placeholder="0" bind:value={minutes} />
    </Field>
  </div>
  <Field label="What happened">
    <input maxlength="200" placeholder="Optional" bind:value={draft.note} />
  </Field>
  <Field label="What fixed it"><input maxlength="200" placeholder="Optional" bind:value={draft.fix} /></Field>
  {#snippet actions()}
    {const stopId = $derived(entry?.outageId === null ? entry.stopId : null)}
    {#if stopId}<Button variant="danger" onclick={() => remove(stopId)}>Remove</Button>{/if}
  {/snippet}
</Dialog>
