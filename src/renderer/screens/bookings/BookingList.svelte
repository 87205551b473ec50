<script lang="ts">
  import type { Booking } from '../../../main/features/bookings'
  import { dayOf, shortDay, timeRange } from '../../../shared/time'
  import { centre } from '../../centre.svelte'
  import { call, live } from '../../client.svelte'
  import { holdsLanes, peopleText, statusText } from '../../parts/bookings/booking-text'
  import { lanesText } from '../../parts/floor/lane-list'

  let { bookings, onopen }: { bookings: readonly Booking[]; onopen: (booking: Booking) => void } = $props()

  let text = $state('')
  const isSearching = $derived(text.trim() !== '')
  const found = live(
    async () => (isSearching ? call('bookings.search', { text }) : { ok: true, value: [] }),
    ['bookings.changed'],
  )
  const shown = $derived(isSearching ? (found.value ?? []) : bookings)
</script>

<aside class="card stack" aria-label="List of bookings">
  <input
    type="search"
    aria-label="Find a booking"
    placeholder="Find by name or phone"
    maxlength="60"
    bind:value={text}
  />
  <ul>
    {#each shown as booking (booking.id)}
      <li>
        <button class={{ off: !holdsLanes(booking) }} onclick={() => onopen(booking)}>
          <span class="row">
            <b class="grow clip">{booking.name}</b> <small>{statusText(booking)}</small>
          </span>
          <span class="muted">
            {isSearching ? `${shortDay(dayOf(centre, booking.fromMs))}, ` : ''}{timeRange(
              centre,
              booking.fromMs,
              booking.toMs,
            )}
          </span>
          <span class="muted clip">
            {[lanesText(booking.lanes), peopleText(booking.headCount)].filter(Boolean).join(' · ')}
          </span>
        </button>
      </li>
    {:else}
      <li class="muted none">
        {isSearching
          ? 'No booking from today on has that name or phone.'
          : 'Nothing is booked on this day. Drag across the timeline, or press B.'}
      </li>
    {/each}
  </ul>
</aside>

<style>
  aside {
    flex: none;
    gap: var(--space-1);
    width: 15rem;
    padding: var(--space-2);
  }
  ul {
    overflow: auto;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding: var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
    font-size: var(--text-sm);
    text-align: left;
  }
  button:hover {
    background: var(--sunken);
  }
  small {
    font-weight: 600;
  }
  .off b {
    text-decoration: line-through;
  }
  .none {
    padding: var(--space-4) var(--space-2);
    text-align: center;
  }
</style>
