import type { DeskEvent, Services } from '../../ipc'
import type { Settings } from '../settings'
import { createCalls } from './calls'
import { createDiary } from './diary'
import { createReading } from './reading'

export * from './calendar'
export { businessDay, headCount, lengthMinutes, partyName, period, weeks, type Slot } from './inputs'
export { bookingsTable, type Booking } from './reading'

/** The diary of lanes kept for parties and leagues. No lane is ever held twice. */
export function createBookings(services: Services, settings: Settings) {
  const read = createReading(services.store, settings)
  const diary = createDiary(services, settings, read)
  services.journal.guard(diary.guardStep)

  const changed: DeskEvent<null> = { topic: 'bookings', windows: ['desk'], payload: () => null }

  return { ...diary, read, calls: createCalls(services, settings, read, diary), events: { changed } }
}

export type Bookings = ReturnType<typeof createBookings>
