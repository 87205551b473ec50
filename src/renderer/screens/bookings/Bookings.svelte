<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import Printer from '@lucide/svelte/icons/printer'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { untrack } from 'svelte'
  import type { Booking, Slot } from '../../../main/features/bookings'
  import { longDay, timeRange } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { centre } from '../../centre.svelte'
  import { attempt, call, live } from '../../client.svelte'
  import { ShownDay } from '../../clock.svelte'
  import { goToCompetition } from '../../parts/bookings/competition'
  import { areaOf, offsetAt, offsetOf, slotOf, type Area } from '../../parts/bookings/area'
  import { holdsLanes } from '../../parts/bookings/booking-text'
  import { pastTime } from '../../parts/bookings/doubts'
  import DayStepper from '../../parts/fields/DayStepper.svelte'
  import { lanesText } from '../../parts/floor/lane-list'
  import { followClock } from '../../parts/floor/wall-clock.svelte'
  import { onPrintKey } from '../../parts/print-key.svelte'
  import { preview } from '../../sheets/preview/previewing.svelte'
  import { isMeant } from '../../ui/ask'
  import Button from '../../ui/Button.svelte'
  import { isScreenKey } from '../../ui/input/screen-keys'
  import Screen from '../../ui/Screen.svelte'
  import { tell } from './booking-actions'
  import BookingDialog from './BookingDialog.svelte'
  import BookingList from './BookingList.svelte'
  import { Pointing } from './pointing.svelte'
  import Timeline from './Timeline.svelte'

  const shown = new ShownDay()
  let editing = $state.raw<Booking | Slot | null>(null)
  let timeline = $state<Timeline>()

  /** The booking that the screen is following to another day. */
  let justSaved: Booking | null = null

  const clock = followClock()
  const diary = live(() => call('bookings.day', { day: shown.day }), ['bookings.changed'])
  const day = $derived(diary.value?.day ?? '')
  const isToday = $derived(day === diary.value?.today)
  const held = $derived(diary.value?.bookings.filter(holdsLanes) ?? [])

  const pointing = new Pointing({
    bookings: () => held,
    book: (area) => (editing = slotOf(area, day, centre.cutOverHour)),
    open,
    move,
  })

  function open(booking: Booking): void {
    if (booking.kind === 'league') goToCompetition(booking)
    else editing = booking
  }

  async function move({ id, startMinute }: Booking, area: Area): Promise<void> {
    const slot = slotOf(area, day, centre.cutOverHour)
    const doubt = slot.startMinute !== startMinute && pastTime(slot)
    if (doubt && !(await isMeant([doubt]))) return
    const answer = await attempt('bookings.change', { id, slot })
    if (!answer.ok) return
    const { name, lanes, fromMs, toMs } = answer.value
    tell(`${name}: ${lanesText(lanes)}, ${timeRange(centre, fromMs, toMs)}.`)
  }

  async function undo(): Promise<void> {
    const answer = await attempt('bookings.undo')
    if (!answer.ok) return
    shown.day = answer.value.day
    tell('The last change to the bookings is undone.', null)
  }

  function onsaved(booking: Booking): void {
    justSaved = booking.day === day ? null : booking
    shown.day = booking.day
    pointing.area = areaOf(booking, centre.cutOverHour)
    timeline?.reveal()
  }

  const bookAnyLane = (): void =>
    void (editing = { ...slotOf(pointing.area, day, centre.cutOverHour), lanes: [] })

  function print(): void {
    const data = { day, bookings: held, laneCount: centre.laneCount, cutOverHour: centre.cutOverHour }
    if (day) preview.open({ kind: 'DayPlan', title: `Day plan ${day}`, data })
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!day) return
    if (isScreenKey(event, 'B')) bookAnyLane()
    if (isScreenKey(event, 'Ctrl Z')) void undo()
  }

  /** A day opens at the booking just made, at the next half hour, at its first booking, or else at noon. */
  function startingArea(): Area {
    const { cutOverHour } = centre
    if (justSaved?.day === day) return areaOf(justSaved, cutOverHour)
    const offset = isToday
      ? Math.min(23.5 * 60, Math.ceil(offsetAt(centre, clock.nowMs) / 30) * 30)
      : offsetOf(held[0]?.startMinute ?? 12 * 60, cutOverHour)
    return { lanes: [1], offset, minutes: 60 }
  }

  $effect(() => {
    if (!day || !timeline) return
    untrack(() => {
      pointing.cancel()
      pointing.area = startingArea()
      justSaved = null
      timeline?.showFrom(pointing.area.offset)
    })
  })

  onPrintKey(print)
</script>

<svelte:window {onkeydown} />

<Screen
  title="Bookings"
  subtitle={day ? `${longDay(day)} · ${counted(held.length, 'booking')}` : (diary.refusal ?? '')}
>
  {#snippet actions()}
    {#if diary.value}
      <DayStepper
        label="Day"
        day={shown.day}
        today={diary.value.today}
        onday={(chosen) => (shown.day = chosen)}
      />
      <Button icon={Undo} key="Ctrl Z" label="Undo" disabled={!diary.value.canUndo} onclick={undo} />
      <Button icon={Printer} key="Ctrl P" onclick={print}>Day plan</Button>
      <Button icon={Plus} key="B" variant="primary" onclick={bookAnyLane}>New booking</Button>
    {/if}
  {/snippet}
  {#if diary.value}
    <div class="layout">
      <Timeline bookings={held} {pointing} nowMs={isToday ? clock.nowMs : null} bind:this={timeline} />
      <BookingList bookings={diary.value.bookings} onopen={open} />
    </div>
  {/if}
</Screen>
{#if editing && diary.value}
  <BookingDialog start={editing} today={diary.value.today} {onsaved} onclose={() => (editing = null)} />
{/if}

<style>
  .layout {
    display: flex;
    flex: 1;
    gap: 0.625rem;
    min-height: 0;
  }
</style>
