import { refuse } from '../../../ipc'
import type { Changes } from '../../../store'
import type { LeaguesContext } from '../context'
import { kinds } from '../kinds'
import { sidesTable, type SideRow, type StoredLeague, type StoredSide, type StoredWeek } from '../records'
import { pairsNeeded } from '../season'
import { createLaneBookings, sittingsIn } from './lane-bookings'
import { createPairings } from './pairings'

export { sittingOf, sittingsIn } from './lane-bookings'

/** Keeps the pairings and the lane bookings of the weeks to come in step with the league. */
export function createSchedule(context: LeaguesContext) {
  const { journal, settings, read, today } = context
  const pairings = createPairings(context)
  const diary = createLaneBookings(context)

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

  function refresh(action: Changes, leagueId: number): void {
    const league = read.league(leagueId)
    requireLanes(league)
    pairings.draw(action, league)
    diary.book(action, read.league(leagueId))
  }

  return {
    pairings,
    diary,
    refresh,
    requireLanes,

    /** Changes a league's set-up. Its kind takes a manager, though an attendant may see what it would do. */
    amend(leagueId: number, work: (action: Changes) => void): void {
      journal.record(kinds.setUp, (action) => {
        action.describe({ detail: { leagueId } })
        work(action)
        refresh(action, leagueId)
      })
    },

    setSide(
      action: Changes,
      week: StoredWeek,
      { id, teamId }: StoredSide,
      columns: Partial<Omit<SideRow, 'id'>>,
    ): void {
      if (id === null) action.insert(sidesTable, { ...columns, weekId: week.id, teamId })
      else action.update(sidesTable, id, columns)
    },

    /** Before a week is deleted. */
    drop(action: Changes, league: StoredLeague, week: StoredWeek): void {
      for (const { id } of week.matches) pairings.forget(id)
      for (const sitting of sittingsIn(league, week))
        if (sitting.day >= today()) diary.release(action, sitting)
    },
  }
}

export type Schedule = ReturnType<typeof createSchedule>
