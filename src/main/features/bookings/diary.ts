import { sortedSet } from '../../../shared/lists'
import { instantOf, instantText, minuteMs, timeOf, type Span } from '../../../shared/time'
import { refuse, type Policy, type Services } from '../../ipc'
import type { Changes } from '../../store'
import { nameId } from '../lanes'
import type { Settings } from '../settings'
import type { Details, Period, Slot } from './inputs'
import {
  bookingsTable,
  contactsTable,
  holdsTable,
  type Booking,
  type BookingRow,
  type HoldRow,
  type Reading,
} from './reading'

interface NewBooking extends Slot, Partial<Details> {
  readonly name: string
  readonly kind: BookingRow['kind']
}

/** Every change to a booking. Each is part of the caller's action, and is undone with it. */
export function createDiary({ store, unjournalled }: Services, settings: Settings, read: Reading) {
  function spanOf({ day, startMinute, minutes }: Period): Span {
    const fromMs = instantOf(settings.get(), day, startMinute)
    return { fromMs, toMs: fromMs + minutes * minuteMs }
  }

  function describe({ name, fromMs, toMs }: Booking): string {
    const centre = settings.get()
    const date = instantText(centre, fromMs, { weekday: 'short', month: 'short', day: 'numeric' })
    return `${name} on ${date}, ${timeOf(centre, fromMs)} to ${timeOf(centre, toMs)}`
  }

  function requireFree(lane: number, span: Span, except: readonly number[]): void {
    const other = read.holders(lane, span).find((id) => !except.includes(id))
    if (other) refuse('clash', `Lane ${lane} is booked for ${describe(read.get(other))}.`)
  }

  function hold(action: Changes, id: number): void {
    const { lanes, fromMs, toMs } = read.get(id)
    lanes.forEach((lane) => settings.requireLane(lane))
    for (const lane of lanes) {
      requireFree(lane, { fromMs, toMs }, [id])
      action.insert(holdsTable, { bookingId: id, lane, fromMs, toMs })
    }
  }

  function release(action: Changes, id: number): void {
    for (const held of read.holdsOf(id)) action.remove(holdsTable, held.id)
  }

  function contactId({ name, phone = '', note = '' }: Pick<NewBooking, 'name' | 'phone' | 'note'>): number {
    return unjournalled.insert(contactsTable, { nameId: nameId(store, name), phone, note })
  }

  const slotColumns = (slot: Slot): Pick<BookingRow, 'lanes' | 'businessDay' | 'fromMs' | 'toMs'> => ({
    lanes: JSON.stringify(sortedSet(slot.lanes)),
    businessDay: slot.day,
    ...spanOf(slot),
  })

  /** Moves bookings together, so that one may take the place that another is leaving. */
  function moveAll(action: Changes, moves: readonly { id: number; slot: Slot }[]): void {
    for (const { id } of moves) release(action, id)
    for (const { id, slot } of moves) {
      action.update(bookingsTable, id, { ...slotColumns(slot), status: 'booked' })
      hold(action, id)
    }
  }

  /** No undo or redo takes back a lane which has been booked or removed since. */
  const lanesHeldOnce: Policy = {
    beforeStep({ changes }, direction) {
      const own = changes.filter(({ table }) => table === bookingsTable.name).map(({ id }) => id)
      for (const { table, before, after } of changes) {
        const held = (direction === 'undo' ? before : after) as HoldRow | null
        if (table !== holdsTable.name || !held) continue
        settings.requireLane(held.lane)
        requireFree(held.lane, held, own)
      }
    },
  }

  return {
    spanOf,
    moveAll,

    /** Answers with the booking's id. A clash is refused, naming the other booking. */
    book(action: Changes, booking: NewBooking): number {
      const id = action.insert(bookingsTable, {
        kind: booking.kind,
        status: 'booked',
        contactId: contactId(booking),
        headCount: booking.headCount ?? null,
        ...slotColumns(booking),
      })
      hold(action, id)
      return id
    },

    /** Also brings back a booking that was cancelled. */
    move: (action: Changes, id: number, slot: Slot): void => moveAll(action, [{ id, slot }]),

    setDetails(action: Changes, id: number, details: Pick<NewBooking, keyof Details>): void {
      const { name, phone, note } = read.get(id)
      const isSame = name === details.name && phone === (details.phone ?? '') && note === (details.note ?? '')
      action.update(bookingsTable, id, {
        headCount: details.headCount,
        contactId: isSame ? undefined : contactId(details),
      })
    },

    cancel(action: Changes, id: number, status: 'cancelled' | 'no-show' = 'cancelled'): void {
      release(action, id)
      action.update(bookingsTable, id, { status })
    },

    /** A league has started. It keeps its lanes until the booked time is up. */
    begin: (action: Changes, id: number): void => action.update(bookingsTable, id, { status: 'arrived' }),

    /** A league's night is over, so its lanes are no longer kept. */
    finish(action: Changes, id: number): void {
      release(action, id)
      action.update(bookingsTable, id, { status: 'arrived' })
    },

    /** From here on the party has whichever lanes its visit is on, and frees them by leaving. */
    checkIn(action: Changes, id: number, visitId: number): void {
      release(action, id)
      action.update(bookingsTable, id, { status: 'arrived', visitId })
    },

    policies: { lanesHeldOnce },
  }
}

export type Diary = ReturnType<typeof createDiary>
