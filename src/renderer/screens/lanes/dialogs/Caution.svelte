<!-- @component Who would be kept waiting if a party stayed on these lanes until `untilMs`. -->
<script lang="ts">
  import { timeOf } from '../../../../shared/time'
  import { centre } from '../../../centre.svelte'
  import { floor } from '../../../parts/floor/floor.svelte'
  import { counted } from '../../../ui/counted'

  interface Props {
    lanes: readonly number[]
    untilMs: number
    /** The party's own booking or place in the queue. */
    own?: { bookingId?: number; waitingId?: number }
  }

  let { lanes, untilMs, own = {} }: Props = $props()

  const waiting = $derived(own.bookingId || own.waitingId ? 0 : floor.waiting.length)
  const inTheWay = $derived(
    floor.tiles.find(
      ({ lane, booking }) =>
        lanes.includes(lane) && booking && booking.id !== own.bookingId && booking.fromMs < untilMs,
    ),
  )
</script>

{#if waiting > 0 || inTheWay}
  <p class="warning-box" role="status">
    {#if inTheWay?.booking}
      Lane {inTheWay.lane} is booked for {inTheWay.booking.name} at {timeOf(centre, inTheWay.booking.fromMs)}.
    {/if}
    {#if waiting > 0}{counted(waiting, 'party is', 'parties are')} waiting for a lane.{/if}
  </p>
{/if}
