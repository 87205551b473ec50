import type { TileBooking } from '../../../main/features/floor'
import { navigation } from '../../navigation.svelte'
import { dialog, type LaneDialog } from './dialogs.svelte'
import { floor } from './floor.svelte'

/** The dialog that opens a booking's lanes, filled in from the booking. */
function checkInDialog({ id, name, headCount, lanes, minutes }: TileBooking): LaneDialog {
  const draft = { bookingId: id, party: name, lanes: lanes.length, minutes }
  return { kind: 'open', draft, headCount: headCount ?? undefined }
}

/** From another screen. */
export function checkIn(booking: TileBooking): void {
  dialog.open = checkInDialog(booking)
  navigation.go('lanes', { dialog: 'kept' })
}

/** Checks in whoever is booked on the selected lane. A league starts from its own screen. */
export function checkInSelected(): void {
  floor.queue.add(() => {
    const { booking } = floor.selected.tile
    if (!booking) floor.keys.refuse(`Nobody is booked on lane ${floor.lane} today.`)
    else if (booking.kind === 'league') navigation.go('leagues', { bookingId: booking.id })
    else dialog.open = checkInDialog(booking)
  })
}
