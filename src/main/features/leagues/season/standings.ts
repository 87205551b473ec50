import { sum, type League, type Team } from './league'
import type { Points, SideResult } from './match'

export interface Standing extends Points {
  /** Teams that nothing parts share a place. */
  readonly place: number
  readonly team: Team
  readonly pins: number
  readonly pinsWithHandicap: number
}

/** The table after these results, with what each team carried in. */
export function standingsOf({ rules, teams }: League, results: readonly SideResult[]): Standing[] {
  const unplaced = teams.map((team) => {
    const own = results.filter((side) => side.team.id === team.id)
    const total = (figure: keyof Points | 'pins' | 'pinsWithHandicap'): number =>
      sum(own.map((side) => side[figure]))
    return {
      team,
      won: team.carriedWon + total('won'),
      lost: team.carriedLost + total('lost'),
      unearned: total('unearned'),
      pins: team.carriedPins + total('pins'),
      pinsWithHandicap: team.carriedPinsWithHandicap + total('pinsWithHandicap'),
    }
  })
  const pins = rules.handicapped && rules.tieBreak === 'handicap' ? 'pinsWithHandicap' : 'pins'
  const order = (a: Omit<Standing, 'place'>, b: Omit<Standing, 'place'>): number =>
    b.won - a.won || b[pins] - a[pins]
  const sorted = unplaced.toSorted(order)
  return sorted.map((row) => ({ ...row, place: sorted.findIndex((other) => order(other, row) === 0) + 1 }))
}
