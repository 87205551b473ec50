import { nightsByMember } from './average'
import type { League, Week } from './league'
import { remembered } from './remembered'

/** The teams whose line-ups name each bowler, as bowling or as being stood in for. */
export const teamsNaming = remembered((sides: Week['sides']) => {
  const teams = new Map<number | null, number[]>()
  for (const { teamId, entries } of sides.values()) {
    for (const { memberId, forMemberId } of entries) {
      for (const id of forMemberId === null ? [memberId] : [memberId, forMemberId])
        teams.set(id, [...(teams.get(id) ?? []), teamId])
    }
  }
  return teams
})

/** For two states of a league under the same rules: whether a team takes into a week just what it did before. */
export function unchangedTeams(
  before: League,
  after: League,
): (weekIndex: number) => (teamId: number) => boolean {
  const [was, now] = [nightsByMember(before), nightsByMember(after)]
  const moved = [...before.members, ...after.members].filter(({ id }) => was.get(id) !== now.get(id))

  return (weekIndex) => {
    const [earlier, later] = [before.weeks[weekIndex], after.weeks[weekIndex]]
    if (!earlier || !later) return () => false
    const naming = teamsNaming(later.sides)
    const touched = new Set(moved.flatMap(({ id, teamId }) => [teamId, ...(naming.get(id) ?? [])]))
    return (teamId) =>
      !touched.has(teamId) &&
      (earlier.sides === later.sides || earlier.sides.get(teamId) === later.sides.get(teamId))
  }
}
