import type { Changes } from '../../../store'
import type { LeaguesContext } from '../context'
import {
  entriesOf,
  entriesTable,
  sideOf,
  type StoredEntry,
  type StoredLeague,
  type StoredWeek,
} from '../records'
import type { Schedule } from '../schedule'
import { hasScore, scoreSeason } from '../season'

const rosterText = ({ members }: StoredLeague, teamId: number): string =>
  members
    .filter((each) => each.teamId === teamId)
    .map(({ position, id }) => `${position}:${id}`)
    .join()

const isBowled = ({ plays }: StoredEntry): boolean => plays.some(hasScore)

/** Line-ups that were named ahead follow the rosters until their match is bowled. */
export function createLineUps({ read, lanes }: LeaguesContext, schedule: Schedule) {
  const isOnALane = ({ squadId }: StoredEntry): boolean =>
    squadId !== null && lanes.read.squad(squadId).stay !== null

  /** A pre-bowl goes along with a bowler who changes team. */
  function followTransfers(action: Changes, { members }: StoredLeague, week: StoredWeek): number[] {
    return entriesOf(week).flatMap((entry) => {
      const teamId = members.find(({ id }) => id === entry.memberId)?.teamId
      if (!teamId || teamId === entry.teamId || entry.isSubstitute || !isBowled(entry)) return []
      const joined = sideOf(week, teamId)
      const isClosed = !joined.isOpen && joined.entries.length > 0
      if (
        !sideOf(week, entry.teamId).isOpen ||
        isClosed ||
        joined.entries.some(({ memberId }) => memberId === entry.memberId)
      )
        return []
      action.update(entriesTable, entry.id, { teamId })
      if (!joined.isOpen) schedule.setSide(action, week, joined, { open: 1 })
      return [teamId, entry.teamId]
    })
  }

  /** Each place goes to its bowler, unless a substitute is named for them or someone has bowled in it already. */
  function rename(action: Changes, league: StoredLeague, week: StoredWeek, teamId: number): void {
    const { entries } = sideOf(week, teamId)
    const roster = league.members.filter((member) => member.teamId === teamId)
    const placeOf = (memberId: number | null) => roster.find(({ id }) => id === memberId)?.position
    const held = new Set<number>()
    for (const entry of entries) {
      const own = placeOf(entry.memberId)
      const position = own ?? placeOf(entry.forMemberId)
      const isFillingVacancy =
        entry.isSubstitute &&
        entry.forMemberId === null &&
        !roster.some((each) => each.position === entry.position)
      const stays = position !== undefined || isBowled(entry) || isOnALane(entry) || isFillingVacancy
      if (!stays) {
        action.remove(entriesTable, entry.id)
        continue
      }
      action.update(entriesTable, entry.id, { position, ...(own && { substitute: 0, forMemberId: null }) })
      held.add(position ?? entry.position)
    }
    for (const { id: memberId, position } of roster.filter((member) => !held.has(member.position)))
      action.insert(entriesTable, { weekId: week.id, teamId, position, memberId, substitute: 0 })
  }

  return function followRosters(action: Changes, before: StoredLeague): void {
    const league = read.league(before.id)
    const changed = league.teams
      .map(({ id }) => id)
      .filter((id) => rosterText(before, id) !== rosterText(league, id))
    for (const [index, { id: weekId, sides, matches }] of changed.length > 0 ? league.weeks.entries() : []) {
      if (![...sides.values()].some(({ isOpen }) => isOpen)) continue
      const done = (scoreSeason(before)[index]?.matches ?? []).filter(({ isComplete }) => isComplete)
      const isDone = (teamId: number): boolean =>
        done.some((match) => match.sides.some(({ team }) => team.id === teamId))
      const transfers = followTransfers(action, league, read.week(weekId).week)
      const { week } = read.week(weekId)
      const stale = [...new Set([...changed.filter((id) => !isDone(id)), ...transfers])].filter((teamId) => {
        const { isOpen, entries } = sideOf(week, teamId)
        return isOpen && entries.length > 0
      })
      for (const teamId of stale) rename(action, league, week, teamId)
      if (stale.length > 0) for (const { id } of matches) schedule.pairings.forget(id)
    }
  }
}
