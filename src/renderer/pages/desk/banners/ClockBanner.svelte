<script lang="ts">
  import type { ClockDoubt } from '../../../../main/features/clock'
  import { dayAndTime } from '../../../../shared/time'
  import { centre } from '../../../centre.svelte'
  import { attempt, call, live } from '../../../client.svelte'
  import Button from '../../../ui/Button.svelte'
  import WarningBar from './WarningBar.svelte'

  const doubt = live(() => call('clock.doubt'), ['clock.changed'])
  let nowMs = $state(Date.now())

  // Asking again is also what makes the desk look at the clock, so a correction is seen at once.
  $effect(() => {
    if (!doubt.value) return
    nowMs = Date.now()
    const timer = setInterval(doubt.refresh, 2000)
    return () => clearInterval(timer)
  })

  function wording({ cause, trustedMs }: ClockDoubt): string {
    const [now, then] = [dayAndTime(centre, nowMs), dayAndTime(centre, trustedMs)]
    return {
      behind: `This PC’s clock says ${now}, which is before ${then}. If it is wrong, set it now: lane times are kept true.`,
      changed: `This PC’s clock was changed, and says ${now}. Lane times are kept true. Is it right?`,
      idle: `This PC’s clock says ${now}, but lanes were last used on ${then}. The time between is not charged.`,
    }[cause]
  }
</script>

{#if doubt.value}
  <WarningBar label="Clock warning" text={wording(doubt.value)}>
    <Button onclick={() => attempt('clock.trust')}>The clock is right</Button>
  </WarningBar>
{/if}
