<!-- @component An area of the timeline, drawn as one box for each run of neighbouring lanes. -->
<script lang="ts">
  import type { Area } from '../../parts/bookings/area'
  import { runsOf } from '../../parts/floor/lane-list'

  interface Props {
    area: Area
    look: 'booked' | 'arrived' | 'league' | 'in-play' | 'cursor' | 'clash'
    title?: string
    detail?: string
    bookingId?: number
    isMovable?: boolean
    isLifted?: boolean
  }

  let { area, look, title, detail, bookingId, isMovable = false, isLifted = false }: Props = $props()
</script>

{#each runsOf(area.lanes) as [first, last] (first)}
  <div
    class={['bar', look, { isMovable, isLifted }]}
    data-booking={bookingId}
    data-keep-clear={bookingId}
    title={bookingId ? `${title}, ${detail}` : undefined}
    style:--from={area.offset / 60}
    style:--hours={Math.min(area.minutes, 24 * 60 - area.offset) / 60}
    style:--first={first - 1}
    style:--lanes={last - first + 1}
  >
    <b class="clip">{title}</b>
    <span class="clip">{detail}</span>
    {#if isMovable}<i data-end></i>{/if}
  </div>
{/each}

<style>
  .bar {
    position: absolute;
    top: calc(var(--first) * var(--lane) + 1px);
    left: calc(var(--from) * var(--hour) + 1px);
    display: flex;
    flex-direction: column;
    width: calc(var(--hours) * var(--hour) - 2px);
    height: calc(var(--lanes) * var(--lane) - 2px);
    padding: 1px 0.3rem;
    overflow: clip;
    border: 1px solid var(--tone);
    border-left-width: 4px;
    border-radius: 0.3rem;
    background: var(--accent-soft);
    font-size: var(--text-xs);
    line-height: 0.95rem;
    cursor: pointer;
    --tone: var(--accent);
  }
  /* The words stay in view while the start of their bar is scrolled off. */
  b,
  span {
    position: sticky;
    left: 2.9rem;
    flex: none;
    width: fit-content;
    max-width: 100%;
  }
  span {
    color: var(--muted);
    font-size: 0.6875rem;
  }
  .isMovable {
    cursor: grab;
    touch-action: none;
  }
  .isLifted {
    border-style: dashed;
    background: none;
  }
  i {
    position: absolute;
    inset: 0 0 0 auto;
    width: 0.6rem;
    cursor: ew-resize;
  }
  .arrived {
    --tone: var(--success);
    background: var(--success-soft);
  }
  .league {
    --tone: var(--league);
    background: color-mix(in srgb, var(--league) 9%, var(--surface));
  }
  .in-play {
    --tone: var(--line-strong);
    background: var(--sunken);
    pointer-events: none;
  }
  .cursor,
  .clash {
    border: 2px solid var(--ink);
    background: none;
    pointer-events: none;
    scroll-margin: 2.5rem 2rem 0.5rem 4rem;
  }
  .clash {
    border: 2px dashed var(--danger);
  }
</style>
