import type { Changes } from '../../../store'
import type { Slot } from '../../bookings'
import type { LeaguesContext } from '../context'
import { kinds } from '../kinds'
import {
  matchesTable,
  weeksTable,
  type LeagueWeek,
  type StoredLeague,
  type StoredMatch,
  type StoredWeek,
} from '../records'
import { matchHasBegun, pairsNeeded, scoreSeason } from '../season'

/** A time at which the league bowls: a week's own night, or a match that was moved from it. */
export interface Sitting extends Slot {
  readonly week: StoredWeek
  readonly match: StoredMatch | null
  readonly bookingId: number | null
}

function nightOf({ firstLane, teams, startMinute, minutes }: StoredLeague, week: StoredWeek): Sitting {
  const pairs = week.kind === 'roll-off' ? week.matches.length : pairsNeeded(teams.length)
  const lanes = Array.from({ length: 2 * pairs }, (_, index) => firstLane + index)
  return { week, match: null, day: week.day, startMinute, minutes, lanes, bookingId: week.bookingId }
}

export function sittingOf(league: StoredLeague, week: StoredWeek, match: StoredMatch): Sitting {
  if (!match.isMoved) return nightOf(league, week)
  const { day, startMinute, lane, bookingId } = match
  return { week, match, day, startMinute, minutes: league.minutes, lanes: [lane, lane + 1], bookingId }
}

export const sittingsIn = (league: StoredLeague, week: StoredWeek): Sitting[] => [
  nightOf(league, week),
  ...week.matches.filter(({ isMoved }) => isMoved).map((match) => sittingOf(league, week, match)),
]

export const sittingsOf = (league: StoredLeague): Sitting[] =>
  league.weeks.flatMap((week) => sittingsIn(league, week))

const slotOf = ({ day, startMinute, minutes, lanes }: Sitting): Slot => ({ day, startMinute, minutes, lanes })

/** Keeps the diary in step with the nights to come. */
export function createLaneBookings({ journal, bookings, today }: LeaguesContext) {
  const bookingOf = ({ bookingId }: Pick<Sitting, 'bookingId'>) =>
    bookingId === null ? undefined : bookings.read.find(bookingId)

  function isBooked(sitting: Sitting): boolean {
    const booking = bookingOf(sitting)
    if (booking?.status !== 'booked' && booking?.status !== 'arrived') return false
    const { fromMs, toMs } = bookings.spanOf(sitting)
    return booking.fromMs === fromMs && booking.toMs === toMs && `${booking.lanes}` === `${sitting.lanes}`
  }

  /** Who else has one of its lanes. */
  function clashOf(sitting: Sitting): string | null {
    const span = bookings.spanOf(sitting)
    for (const lane of sitting.lanes) {
      const other = bookings.read.holders(lane, span).find((id) => id !== sitting.bookingId)
      if (other) return `lane ${lane} is booked for ${bookings.read.get(other).name}`
    }
    return null
  }

  function release(action: Changes, holder: Pick<Sitting, 'bookingId'>): void {
    const booking = bookingOf(holder)
    if (booking?.status === 'booked' || booking?.status === 'arrived') bookings.cancel(action, booking.id)
  }

  return {
    isBooked,
    release,

    /** A night that clashes with another booking is left unbooked, rather than holding up the season. */
    book(action: Changes, league: StoredLeague): void {
      const { name } = league
      const from = today()
      // A night that is past keeps the booking that it had.
      const current = sittingsOf(league).filter(
        (each) => each.day >= from || (bookingOf(each)?.day ?? '') >= from,
      )
      const misbooked = current.filter((each) => !isBooked(each))
      for (const sitting of misbooked) release(action, sitting)
      for (const sitting of current.filter(({ day }) => day >= from)) {
        const booking = bookingOf(sitting)
        if (booking && booking.name !== name) bookings.setDetails(action, booking.id, { ...booking, name })
        if (!misbooked.includes(sitting) || clashOf(sitting)) continue
        if (booking) {
          bookings.move(action, booking.id, slotOf(sitting))
          continue
        }
        const bookingId = bookings.book(action, { ...slotOf(sitting), name, kind: 'league' })
        if (sitting.match) action.update(matchesTable, sitting.match.id, { bookingId })
        else action.update(weeksTable, sitting.week.id, { bookingId })
      }
    },

    /** The league has come, by taking its lanes or by handing in a score. Its other pairs are still awaited. */
    arrive(sitting: Sitting): void {
      const booking = bookingOf(sitting)
      if (booking?.status === 'booked' && sitting.day <= today())
        journal.record(kinds.bookLanes, (action) => bookings.begin(action, booking.id))
    },

    /** Frees the lanes of whichever of a week's nights are over: every match complete, or begun and then ended. */
    freeIfOver({ league, week, weekIndex }: LeagueWeek, isEnded = false): void {
      const results = scoreSeason(league)[weekIndex]?.matches ?? []
      const isOver = (match: StoredMatch): boolean =>
        matchHasBegun(week, match) &&
        (isEnded || results.some(({ id, isComplete }) => id === match.id && isComplete))
      for (const { day, match, bookingId } of sittingsIn(league, week)) {
        const matches = match ? [match] : week.matches.filter(({ isMoved }) => !isMoved)
        if (bookingId === null || day > today() || matches.length === 0 || !matches.every(isOver)) continue
        if (bookings.read.holdsOf(bookingId).length > 0)
          journal.record(kinds.bookLanes, (action) => bookings.finish(action, bookingId))
      }
    },

    /** Why a night to come has no booking; null if it has one. */
    problemOf(sitting: Sitting): string | null {
      if (sitting.day < today() || isBooked(sitting)) return null
      return clashOf(sitting) ?? 'its booking is cancelled or was moved'
    },
  }
}
