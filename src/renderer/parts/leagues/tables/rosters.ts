import type { BowlerRecord, Team, WeekView } from '../../../../main/features/leagues'

export interface Roster {
  /** Null for the substitutes. */
  readonly team: Team | null
  readonly title: string
  readonly bowlers: readonly BowlerRecord[]
  readonly vacancies: number
  readonly handicapped: boolean
}

/** Each team's bowlers, and then the substitutes. */
export function rostersOf({ teams, bowlers, plan: { rules } }: WeekView): Roster[] {
  return [...teams, null].map((team) => {
    const own = bowlers.filter(({ teamId }) => teamId === (team?.id ?? null))
    return {
      team,
      title: team ? `${team.number}. ${team.name}` : 'Substitutes',
      bowlers: own,
      vacancies: team ? rules.teamSize - own.length : 0,
      handicapped: rules.handicapped && rules.handicapBy === 'bowler',
    }
  })
}
