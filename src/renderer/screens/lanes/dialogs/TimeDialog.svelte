<script lang="ts">
  import { timeOf, minuteMs } from '../../../../shared/time'
  import { centre } from '../../../centre.svelte'
  import { call } from '../../../client.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/forms/Field.svelte'
  import { onSelectedLane } from '../commands'
  import Caution from './Caution.svelte'

  let { onclose }: { onclose: () => void } = $props()

  let minutes = $state<number | null>(30)
  const { time, atMs } = $derived(floor.selected.tile)
  const lanes = $derived(floor.selected.sheet?.visitLanes ?? [])
  const untilMs = $derived((time?.endsAtMs ?? atMs) + (minutes ?? 0) * minuteMs)

  function onaccept(): void {
    const more = minutes ?? 0
    onSelectedLane((lane) => call('billing.extend', { lane, minutes: more }))
  }
</script>

<Dialog
  title="Time on lane {floor.lane}"
  accept={time ? 'Extend' : 'Start the countdown'}
  {onaccept}
  {onclose}
>
  <Field
    label={time ? 'More minutes' : 'Minutes from now'}
    hint="Until {timeOf(centre, untilMs)}{lanes.length > 1 ? `, on all ${lanes.length} lanes` : ''}.{time
      ? ' A number below zero takes time off.'
      : ''}"
  >
    <input type="number" required bind:value={minutes} />
  </Field>
  {#if (minutes ?? 0) > 0}<Caution {lanes} {untilMs} />{/if}
</Dialog>
