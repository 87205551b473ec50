// The diary of lanes kept for parties and leagues. No lane is ever held twice.
import { dayMs, shortDay } from '../../../shared/time'
import { signal, type Services } from '../../ipc'
import type { Changed } from '../../store'
import type { Eraser } from '../regulars'
import { staysTable } from '../lanes'
import type { Settings } from '../settings'
import { createCalls } from './calls'
import { createDiary } from './diary'
import { bookingsTable, contactsTable, createReading, holdsTable } from './reading'

export { period, weeks, type Slot } from './inputs'
export { bookingsTable, type Booking } from './reading'

export const bookingTables = [bookingsTable, holdsTable, contactsTable]

export function createBookings(services: Services, settings: Settings) {
  const { store, clock } = services
  const read = createReading(store, settings)

  const erase: Eraser = {
    table: contactsTable,
    label: 'Booking',
    describe(id) {
      const row = store.get<{ day: string | null; phone: string }>(
        'SELECT phone, (SELECT max(businessDay) FROM bookings WHERE contactId = contacts.id) AS day FROM contacts WHERE id = ?',
        id,
      )
      return [row?.day && shortDay(row.day), row?.phone].filter(Boolean).join(', ')
    },
    clear: (id) => void store.run("UPDATE contacts SET phone = '', note = '' WHERE id = ?", id),
  }

  const diary = createDiary(services, settings, read)
  return {
    ...diary,
    read,
    erase,

    /** The lanes that show any of these, which are only those that are due soon. Null when that could be any of them. */
    lanesIn(changed: Changed): number[] | null {
      if (changed.inBulk(contactsTable)) return null
      const isNear = ({ fromMs }: { fromMs: number }): boolean => fromMs < clock.now() + 2 * dayMs
      return [
        ...changed
          .rowsOf(bookingsTable)
          .filter(isNear)
          .flatMap(({ lanes }) => JSON.parse(lanes) as number[]),
        ...changed
          .rowsOf(holdsTable)
          .filter(isNear)
          .map(({ lane }) => lane),
      ]
    },

    daysIn: (changed: Changed): string[] =>
      changed.rowsOf(bookingsTable).map(({ fromMs }) => settings.businessDay(fromMs)),

    calls: createCalls(services, settings, read, diary),
    events: { changed: signal(['desk'], [...bookingTables, staysTable]) },
  }
}

export type Bookings = ReturnType<typeof createBookings>
