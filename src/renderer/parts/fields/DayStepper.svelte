<!-- @component A date, with the days before and after it a click or a key away. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { addDays } from '../../../shared/time'
  import Button from '../../ui/Button.svelte'
  import { isScreenKey } from '../../ui/input/screen-keys'

  let {
    label,
    day,
    today,
    onday,
  }: { label: string; day: string; today: string; onday: (day: string) => void } = $props()

  const step = (days: number): void => onday(addDays(day, days))

  function onkeydown(event: KeyboardEvent): void {
    if (isScreenKey(event, 'PageUp')) step(-1)
    if (isScreenKey(event, 'PageDown')) step(1)
    if (isScreenKey(event, 'T')) onday(today)
  }
</script>

<svelte:window {onkeydown} />

<Button key="T" onclick={() => onday(today)}>Today</Button>
<Button icon={ChevronLeft} label="The day before" key="PageUp" repeats onclick={() => step(-1)} />
<input
  type="date"
  aria-label={label}
  required
  min="2000-01-01"
  max="2099-12-31"
  value={day}
  onchange={({ currentTarget }) => currentTarget.validity.valid && onday(currentTarget.value)}
/>
<Button icon={ChevronRight} label="The day after" key="PageDown" repeats onclick={() => step(1)} />
