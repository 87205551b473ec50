import { fold } from '../../../shared/names'
import { addDays, minuteMs, minuteOfDay, type Span } from '../../../shared/time'
import { refuse } from '../../ipc'
import type { Store, Table } from '../../store'
import type { Settings } from '../settings'
import type { Details, Slot } from './inputs'

export interface BookingRow {
  id: number
  kind: 'party' | 'league'
  status: 'booked' | 'arrived' | 'no-show' | 'cancelled'
  seriesId: number | null
  contactId: number
  headCount: number | null
  lanes: string
  businessDay: string
  fromMs: number
  toMs: number
  visitId: number | null
}

export interface HoldRow extends Span {
  id: number
  bookingId: number
  lane: number
}

export interface ContactRow {
  id: number
  nameId: number
  phone: string
  note: string
}

export const contactsTable: Table<ContactRow> = { name: 'contacts' }
export const bookingsTable: Table<BookingRow> = { name: 'bookings' }
export const holdsTable: Table<HoldRow> = { name: 'holds' }

export interface Booking extends Omit<BookingRow, 'lanes' | 'businessDay'>, Slot, Details {
  /** A tournament keeps its lanes as a league does, so only this tells the two apart. */
  tournamentId: number | null
}

type Selected = BookingRow & Details & Pick<Booking, 'tournamentId'>

const selectBookings = `SELECT bookings.*, text AS name, phone, note,
  (SELECT id FROM tournaments WHERE bookingId = bookings.id) AS tournamentId FROM bookings
  JOIN contacts ON contacts.id = contactId JOIN names ON names.id = nameId`

/** Of `holds` joined to their booking as `held`. A league that has started still awaits its other pairs. */
const isAwaited = `(held.status = 'booked' OR NOT EXISTS (
  SELECT 1 FROM visits CROSS JOIN squads ON squads.visitId = visits.id CROSS JOIN stays ON squadId = squads.id
  WHERE visits.businessDay = held.businessDay AND teamNameId IS NOT NULL AND +stays.lane = holds.lane
    AND (stays.toMs IS NULL OR stays.toMs > holds.fromMs)))`

const phoneMarks = [...' \u00a0-–.,/()+']
const barePhone = phoneMarks.reduce((sql, mark) => `replace(${sql}, '${mark}', '')`, 'phone')

export function createReading(store: Store, settings: Settings) {
  // A booking keeps its time when the cut-over hour changes, which can put it on the day before or after.
  const nearDays = (day: string): string[] => [addDays(day, -1), addDays(day, 1)]

  /** Where a party that has checked in is, or was last, whichever lanes it had booked. */
  function lanesTaken(visitId: number | null): number[] | null {
    if (visitId === null) return null
    const stays = store.all<{ lane: number }>(
      `SELECT DISTINCT lane FROM stays WHERE id IN (
         SELECT max(stays.id) FROM squads JOIN stays ON squadId = squads.id WHERE visitId = ? GROUP BY squadId)
       ORDER BY lane`,
      visitId,
    )
    return stays.length > 0 ? stays.map(({ lane }) => lane) : null
  }

  const toBooking = ({ lanes, ...row }: Selected): Booking => ({
    ...row,
    lanes: lanesTaken(row.visitId) ?? (JSON.parse(lanes) as number[]),
    day: settings.businessDay(row.fromMs),
    startMinute: minuteOfDay(settings.get(), row.fromMs),
    minutes: (row.toMs - row.fromMs) / minuteMs,
  })

  const where = (condition: string, ...values: (string | number)[]): Booking[] =>
    store.all<Selected>(`${selectBookings} WHERE ${condition}`, ...values).map(toBooking)

  const find = (id: number): Booking | undefined => where('bookings.id = ?', id)[0]

  return {
    find,
    get: (id: number): Booking =>
      find(id) ?? refuse('not-found', 'That booking is not in the diary any more.'),

    onDay: (day: string): Booking[] =>
      where('businessDay BETWEEN ? AND ? ORDER BY fromMs, bookings.id', ...nearDays(day)).filter(
        (booking) => booking.day === day,
      ),

    /** The weeks of a repeat that are still to come after this one. */
    laterWeeks: ({ seriesId, fromMs }: Booking): Booking[] =>
      seriesId
        ? where("seriesId = ? AND fromMs > ? AND status = 'booked' ORDER BY fromMs", seriesId, fromMs)
        : [],

    /** From this day on, by any part of the name or of the phone number, however that is punctuated. */
    search: (text: string, fromDay: string): Booking[] =>
      where(
        `businessDay >= ? AND (instr(folded, ?) OR instr(${barePhone}, ?)) ORDER BY fromMs LIMIT 30`,
        fromDay,
        fold(text),
        [...text].filter((letter) => !phoneMarks.includes(letter)).join('') || text,
      ),

    /** The first booking on a lane that is still expected, and that overlaps the span. */
    nextOn: (lane: number, { fromMs, toMs }: Span): Booking | undefined =>
      where(
        `bookings.id = (SELECT bookingId FROM holds JOIN bookings AS held ON held.id = bookingId
           WHERE lane = ? AND holds.toMs > ? AND ${isAwaited} ORDER BY holds.toMs LIMIT 1)
         AND fromMs < ?`,
        lane,
        fromMs,
        toMs,
      )[0],

    /** The lanes that are kept on a day for those who have still to come. */
    awaitedOn: (day: string): HoldRow[] =>
      store
        .all<HoldRow>(
          `SELECT holds.* FROM bookings AS held JOIN holds ON bookingId = held.id
         WHERE held.businessDay BETWEEN ? AND ? AND ${isAwaited}`,
          ...nearDays(day),
        )
        .filter(({ fromMs }) => settings.businessDay(fromMs) === day),

    holdsOf: (bookingId: number): HoldRow[] =>
      store.all<HoldRow>('SELECT * FROM holds WHERE bookingId = ?', bookingId),

    /** The bookings that have a lane during a span: by a hold, or by having checked in and being on it. */
    holders: (lane: number, { fromMs, toMs }: Span): number[] =>
      store
        .all<{ id: number }>(
          `SELECT bookingId AS id FROM holds WHERE lane = @lane AND toMs > @fromMs AND fromMs < @toMs
           UNION SELECT bookings.id FROM stays JOIN squads ON squads.id = squadId JOIN bookings USING (visitId)
           WHERE lane = @lane AND stays.toMs IS NULL AND bookings.toMs > @fromMs AND bookings.fromMs < @toMs`,
          { lane, fromMs, toMs },
        )
        .map(({ id }) => id),
  }
}

export type Reading = ReturnType<typeof createReading>
