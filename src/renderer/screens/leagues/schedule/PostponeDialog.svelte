<script lang="ts">
  import { untrack } from 'svelte'
  import type { ScheduledWeek } from '../../../../main/features/leagues'
  import { addDays } from '../../../../shared/time'
  import { call } from '../../../client.svelte'
  import ReviewedDialog from '../../../parts/leagues/ReviewedDialog.svelte'
  import Choice from '../../../ui/forms/Choice.svelte'
  import Field from '../../../ui/forms/Field.svelte'

  let { week, onclose }: { week: ScheduledWeek; onclose: () => void } = $props()

  let day = $state(untrack(() => addDays(week.day, 7)))
  let withLaterWeeks = $state(true)
</script>

<ReviewedDialog
  title="Postpone week {week.number}"
  accept="Move it"
  save={() => call('leagues.postpone', { weekId: week.id, day, withLaterWeeks })}
  {onclose}
>
  <Field
    label="New date"
    hint={week.hasBegun ? 'Only the matches that have not begun are moved.' : undefined}
  >
    <input type="date" data-autofocus data-any-date bind:value={day} />
  </Field>
  <Choice
    label="The later weeks"
    bind:value={withLaterWeeks}
    options={[
      [true, 'Move with it'],
      [false, 'Keep their dates'],
    ]}
  />
</ReviewedDialog>
