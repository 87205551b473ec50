import { sum } from '../../../../shared/lists'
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

/** The most lanes that are booked in the write that moves their nights. More follow it, about half as many at a turn. */
const lanesAtOnce = 400

/** Keeps the diary in step with the nights to come. */
export function createLaneBookings({ journal, bookings, read, today, thenWrite }: LeaguesContext) {
  const bookingOf = ({ bookingId }: Pick<Sitting, 'bookingId'>) =>
    bookingId === null ? undefined : bookings.read.find(bookingId)

  function isBooked(sitting: Sitting): boolean {
    const booking = bookingOf(sitting)
    if (booking?.status !== 'booked' && booking?.status !== 'arrived') return false
    const { fromMs, toMs } = bookings.spanOf(sitting)
    return booking.fromMs === fromMs && booking.toMs === toMs && `${booking.lanes}` === `${sitting.lanes}`
  }

  /** Who else has one of its lanes. */
  function clashOf(sitting: Sitting, ownIds = [sitting.bookingId]): string | null {
    const span = bookings.spanOf(sitting)
    for (const lane of sitting.lanes) {
      const other = bookings.read.holders(lane, span).find((id) => !ownIds.includes(id))
      if (other) return `lane ${lane} is booked for ${bookings.read.get(other).name}`
    }
    return null
  }

  function release(action: Changes, holder: Pick<Sitting, 'bookingId'>): void {
    const booking = bookingOf(holder)
    if (booking?.status === 'booked' || booking?.status === 'arrived') bookings.cancel(action, booking.id)
  }

  /** A night that is past keeps the booking that it had. */
  const currentOf = (league: StoredLeague): Sitting[] =>
    sittingsOf(league).filter((each) => each.day >= today() || (bookingOf(each)?.day ?? '') >= today())

  /** For one that holds no lanes. If it clashes with another booking it stays so, rather than holding up the season. */
  function take(action: Changes, name: string, sitting: Sitting): void {
    if (sitting.day < today() || clashOf(sitting)) return
    const booking = bookingOf(sitting)
    if (booking) return bookings.move(action, booking.id, slotOf(sitting))
    const bookingId = bookings.book(action, { ...slotOf(sitting), name, kind: 'league' })
    if (sitting.match) action.update(matchesTable, sitting.match.id, { bookingId })
    else action.update(weeksTable, sitting.week.id, { bookingId })
  }

  const laneCountOf = (sittings: readonly Sitting[]): number => sum(sittings.map(({ lanes }) => lanes.length))

  /** A few weeks at a turn, each as it then stands. Whatever a kill leaves unbooked is shown so on the schedule. */
  function rebookLater({ id, name }: StoredLeague, misbooked: readonly Sitting[]): void {
    const weekIds = [...new Set(misbooked.map(({ week }) => week.id))]
    const weeksAtOnce = Math.ceil((weekIds.length * lanesAtOnce) / 2 / laneCountOf(misbooked))
    for (const step of [release, (action: Changes, sitting: Sitting) => take(action, name, sitting)]) {
      for (let from = 0; from < weekIds.length; from += weeksAtOnce) {
        const own = weekIds.slice(from, from + weeksAtOnce)
        thenWrite(() =>
          journal.record(kinds.bookLanes, (action) => {
            for (const sitting of read.exists(id) ? currentOf(read.league(id)) : [])
              if (own.includes(sitting.week.id) && !isBooked(sitting)) step(action, sitting)
          }),
        )
      }
    }
  }

  return {
    isBooked,
    release,

    /** Books each night to come that has no booking, or has one for another time or other lanes. */
    book(action: Changes, league: StoredLeague): void {
      const { name } = league
      const current = currentOf(league)
      for (const sitting of current.filter(({ day }) => day >= today())) {
        const booking = bookingOf(sitting)
        if (booking && booking.name !== name) bookings.setDetails(action, booking.id, { ...booking, name })
      }
      const misbooked = current.filter((each) => !isBooked(each))
      if (laneCountOf(misbooked) > lanesAtOnce) return rebookLater(league, misbooked)
      for (const sitting of misbooked) release(action, sitting)
      for (const sitting of misbooked) take(action, name, sitting)
    },

    /** After `book`: those that get no lanes, now or in its later turns. One with no clash is in the past. */
    unbookedAmong(league: StoredLeague, sittings: readonly Sitting[]) {
      const freed = currentOf(league).flatMap((each) => (isBooked(each) ? [] : each.bookingId))
      return sittings
        .filter((each) => !isBooked(each))
        .map((sitting) => ({ sitting, clash: sitting.day < today() ? null : clashOf(sitting, freed) }))
        .filter(({ sitting, clash }) => clash !== null || sitting.day < today())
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
