import type { Rules } from './rules'

// A league as it is recorded. Every average, handicap and point is worked out from this alone.

/** The best that a team or a bowler did before the league came to Lanedesk. Zero for none. */
export interface CarriedHighs {
  readonly carriedHighGame: number
  readonly carriedHighSeries: number
  readonly carriedHighGameWithHandicap: number
  readonly carriedHighSeriesWithHandicap: number
}

export interface Team extends CarriedHighs {
  readonly id: number
  readonly number: number
  readonly name: string
  readonly carriedWon: number
  readonly carriedLost: number
  readonly carriedUnearned: number
  readonly carriedPins: number
  readonly carriedPinsWithHandicap: number
}

export interface Member extends CarriedHighs {
  readonly id: number
  readonly name: string
  /** Null for a substitute. */
  readonly teamId: number | null
  readonly position: number
  /** One of the rules' divisions. */
  readonly divisionId: number | null
  readonly enteringAverage: number | null
  readonly carriedPins: number
  readonly carriedGames: number
}

/** What one bowler did in one game. A `partial` game is over, with frames missed. */
export interface Play {
  readonly kind: 'pending' | 'absent' | 'bowling' | 'partial' | 'bowled'
  readonly pins: number
  readonly missedFrames: number
  readonly isCorrected?: boolean
}

export const pending: Play = { kind: 'pending', pins: 0, missedFrames: 0 }
export const absent: Play = { ...pending, kind: 'absent' }

export const hasScore = ({ kind }: Play): boolean => kind !== 'pending' && kind !== 'absent'

/** A figure that was set by hand, in place of the one that the rules give. */
export interface ByHand {
  readonly value: number
  readonly reason: string
}

/** A bowler's week. Two share a position when one takes over between games. */
export interface Entry {
  readonly position: number
  readonly memberId: number
  readonly isSubstitute: boolean
  /** Whose place a substitute took. */
  readonly forMemberId: number | null
  readonly plays: readonly Play[]
  /** The day of their first score. */
  readonly bowledOn: string | null
  readonly handicapByHand: ByHand | null
}

/** A team's week. It belongs to no match, and goes into whichever one the week turns out to give the team. */
export interface Side {
  readonly teamId: number
  /** From 0. */
  readonly forfeitedGames: readonly number[]
  /** Whatever it holds was put down ahead, so the line-up and the pairing may still change. */
  readonly isOpen: boolean
  readonly pointsByHand: ByHand | null
  /** Empty until a line-up is named. The roster stands in until then. */
  readonly entries: readonly Entry[]
  /** The team's one line in each Baker game, by game. */
  readonly bakerPlays: readonly Play[]
}

export interface Match {
  readonly id: number
  /** The odd lane of the pair, where the first team starts. */
  readonly lane: number
  /** Its week's, unless it was moved. */
  readonly day: string
  /** Null for the bye. In a week that is drawn from the standings, they hold only once it has begun. */
  readonly teamIds: readonly [number | null, number | null]
}

export type WeekKind = 'round-robin' | 'position' | 'roll-off'

export interface Week {
  readonly id: number
  readonly number: number
  readonly day: string
  readonly kind: WeekKind
  /** Its pairings were typed, or are held by a match that has a date of its own. */
  readonly isByHand: boolean
  readonly matches: readonly Match[]
  /** By team. One that has nothing on record has none. */
  readonly sides: ReadonlyMap<number, Side>
}

export interface League {
  readonly rules: Rules
  readonly teams: readonly Team[]
  readonly members: readonly Member[]
  /** In the order in which they are bowled, which a postponement changes. */
  readonly weeks: readonly Week[]
}

export const sideHasScores = ({ entries, bakerPlays }: Side): boolean =>
  entries.some(({ plays }) => plays.some(hasScore)) || bakerPlays.some(hasScore)

export const sideHasBegun = (side: Side | undefined): boolean =>
  side !== undefined &&
  !side.isOpen &&
  (side.entries.length > 0 || side.forfeitedGames.length > 0 || side.pointsByHand !== null)

export const matchHasBegun = ({ sides }: Week, { teamIds }: Match): boolean =>
  teamIds.some((teamId) => teamId !== null && sideHasBegun(sides.get(teamId)))

/** From its first match, a week is no longer drawn afresh. */
export const hasBegun = ({ sides }: Week): boolean => [...sides.values()].some(sideHasBegun)

export const hasScores = ({ sides }: Week): boolean => [...sides.values()].some(sideHasScores)

export const followsStandings = (week: Week): boolean =>
  week.kind !== 'round-robin' && !week.isByHand && !hasBegun(week)

/** Puts matches in the order in which they count toward averages: by their day, and then by their week. */
export const turnOf = (day: string, weekIndex: number): number =>
  Number(day.replaceAll('-', '')) * 100 + weekIndex

/** The turn of a week's own night. Past the last week, it comes after everything. */
export function turnOfWeek({ weeks }: League, weekIndex: number): number {
  const week = weeks[weekIndex]
  return week ? turnOf(week.day, weekIndex) : Infinity
}
