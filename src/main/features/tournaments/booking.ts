// A tournament's place in the diary.
import type { Changes } from '../../store'
import type { Booking, Slot } from '../bookings'
import type { Context } from './context'
import { likelyMinutes } from './lengths'
import type { StoredTournament } from './reading'
import { tournamentsTable } from './rows'

export const bookingOf = ({ bookings }: Context, { bookingId }: StoredTournament): Booking | undefined =>
  bookingId === null ? undefined : bookings.read.find(bookingId)

function wanted(tournament: StoredTournament): { slot: Slot; details: { name: string; headCount: number } } {
  const { name, day, startMinute, lanes, entries, teamSize } = tournament
  return {
    slot: { day, startMinute, lanes, minutes: likelyMinutes(tournament) },
    details: { name, headCount: entries.length * teamSize },
  }
}

/** A day that is past is not booked, and a booking that has begun stays as it is. */
export function book(context: Context, action: Changes, id: number): void {
  const { read, bookings, settings } = context
  const tournament = read.tournament(id)
  const { day, isCancelled } = tournament
  const booking = bookingOf(context, tournament)
  if (booking?.status === 'arrived' && !isCancelled) return
  if (isCancelled || day < settings.today()) return booking && bookings.cancel(action, booking.id)
  const { slot, details } = wanted(tournament)
  if (!booking) {
    const bookingId = bookings.book(action, { ...slot, ...details, kind: 'league' })
    return action.update(tournamentsTable, id, { bookingId })
  }
  bookings.move(action, booking.id, slot)
  bookings.setDetails(action, booking.id, details)
}

/** More entries take longer. The booking grows if its lanes are free for that long: no entry is refused for the diary's sake. */
export function bookForLateEntries(context: Context, action: Changes, id: number): void {
  const { read, bookings } = context
  const tournament = read.tournament(id)
  const booking = bookingOf(context, tournament)
  if (!booking || bookings.read.holdsOf(booking.id).length === 0) return
  const { slot, details } = wanted(tournament)
  bookings.setDetails(action, booking.id, details)
  const span = bookings.spanOf(slot)
  const holders = slot.lanes.flatMap((lane) => bookings.read.holders(lane, span))
  if (slot.minutes <= booking.minutes || holders.some((other) => other !== booking.id)) return
  bookings.move(action, booking.id, slot)
  if (booking.status === 'arrived') bookings.begin(action, booking.id)
}
