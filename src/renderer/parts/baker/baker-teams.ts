import { standInName } from '../../../shared/names'
import type { Named } from '../fields/name-list'

/** The rows of a sheet. With a team size, people share lines in the order given, and a team is never left with one. */
export function inBakerTeams(
  people: readonly Named[],
  teamSize: number | null,
): (Named & { baker?: Named[] })[] {
  if (!teamSize) return [...people]
  const teams: Named[][] = []
  for (const [index, person] of people.entries()) {
    const startsTeam = index % teamSize === 0 && (index === 0 || index < people.length - 1)
    if (startsTeam) teams.push([])
    teams.at(-1)?.push({ ...person, name: person.name || standInName(index + 1) })
  }
  return teams.map((baker) => ({ name: '', baker }))
}
