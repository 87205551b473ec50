import { refuse, type Services } from '../../ipc'
import { nameId, type Changes, type Direction, type JournalEntry } from '../../store'
import type { Settings } from '../settings'
import { instantOf, minuteMs, type Span } from './calendar'
import type { Details, Period, Slot } from './inputs'
import {
  bookingsTable,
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

function describe({ name, fromMs, toMs }: Booking): string {
  const date = new Date(fromMs).toLocaleDateString([], { weekday: 'short', month: 'short', day: 'numeric' })
  const time = (atMs: number): string => new Date(atMs).toLocaleTimeString([], { timeStyle: 'short' })
  return `${name} on ${date}, ${time(fromMs)} to ${time(toMs)}`
}

/** Every change to a booking. Each is part of the caller's action, and is undone with it. */
export function createDiary({ store, announce }: Services, settings: Settings, read: Reading) {
  function spanOf({ day, startMinute, minutes }: Period): Span {
    const fromMs = instantOf(day, startMinute, settings.get().cutOverHour)
    return { fromMs, toMs: fromMs + minutes * minuteMs }
  }

  function redraw(lane: number): void {
    announce('bookings')
    if (lane <= settings.get().laneCount) announce('lanes', lane)
  }

  function requireFree(lane: number, span: Span, except: readonly number[]): void {
    if (lane > settings.get().laneCount) refuse('no-such-lane', `There is no lane ${lane}.`)
    const other = read.holders(lane, span).find((id) => !except.includes(id))
    if (other) refuse('clash', `Lane ${lane} is booked for ${describe(read.get(other))}.`)
  }

  function hold(action: Changes, id: number): void {
    const { lanes, fromMs, toMs } = read.get(id)
    for (const lane of lanes) {
      requireFree(lane, { fromMs, toMs }, [id])
      action.insert(holdsTable, { bookingId: id, lane, fromMs, toMs })
      redraw(lane)
    }
  }

  function release(action: Changes, id: number): void {
    for (const held of read.holdsOf(id)) {
      action.remove(holdsTable, held.id)
      redraw(held.lane)
    }
  }

  function contactId({ name, phone = '', note = '' }: Pick<NewBooking, 'name' | 'phone' | 'note'>): number {
    const sql = 'INSERT INTO contacts (nameId, phone, note) VALUES (?, ?, ?)'
    return Number(store.run(sql, nameId(store, name), phone, note).lastInsertRowid)
  }

  const slotColumns = (slot: Slot): Pick<BookingRow, 'lanes' | 'businessDay' | 'fromMs' | 'toMs'> => ({
    lanes: JSON.stringify([...new Set(slot.lanes)].sort((a, b) => a - b)),
    businessDay: slot.day,
    ...spanOf(slot),
  })

  function update(action: Changes, id: number, patch: Partial<BookingRow>): void {
    action.update(bookingsTable, id, patch)
    read.get(id).lanes.forEach(redraw)
  }

  /** Moves bookings together, so that one may take the place that another is leaving. */
  function moveAll(action: Changes, moves: readonly { id: number; slot: Slot }[]): void {
    for (const { id } of moves) release(action, id)
    for (const { id, slot } of moves) {
      action.update(bookingsTable, id, { ...slotColumns(slot), status: 'booked' })
      hold(action, id)
    }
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
      update(action, id, { headCount: details.headCount, contactId: isSame ? undefined : contactId(details) })
    },

    cancel(action: Changes, id: number, status: 'cancelled' | 'no-show' = 'cancelled'): void {
      release(action, id)
      update(action, id, { status })
    },

    /** A league has started. It keeps its lanes until the booked time is up. */
    begin: (action: Changes, id: number): void => update(action, id, { status: 'arrived' }),

    /** From here on the party has whichever lanes its visit is on, and frees them by leaving. */
    checkIn(action: Changes, id: number, visitId: number): void {
      release(action, id)
      update(action, id, { status: 'arrived', visitId })
    },

    /** Refuses an undo or a redo that would take back a lane which has been booked or removed since. */
    guardStep({ changes }: JournalEntry, direction: Direction): void {
      const own = changes.filter(({ table }) => table === bookingsTable.name).map(({ id }) => id)
      for (const id of own) read.find(id)?.lanes.forEach(redraw)
      for (const { table, before, after } of changes) {
        if (table !== holdsTable.name) continue
        const held = (before ?? after) as unknown as HoldRow
        if (direction === 'undo' ? before : after) requireFree(held.lane, held, own)
        redraw(held.lane)
      }
    },
  }
}

export type Diary = ReturnType<typeof createDiary>
