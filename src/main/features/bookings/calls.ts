import { z } from 'zod'
import { businessDay, id } from '../../../shared/inputs'
import { addDays, daysBetween } from '../../../shared/time'
import { attendant, command, query, refuse, type Services } from '../../ipc'
import { actionKind, type Action, type ActionKind } from '../../store'
import type { Settings } from '../settings'
import type { Diary } from './diary'
import { details, slot, weeks } from './inputs'
import { bookingsTable, type Booking, type Reading } from './reading'

const subject = 'bookings'

const kindOf = (name: string): ActionKind => actionKind(name, { role: 'attendant' })
const kinds = {
  book: kindOf('book'),
  change: kindOf('change-booking'),
  cancel: kindOf('cancel-booking'),
  noShow: kindOf('no-show'),
}

const someWeeks = z.object({ id, withLaterWeeks: z.boolean().default(false) })

/** What the Bookings screen does. Its changes share one undo stack. */
export function createCalls(services: Services, settings: Settings, read: Reading, diary: Diary) {
  const { journal, clock } = services
  const { today } = settings

  function act<Result>(kind: ActionKind, days: readonly string[], work: (action: Action) => Result): Result {
    return journal.record(kind, (action) => {
      action.touch(subject)
      action.describe({ detail: { day: days.toSorted()[0] ?? null } })
      return work(action)
    })
  }

  function changeable(bookingId: number, withLaterWeeks: boolean): [Booking, ...Booking[]] {
    const booking = read.get(bookingId)
    if (booking.tournamentId) refuse('league', `Change ${booking.name} under Tournaments, with Set-up.`)
    if (booking.kind === 'league') refuse('league', `Change ${booking.name}’s weeks on the Leagues screen.`)
    if (booking.status === 'arrived') refuse('arrived', `${booking.name} has checked in already.`)
    return [booking, ...(withLaterWeeks ? read.laterWeeks(booking) : [])]
  }

  return {
    day: query({
      input: z.object({ day: businessDay.optional() }),
      access: attendant,
      run: ({ day = today() }) => ({
        day,
        today: today(),
        bookings: read.onDay(day),
        canUndo: journal.next([subject], 'undo') !== undefined,
      }),
    }),

    get: query({
      input: z.object({ id }),
      access: attendant,
      run(input) {
        const booking = read.get(input.id)
        return { ...booking, laterDays: read.laterWeeks(booking).map(({ day }) => day) }
      },
    }),

    search: query({
      input: z.object({ text: z.string().trim().min(1).max(60) }),
      access: attendant,
      run: ({ text }) => read.search(text, today()),
    }),

    /** Books every week or none, and answers with the first. */
    book: command({
      input: slot.extend({ ...details.shape, weeks: weeks.default(1) }),
      access: attendant,
      run: (input) =>
        act(kinds.book, [input.day], (action) => {
          const bookWeek = (week: number): number =>
            diary.book(action, { ...input, kind: 'party', day: addDays(input.day, week * 7) })
          const first = bookWeek(0)
          for (let week = 0; input.weeks > 1 && week < input.weeks; week++) {
            action.update(bookingsTable, week === 0 ? first : bookWeek(week), { seriesId: first })
          }
          return read.get(first)
        }),
    }),

    /** Moves a booking, or brings back one that was cancelled. Later weeks move by as many days. */
    change: command({
      input: someWeeks.extend({ slot, details: details.optional() }),
      access: attendant,
      run(input) {
        const all = changeable(input.id, input.withLaterWeeks)
        const days = daysBetween(all[0].day, input.slot.day)
        act(kinds.change, [all[0].day, input.slot.day], (action) => {
          const moves = all.map(({ id, day }) => ({ id, slot: { ...input.slot, day: addDays(day, days) } }))
          diary.moveAll(action, moves)
          for (const { id } of all) if (input.details) diary.setDetails(action, id, input.details)
        })
        return read.get(input.id)
      },
    }),

    cancel: command({
      input: someWeeks,
      access: attendant,
      run({ id, withLaterWeeks }) {
        const all = changeable(id, withLaterWeeks)
        act(kinds.cancel, [all[0].day], (action) => all.forEach((week) => diary.cancel(action, week.id)))
      },
    }),

    noShow: command({
      input: z.object({ id }),
      access: attendant,
      run({ id }) {
        const [{ name, day, fromMs }] = changeable(id, false)
        if (clock.now() < fromMs) refuse('not-due', `${name} is not due yet. Cancel the booking instead.`)
        act(kinds.noShow, [day], (action) => diary.cancel(action, id, 'no-show'))
      },
    }),

    /** Answers with the day that it changed. */
    undo: command({
      input: z.void(),
      access: attendant,
      run() {
        const entry =
          journal.next([subject], 'undo') ?? refuse('nothing-to-undo', 'There is nothing to undo.')
        const day = String(entry.detail.day)
        const hasArrived = entry.changes.some(
          ({ table, id }) => table === bookingsTable.name && read.find(id)?.status === 'arrived',
        )
        if (hasArrived) refuse('cannot-undo', 'That cannot be undone: the party has checked in.')
        if (journal.step(entry, 'undo'))
          refuse('cannot-undo', 'That cannot be undone: the booking has changed.')
        return { day }
      },
    }),
  }
}
