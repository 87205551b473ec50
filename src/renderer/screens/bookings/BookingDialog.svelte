<script lang="ts">
  import { untrack } from 'svelte'
  import type { Booking, Slot } from '../../../main/features/bookings'
  import { addDays, isDay, shortDay, timeRange } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import BookedPackage from '../../parts/billing/terms/BookedPackage.svelte'
  import { till } from '../../parts/billing/till.svelte'
  import { holdsLanes, statusText } from '../../parts/bookings/booking-text'
  import { crowdedLanes, pastTime } from '../../parts/bookings/doubts'
  import { badLanes, freeLanesText, laneRuns, lanesText, parseLanes } from '../../parts/floor/lane-list'
  import { printConfirmation } from '../../sheets/bookings/confirmation'
  import Dialog from '../../ui/Dialog.svelte'
  import Check from '../../ui/forms/Check.svelte'
  import Field from '../../ui/forms/Field.svelte'
  import TimeInput from '../../ui/forms/TimeInput.svelte'
  import { tell } from './booking-actions'
  import BookingActions from './BookingActions.svelte'
  import DepositDialog from './DepositDialog.svelte'

  interface Props {
    /** A booking to change, or where a new one is to go. With no lanes, Lanedesk chooses them. */
    start: Booking | Slot
    today: string
    onsaved: (booking: Booking) => void
    onclose: () => void
  }

  let { start, today, onsaved, onclose }: Props = $props()

  const first = untrack(() => start)
  const original = 'id' in first ? first : null
  /** As it was last saved, which a button such as Check in may do without closing. */
  let booking = $state.raw(original)
  const period = $state({ day: first.day, startMinute: first.startMinute, minutes: first.minutes })
  const details = $state({
    name: original?.name ?? '',
    phone: original?.phone ?? '',
    note: original?.note ?? '',
    headCount: original?.headCount ?? null,
  })
  let laneText = $state(laneRuns(first.lanes))
  let weeks = $state(1)
  let withLaterWeeks = $state(false)
  let packageField = $state<BookedPackage>()
  let showsDeposit = $state(false)

  const askForLanes = () =>
    call('floor.freeLanes', { ...period, weeks, headCount: details.headCount, bookingId: original?.id })
  const lanesThen = live(askForLanes)
  const saved = original && live(() => call('bookings.get', { id: original.id }))
  const deposits =
    original && live(() => call('billing.deposits', { bookingId: original.id }), ['billing.changed'])
  const laterCount = $derived(saved?.value?.laterDays.length ?? 0)
  const isFixed = original?.status === 'arrived'
  const isMoved = $derived(period.day !== booking?.day || period.startMinute !== booking.startMinute)
  const isAfterMidnight = $derived(isDay(period.day) && period.startMinute < centre.cutOverHour * 60)

  async function onaccept() {
    let lanes = parseLanes(laneText)
    if (laneText.trim() === '') {
      const asked = await askForLanes()
      if (!asked.ok) return asked
      lanes = asked.value.suggested
      if (lanes.length === 0) return { ok: false, message: 'Too few lanes are free then.' } as const
    }
    if (!lanes) return badLanes
    const slot = { ...period, lanes }
    const answer = await (booking
      ? call('bookings.change', { id: booking.id, slot, details, withLaterWeeks })
      : call('bookings.book', { ...slot, ...details, weeks }))
    if (!answer.ok) return answer
    const { id, name, fromMs, toMs } = answer.value
    await packageField?.save(id)
    tell(
      `${name}: ${lanesText(answer.value.lanes)}, ${timeRange(centre, fromMs, toMs)}${weeks > 1 ? `, for ${weeks} weeks` : ''}.`,
      {
        label: 'Print confirmation',
        run: () => printConfirmation(id),
      },
    )
    if (booking) booking = answer.value
    onsaved(answer.value)
    return answer
  }
</script>

<Dialog
  title={booking ? [`Booking ${booking.id}`, statusText(booking)].filter(Boolean).join(' · ') : 'New booking'}
  accept={isFixed ? undefined : !booking ? 'Book' : holdsLanes(booking) ? 'Save' : 'Book it again'}
  onaccept={isFixed ? undefined : onaccept}
  {onclose}
  widthRem={42}
>
  <fieldset disabled={isFixed}>
    <div class="wide"><Field label="Name"><input maxlength="60" bind:value={details.name} /></Field></div>
    <Field label="Phone"><input type="tel" maxlength="30" bind:value={details.phone} /></Field>
    <Field
      label="People"
      doubt={!isFixed && crowdedLanes(details.headCount, parseLanes(laneText)?.length ?? 0)}
    >
      <input type="number" min="1" bind:value={details.headCount} />
    </Field>
    <Field
      label="Date"
      hint={isAfterMidnight ? `After midnight, so early on ${shortDay(addDays(period.day, 1))}.` : undefined}
    >
      <input type="date" required bind:value={period.day} />
    </Field>
    <Field label="Start" doubt={isMoved && pastTime(period)}>
      <TimeInput bind:minute={period.startMinute} />
    </Field>
    <Field label="Minutes">
      <input type="number" required min="5" max="1440" bind:value={period.minutes} />
    </Field>
    <Field label="Lanes">
      <input placeholder={laneRuns(lanesThen.value?.suggested ?? [])} bind:value={laneText} />
    </Field>
    <p class="muted clip">
      {#if lanesThen.value && !isFixed}{freeLanesText(lanesThen.value)}{/if}
    </p>
    <div class={booking ? 'whole' : 'wider'}>
      <Field label="Note"><input maxlength="200" bind:value={details.note} /></Field>
    </div>
    {#if !booking}
      <Field label="Weeks running">
        <input type="number" required min="1" max="52" bind:value={weeks} />
      </Field>
    {/if}
  </fieldset>
  {#if till.isOn && !isFixed && original?.kind !== 'league'}
    <BookedPackage
      bookingId={original?.id}
      day={period.day}
      startMinute={period.startMinute}
      bind:this={packageField}
    />
  {/if}
  {#if booking}
    {#if laterCount > 0 && !isFixed}
      <div data-transient>
        <Check label="Do the same to the {counted(laterCount, 'later week')}" bind:checked={withLaterWeeks} />
      </div>
    {/if}
    <BookingActions
      {booking}
      {withLaterWeeks}
      {onclose}
      isToday={booking.day === today}
      heldCents={deposits?.value?.heldCents ?? 0}
      ondeposit={() => (showsDeposit = true)}
    />
  {/if}
</Dialog>
{#if showsDeposit && booking && deposits?.value}
  <DepositDialog {booking} deposits={deposits.value} onclose={() => (showsDeposit = false)} />
{/if}

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-3);
  }
  .wide {
    grid-column: span 2;
  }
  .wider {
    grid-column: span 3;
  }
  .whole,
  p {
    grid-column: 1 / -1;
  }
  p {
    height: 1rem;
    margin-block: calc(-1 * var(--space-2));
    font-size: var(--text-xs);
    text-align: right;
  }
</style>
