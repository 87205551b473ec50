import { refuse } from '../../ipc'
import type { Changes } from '../../store'
import type { Slot } from '../bookings'
import type { LeaguesContext } from './context'
import type { Fixture, StoredLeague, StoredWeek } from './reading'
import { matchesTable, matchSubject, weeksTable } from './rows'
import { hasBegun, pairsNeeded, roundRobin, scoreSeason, type Pairing } from './season'

/** Keeps the pairings and the lane bookings of the weeks to come in step with the league. */
export function createSchedule({ unjournalled, journal, settings, bookings, read, today }: LeaguesContext) {
  function slotOf({ firstLane, teams, startMinute, minutes }: StoredLeague, { day }: StoredWeek): Slot {
    const lanes = Array.from({ length: 2 * pairsNeeded(teams.length) }, (_, index) => firstLane + index)
    return { day, startMinute, minutes, lanes }
  }

  function requireLanes({ firstLane, teams }: StoredLeague): void {
    const lastLane = firstLane + 2 * pairsNeeded(teams.length) - 1
    const { laneCount } = settings.get()
    if (lastLane > laneCount) {
      refuse(
        'no-such-lane',
        `${teams.length} teams need lanes ${firstLane} to ${lastLane}, and the centre has ${laneCount}.`,
      )
    }
  }

  /** Weeks that have begun keep their round. The others take the earliest that are left. */
  function draw(action: Changes, league: StoredLeague): void {
    const byNumber = league.weeks.toSorted((a, b) => a.number - b.number)
    const rounds = roundRobin(league.teams.length, byNumber.at(-1)?.number ?? 0)
    const taken = byNumber.filter(hasBegun).map(({ round }) => round)
    const left = [...rounds.keys()]
      .slice((byNumber[0]?.number ?? 1) - 1)
      .filter((round) => !taken.includes(round))
    const undrawn = Array<null>(pairsNeeded(league.teams.length)).fill(null)
    for (const week of byNumber.filter((each) => !hasBegun(each))) {
      const round = week.isPositionRound ? null : (left.shift() ?? 0)
      action.update(weeksTable, week.id, { round })
      pair(action, league, week, (round === null ? null : rounds[round]) ?? undrawn)
    }
  }

  function pair(
    action: Changes,
    league: StoredLeague,
    week: StoredWeek,
    pairings: readonly (Pairing | null)[],
  ): void {
    forget(week)
    for (const { id } of week.matches.slice(pairings.length)) action.remove(matchesTable, id)
    for (const [index, pairing] of pairings.entries()) {
      const teamId = (side: 0 | 1): number | null => league.teams[pairing?.[side] ?? -1]?.id ?? null
      const row = {
        weekId: week.id,
        lane: league.firstLane + 2 * index,
        oddTeamId: teamId(0),
        evenTeamId: teamId(1),
      }
      const existing = week.matches[index]
      if (existing) action.update(matchesTable, existing.id, row)
      else action.insert(matchesTable, row)
    }
  }

  /** A start that was undone cannot be redone once the week's matches may have changed. */
  function forget({ matches }: StoredWeek): void {
    for (const { id } of matches) journal.makeFinal(matchSubject(id))
  }

  const bookingOf = ({ bookingId }: StoredWeek) =>
    bookingId === null ? undefined : bookings.read.find(bookingId)

  function isBooked(league: StoredLeague, week: StoredWeek): boolean {
    const booking = bookingOf(week)
    if (booking?.status !== 'booked' && booking?.status !== 'arrived') return false
    const slot = slotOf(league, week)
    const { fromMs, toMs } = bookings.spanOf(slot)
    return booking.fromMs === fromMs && booking.toMs === toMs && `${booking.lanes}` === `${slot.lanes}`
  }

  /** Who else has one of the week's lanes. */
  function clashOf(league: StoredLeague, week: StoredWeek): string | null {
    const slot = slotOf(league, week)
    for (const lane of slot.lanes) {
      const other = bookings.read.holders(lane, bookings.spanOf(slot)).find((id) => id !== week.bookingId)
      if (other) return `lane ${lane} is booked for ${bookings.read.get(other).name}`
    }
    return null
  }

  function release(action: Changes, week: StoredWeek): void {
    const booking = bookingOf(week)
    if (booking?.status === 'booked' || booking?.status === 'arrived') bookings.cancel(action, booking.id)
  }

  /** A week that clashes with another booking is left unbooked, rather than holding up the season. */
  function book(action: Changes, league: StoredLeague): void {
    const { name } = league
    const misbooked = league.weeks.filter((week) => !isBooked(league, week))
    // A night that is past keeps the booking that it had.
    for (const week of misbooked)
      if (week.day >= today() || (bookingOf(week)?.day ?? '') >= today()) release(action, week)
    for (const week of league.weeks.filter(({ day }) => day >= today())) {
      const booking = bookingOf(week)
      if (booking && booking.name !== name) bookings.setDetails(action, booking.id, { ...booking, name })
      if (!misbooked.includes(week) || clashOf(league, week)) continue
      const slot = slotOf(league, week)
      if (booking) bookings.move(action, booking.id, slot)
      else
        action.update(weeksTable, week.id, {
          bookingId: bookings.book(action, { ...slot, name, kind: 'league' }),
        })
    }
  }

  return {
    refresh(action: Changes, leagueId: number): void {
      const league = read.league(leagueId)
      requireLanes(league)
      draw(action, league)
      book(action, league)
    },

    /** Before a week is deleted. */
    drop(action: Changes, week: StoredWeek): void {
      forget(week)
      if (week.day >= today()) release(action, week)
    },

    /** Why a week to come has no booking; null if it has one. */
    bookingProblem(league: StoredLeague, week: StoredWeek): string | null {
      if (week.day < today() || isBooked(league, week)) return null
      return clashOf(league, week) ?? 'its booking is cancelled or was moved'
    },

    /** Stores a position round's pairings as they stand. They hold from its first line-up. */
    settlePositions({ league, week, weekIndex }: Omit<Fixture, 'match'>): void {
      if (!week.isPositionRound || hasBegun(week)) return
      for (const { id, sides } of scoreSeason(league)[weekIndex]?.matches ?? []) {
        const [odd = null, even = null] = sides.map(({ team }) => team.id)
        const stored = week.matches.find((match) => match.id === id)?.sides
        if (stored?.[0].teamId !== odd || stored[1].teamId !== even) journal.makeFinal(matchSubject(id))
        unjournalled.update(matchesTable, id, { oddTeamId: odd, evenTeamId: even })
      }
    },
  }
}

export type Schedule = ReturnType<typeof createSchedule>
