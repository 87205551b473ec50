<!-- @component What can be done with a booking besides changing it. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer'
  import type { Booking } from '../../../main/features/bookings'
  import { attempt } from '../../client.svelte'
  import { navigation } from '../../navigation.svelte'
  import { money, till } from '../../parts/billing/till.svelte'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import { printConfirmation } from '../../sheets/bookings/confirmation'
  import Button from '../../ui/Button.svelte'
  import { afterSaving } from '../../ui/forms/unsaved'
  import { tell } from './booking-actions'

  interface Props {
    booking: Booking
    isToday: boolean
    withLaterWeeks: boolean
    heldCents: number
    ondeposit: () => void
    onclose: () => void
  }

  let { booking, isToday, withLaterWeeks, heldCents, ondeposit, onclose }: Props = $props()
  const { id, status, visitId } = $derived(booking)

  async function callOff(isNoShow: boolean): Promise<void> {
    const kept =
      heldCents > 0 ? ` The deposit of ${money(heldCents)} is held until you refund or keep it.` : ''
    const said = `${booking.name} ${isNoShow ? 'did not come' : 'is cancelled'}.${kept}`
    const calling = isNoShow
      ? attempt('bookings.noShow', { id })
      : attempt('bookings.cancel', { id, withLaterWeeks })
    onclose()
    if ((await calling).ok) tell(said)
  }

  onPrintKey(() => status === 'booked' && afterSaving(() => printConfirmation(id)), 'dialog')
</script>

<div class="row">
  {#if status === 'booked' && isToday}<Button
      typed="save"
      onclick={() => navigation.go('lanes', { checkIn: booking })}
    >
      Check in
    </Button>{/if}
  {#if visitId && till.rates}<Button onclick={() => navigation.go('day', { visitId })}>Bill</Button>{/if}
  {#if status !== 'arrived' && (till.isOn || heldCents > 0)}
    <Button onclick={ondeposit}>Deposit{heldCents > 0 ? `: ${money(heldCents)}` : ''}</Button>
  {/if}
  {#if status === 'booked'}
    <Button typed="save" icon={Printer} key="Ctrl P" onclick={() => printConfirmation(id)}>
      Confirmation
    </Button>
    <span class="grow"></span>
    {#if booking.fromMs <= Date.now()}
      <Button variant="danger" typed="ask" onclick={() => callOff(true)}>No-show</Button>
    {/if}
    <Button variant="danger" typed="ask" onclick={() => callOff(false)}>Cancel booking</Button>
  {/if}
</div>

<style>
  div {
    flex-wrap: wrap;
    gap: 0.375rem;
  }
</style>
