<script lang="ts">
  import CircleDashed from '@lucide/svelte/icons/circle-dashed'
  import Wrench from '@lucide/svelte/icons/wrench'
  import type { Tile } from '../../../main/features/floor'
  import { timeOf, timeRange } from '../../../shared/time'
  import { counted } from '../../../shared/wording'
  import { centre } from '../../centre.svelte'
  import { navigation } from '../../navigation.svelte'
  import { peopleText } from '../../parts/bookings/booking-text'
  import { floor } from '../../parts/floor/floor.svelte'
  import { lanesText } from '../../parts/floor/lane-list'
  import { isKept } from '../../parts/floor/tile-text'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import { checkInSelected } from './check-in'
  import { seat } from './commands'
  import { dialog } from './dialogs/dialogs.svelte'
  import SettleButton from './SettleButton.svelte'

  let { tile }: { tile: Tile } = $props()
  const { lane, outage, lastVisit, booking } = $derived(tile)
  const next = $derived(floor.waiting.find(({ isReady, start }) => isReady && start?.lanes.includes(lane)))

  const [title, text] = $derived(
    booking && isKept(tile)
      ? [
          `Lane ${lane} is booked for ${booking.name}`,
          [
            timeRange(centre, booking.fromMs, booking.toMs),
            lanesText(booking.lanes),
            peopleText(booking.headCount),
          ]
            .filter(Boolean)
            .join(' · '),
        ]
      : [
          `Lane ${lane} is free${booking ? ` until ${timeOf(centre, booking.fromMs)}` : ''}`,
          booking
            ? `${booking.name} has it then. O suggests a lane that stays free for long enough.`
            : 'Press O and Enter to open it, then key in the pins: one key a ball.',
        ],
  )
</script>

{#snippet logButton()}
  {#if tile.stopsThisMonth > 0}
    <Button key="G" onclick={() => (dialog.open = { kind: 'log' })}>
      {counted(tile.stopsThisMonth, 'stop')} this month
    </Button>
  {/if}
{/snippet}

{#if outage === null}
  <Empty icon={CircleDashed} {title} {text}>
    <SettleButton {tile} />
    {#if booking}
      <Button variant={isKept(tile) ? 'primary' : 'plain'} key="I" onclick={checkInSelected}>
        {booking.tournamentId
          ? 'Go to the tournament'
          : booking.kind === 'league'
            ? 'Start from Leagues'
            : 'Check in'}
      </Button>
    {/if}
    {#if next}<Button onclick={() => seat(next.id)}>Seat {next.name}</Button>{/if}
    <Button
      variant={isKept(tile) ? 'plain' : 'primary'}
      key={booking ? undefined : 'O'}
      onclick={() => (dialog.open = { kind: 'open', draft: booking ? { lanes: [lane] } : {} })}
    >
      Open lane {lane}
    </Button>
    {#if lastVisit}
      <Button onclick={() => navigation.go('history', { visitId: lastVisit.id })}>
        Last sheet: {lastVisit.party ?? `no. ${lastVisit.id}`}
      </Button>
    {/if}
    <Button icon={Wrench} key="U" onclick={() => (dialog.open = { kind: 'outage' })}>
      Take out of service
    </Button>
    {@render logButton()}
  </Empty>
{:else}
  <Empty
    icon={Wrench}
    title="Lane {lane} is out of service"
    text={outage || 'It will not be offered to a party.'}
  >
    <Button variant="primary" key="U" onclick={() => (dialog.open = { kind: 'outage' })}>
      Return to service
    </Button>
    {@render logButton()}
  </Empty>
{/if}
