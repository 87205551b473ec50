import type { LaneAction } from '../../lanes'
import {
  bitsOf,
  entriesOf,
  entriesTable,
  memberOf,
  resultOf,
  teamOf,
  type Fixture,
  type StoredSide,
} from '../records'
import { rosterEntries } from '../season'
import { waitingIn } from './attendance'

/** Someone on their way to a lane. */
export interface Starter {
  readonly entryId: number
  readonly position: number
  readonly name: string
  readonly regularId: number
  readonly handicap: number
  readonly isAbsent: boolean
}

export interface Team {
  readonly name: string
  readonly starters: readonly Starter[]
  /** Some bowl ahead without the rest, so they have no Baker game. */
  readonly isPart: boolean
}

export const dueIn = (
  { league: { rules, members } }: Fixture,
  side: StoredSide,
): readonly { memberId: number }[] =>
  side.entries.length > 0 ? waitingIn(side) : rosterEntries(rules, members, side.teamId)

/** Puts the roster on record. Anyone who stands in for another team tonight is absent from their own. */
function nameRoster(action: LaneAction, { league, week, match }: Fixture, teamId: number) {
  const roster = rosterEntries(league.rules, league.members, teamId)
  const isAtOnce = (otherId: number): boolean =>
    (week.matches.find(({ teamIds }) => teamIds.includes(otherId)) ?? match).day === match.day
  const away = entriesOf(week).filter(
    (entry) => entry.isSubstitute && isAtOnce(entry.teamId) && (entry.bowledOn ?? match.day) >= match.day,
  )
  return roster.map(({ position, memberId, plays }) => {
    const isAbsent = away.some((entry) => entry.memberId === memberId)
    const absentGames = isAbsent ? bitsOf([...plays.keys()]) : 0
    const row = { weekId: week.id, teamId, position, memberId, substitute: 0, absentGames }
    return { entryId: action.insert(entriesTable, row), position, memberId, isAbsent }
  })
}

/** Those of a team who take the lane now. */
export function teamFor(
  action: LaneAction,
  fixture: Fixture,
  side: StoredSide,
  {
    teamIds,
    memberIds,
  }: { readonly teamIds: readonly number[]; readonly memberIds?: readonly number[] | undefined },
): Team {
  const { league } = fixture
  const { name } = teamOf(league, side.teamId)
  if (!teamIds.includes(side.teamId)) return { name, starters: [], isPart: false }
  const rows = resultOf(fixture).sides.flatMap((each) => each.rows)
  const due =
    side.entries.length === 0
      ? nameRoster(action, fixture, side.teamId)
      : waitingIn(side).map(({ id: entryId, position, memberId, plays }) => ({
          entryId,
          position,
          memberId,
          isAbsent: plays[0]?.kind === 'absent',
        }))
  const starters = due
    .filter(({ memberId }) => memberIds?.includes(memberId) ?? true)
    .map(({ memberId, ...seat }) => {
      const { name: own, regularId } = memberOf(league, memberId)
      return {
        ...seat,
        name: own,
        regularId,
        handicap: rows.find((row) => row.memberId === memberId)?.handicap ?? 0,
      }
    })
  return { name, starters, isPart: starters.length < due.length }
}
