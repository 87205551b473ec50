import type { TileBooking } from '../../../main/features/floor'
import { goToCompetition } from '../../parts/bookings/competition'
import { floor } from '../../parts/floor/floor.svelte'
import { dialog, type LaneDialog } from './dialogs/dialogs.svelte'

/** The dialog that opens a booking's lanes, filled in from the booking. */
export function checkInDialog({ id, name, headCount, lanes, minutes }: TileBooking): LaneDialog {
  const draft = { bookingId: id, party: name, lanes: lanes.length, minutes }
  return { kind: 'open', draft, headCount: headCount ?? undefined }
}

/** Checks in whoever is booked on the selected lane. A league starts from its own screen. */
export function checkInSelected(): void {
  floor.queue.add(() => {
    const { booking } = floor.selected.tile
    if (!booking) floor.keys.refuse(`Nobody is booked on lane ${floor.lane} today.`)
    else if (booking.kind === 'league') goToCompetition(booking)
    else dialog.open = checkInDialog(booking)
  })
}
