import type { Rules } from './rules'

// A league as it is recorded. Every average, handicap and point is worked out from this alone.

export interface Team {
  readonly id: number
  readonly number: number
  readonly name: string
  readonly carriedWon: number
  readonly carriedLost: number
  readonly carriedPins: number
  readonly carriedPinsWithHandicap: number
}

export interface Member {
  readonly id: number
  readonly name: string
  /** Null for a substitute. */
  readonly teamId: number | null
  readonly position: number
  readonly enteringAverage: number | null
  readonly carriedPins: number
  readonly carriedGames: number
}

/** What one bowler did in one game. A `partial` game is over, with frames missed. */
export interface Play {
  readonly kind: 'pending' | 'absent' | 'bowling' | 'partial' | 'bowled'
  readonly pins: number
  readonly missedFrames: number
}

export const pending: Play = { kind: 'pending', pins: 0, missedFrames: 0 }
export const absent: Play = { ...pending, kind: 'absent' }

export const hasScore = ({ kind }: Play): boolean => kind !== 'pending' && kind !== 'absent'

/** A bowler on a match's card. Two share a position when one takes over between games. */
export interface Entry {
  readonly position: number
  readonly memberId: number
  readonly isSubstitute: boolean
  /** Whose place a substitute took. */
  readonly forMemberId: number | null
  readonly plays: readonly Play[]
}

export interface Side {
  /** Null for the bye, and in a position round that has not begun. */
  readonly teamId: number | null
  readonly forfeit: boolean
  /** Empty until the line-up is settled. The roster stands in until then. */
  readonly entries: readonly Entry[]
}

export interface Match {
  readonly id: number
  /** The odd lane of the pair, where the first side starts. */
  readonly lane: number
  readonly sides: readonly [Side, Side]
}

export interface Week {
  readonly id: number
  readonly number: number
  readonly day: string
  readonly isPositionRound: boolean
  readonly matches: readonly Match[]
}

export interface League {
  readonly rules: Rules
  readonly teams: readonly Team[]
  readonly members: readonly Member[]
  /** In the order in which they are bowled, which a postponement changes. */
  readonly weeks: readonly Week[]
}

export const entriesOf = ({ matches }: Week): Entry[] =>
  matches.flatMap(({ sides }) => sides.flatMap(({ entries }) => entries))

export const hasScores = (week: Week): boolean => entriesOf(week).some(({ plays }) => plays.some(hasScore))

/** From its first line-up or forfeit, a week's pairings no longer change. */
export const hasBegun = ({ matches }: Week): boolean =>
  matches.some(({ sides }) => sides.some(({ entries, forfeit }) => forfeit || entries.length > 0))

export const sum = (numbers: readonly number[]): number => numbers.reduce((all, each) => all + each, 0)
