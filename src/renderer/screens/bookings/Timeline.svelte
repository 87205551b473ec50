<!-- @component A day of lanes against time. The list beside it gives the same bookings in words. -->
<script lang="ts">
  import { tick } from 'svelte'
  import type { Booking } from '../../../main/features/bookings'
  import type { Tile } from '../../../main/features/floor'
  import { timeRange, minuteMs } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import {
    areaOf,
    areaTimes,
    meets,
    offsetAt,
    stepMinutes,
    type Area,
    type Point,
  } from '../../parts/bookings/area'
  import { hourOf, statusText } from '../../parts/bookings/booking-text'
  import { floor } from '../../parts/floor/floor.svelte'
  import { lanesText } from '../../parts/floor/lane-list'
  import { partyTitle } from '../../parts/floor/tile-text'
  import { keyName } from '../../ui/input/keys'
  import Bar from './Bar.svelte'
  import { canMove, type Pointing } from './pointing.svelte'

  interface Props {
    bookings: readonly Booking[]
    pointing: Pointing
    /** Given on today's timeline only. */
    nowMs: number | null
  }

  let { bookings, pointing, nowMs }: Props = $props()

  const { cutOverHour, laneCount } = $derived(centre)
  const { area, carried, under } = $derived(pointing)
  const clash = $derived(
    carried &&
      bookings.find(
        (other) =>
          other.id !== carried.id && other.status === 'booked' && meets(areaOf(other, cutOverHour), area),
      ),
  )
  const where = $derived(`${lanesText(area.lanes)}, ${areaTimes(area, cutOverHour)}`)
  let scroller: HTMLElement
  let field: HTMLElement

  /** Takes the keys, and scrolls so that this offset is near the left. */
  export function showFrom(offset: number): void {
    if (!(document.activeElement instanceof HTMLInputElement)) field.focus({ preventScroll: true })
    scroller.scrollLeft = (field.offsetWidth / 24) * Math.floor(offset / 60 - 1)
  }

  /** A lane's stretch that reaches the present, cut off where the day begins. */
  function aroundNow({ lane, atMs }: Tile, fromMs: number, toMs: number): Area {
    const now = offsetAt(centre, atMs)
    const offset = Math.max(0, now - (atMs - fromMs) / minuteMs)
    const end = now + Math.max(0, toMs - atMs) / minuteMs
    return { lanes: [lane], offset, minutes: Math.max(stepMinutes, end - offset) }
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = field.getBoundingClientRect()
    const cell = (part: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(part * count)))
    return {
      lane: cell((clientY - top) / height, laneCount) + 1,
      offset: cell((clientX - left) / width, (24 * 60) / stepMinutes) * stepMinutes,
    }
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0 || !(event.target instanceof HTMLElement)) return
    const id = Number(event.target.closest<HTMLElement>('[data-booking]')?.dataset.booking)
    field.setPointerCapture(event.pointerId)
    pointing.press(
      pointOf(event),
      bookings.find((booking) => booking.id === id),
      'end' in event.target.dataset,
    )
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = keyName(event)
    if ((event.repeat && !key.startsWith('Arrow')) || !pointing.key(key, event.shiftKey)) return
    event.preventDefault()
    reveal()
  }

  /** Scrolls the cursor into view. */
  export function reveal(): void {
    void tick().then(() =>
      field.querySelector('.cursor, .clash')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    )
  }
</script>

<div class="card frame">
  <div class="scroller" bind:this={scroller} style:--lane-count={laneCount}>
    <div class="hours" aria-hidden="true">
      {#each { length: 24 }, hour (hour)}<span>{hourOf(cutOverHour + hour)}</span>{/each}
    </div>
    <div class="lanes" aria-hidden="true">
      {#each { length: laneCount }, index (index)}<b>{index + 1}</b>{/each}
    </div>
    <!-- An application takes its own keys, which the line below it explains. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <div
      class="field"
      role="application"
      aria-label="Timeline"
      aria-describedby="timeline-keys"
      tabindex="0"
      bind:this={field}
      {onkeydown}
      {onpointerdown}
      onpointermove={(event) => pointing.drag(pointOf(event))}
      onpointerup={() => pointing.release()}
      onpointercancel={() => pointing.cancel()}
    >
      {#each nowMs === null ? [] : floor.tiles as tile (tile.lane)}
        {#if tile.outage !== null}
          <Bar
            look="in-play"
            area={aroundNow(tile, tile.atMs, Infinity)}
            title="Out of service"
            detail={tile.outage}
          />
        {:else if tile.play}
          {const untilMs = $derived((tile.time ?? tile.play).endsAtMs)}
          <Bar
            look="in-play"
            area={aroundNow(tile, tile.play.sinceMs, untilMs)}
            title={partyTitle(tile.play)}
            detail="in play"
          />
        {/if}
      {/each}
      {#each bookings as booking (booking.id)}
        <Bar
          area={areaOf(booking, cutOverHour)}
          look={booking.kind === 'league' ? 'league' : booking.status === 'arrived' ? 'arrived' : 'booked'}
          title={booking.name}
          detail={statusText(booking) || timeRange(centre, booking.fromMs, booking.toMs)}
          bookingId={booking.id}
          isMovable={canMove(booking)}
          isLifted={booking.id === carried?.id}
        />
      {/each}
      {#if nowMs !== null}<div class="now" style:--from={offsetAt(centre, nowMs) / 60}></div>{/if}
      <Bar {area} look={clash ? 'clash' : 'cursor'} />
    </div>
  </div>
  <footer class="row">
    <p class="grow clip" role="status">
      {carried ? `Move ${carried.name} to ${where.replace('L', 'l')}` : where}{clash
        ? `: ${clash.name} is in the way`
        : !carried && under
          ? `: ${under.name}`
          : ''}
    </p>
    <p class="muted" id="timeline-keys">
      {carried
        ? 'Enter puts it there · Esc leaves it'
        : 'Drag, or: arrows point · Shift stretches · Enter books or opens · M moves'}
    </p>
  </footer>
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 0;
    overflow: hidden;
  }
  .scroller {
    --hour: 6rem;
    --lane: clamp(2.25rem, calc((100vh - 10.5rem) / var(--lane-count)), 3.25rem);
    display: grid;
    flex: 1;
    grid-template: auto 1fr / 2.5rem calc(24 * var(--hour));
    overflow: auto;
    user-select: none;
  }
  .hours,
  .lanes {
    position: sticky;
    z-index: 1;
    display: grid;
    background: var(--surface);
  }
  .hours {
    top: 0;
    z-index: 2;
    grid-area: 1 / 1 / 2 / 3;
    grid-template-columns: repeat(24, var(--hour));
    padding: var(--space-1) 0 var(--space-1) 2.5rem;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .lanes {
    left: 0;
    grid-auto-rows: var(--lane);
    place-items: center;
    border-right: 1px solid var(--line);
  }
  .field {
    position: relative;
    height: calc(var(--lane-count) * var(--lane));
    outline: 0;
    background:
      linear-gradient(to right, var(--line) 1px, transparent 0) 0 0 / var(--hour) 100%,
      linear-gradient(to top, var(--line) 1px, transparent 0) 0 0 / 100% var(--lane);
    cursor: cell;
  }
  .field:not(:focus) :global(.cursor) {
    visibility: hidden;
  }
  .now {
    position: absolute;
    inset: 0 auto 0 calc(var(--from) * var(--hour));
    border-left: 2px solid var(--danger);
    opacity: 0.55;
    pointer-events: none;
  }
  footer {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--text-xs);
  }
  [role='status'] {
    font-weight: 600;
  }
</style>
