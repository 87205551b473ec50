import { refuse } from '../../../ipc'
import {
  scoreSeason,
  type Entry,
  type League,
  type Match,
  type MatchResult,
  type Member,
  type Side,
  type Week,
} from '../season'
import type { EntryLines } from './plays'
import type { EntryRow, LeagueRow, MemberRow, WeekRow } from './rows'

// A league with the rows and lines behind it. Each of these is shared between calls, and never changed.

export interface StoredEntry extends Entry, Readonly<EntryRow> {
  readonly lines: EntryLines
}

export interface StoredSide extends Side {
  /** Null while it has no row of its own. */
  readonly id: number | null
  readonly entries: readonly StoredEntry[]
  readonly bakerLines: EntryLines
}

export interface StoredMatch extends Match {
  readonly startMinute: number
  readonly isMoved: boolean
  readonly bookingId: number | null
}

export interface StoredWeek extends Week, Readonly<WeekRow> {
  readonly matches: readonly StoredMatch[]
  readonly sides: ReadonlyMap<number, StoredSide>
}

export type StoredMember = Member & MemberRow

export interface StoredLeague extends League, Omit<LeagueRow, 'rules'> {
  readonly name: string
  readonly members: readonly StoredMember[]
  readonly weeks: readonly StoredWeek[]
}

export interface LeagueWeek {
  readonly league: StoredLeague
  readonly weekIndex: number
  readonly week: StoredWeek
}

/** A match, with the teams that it has now: one on a bye, otherwise two. */
export interface Fixture extends LeagueWeek {
  readonly match: StoredMatch
  readonly sides: readonly StoredSide[]
}

export const sideOf = ({ sides }: StoredWeek, teamId: number): StoredSide =>
  sides.get(teamId) ?? {
    id: null,
    teamId,
    forfeitedGames: [],
    isOpen: false,
    pointsByHand: null,
    entries: [],
    bakerPlays: [],
    bakerLines: [],
  }

export const matchGone = (): never => refuse('not-found', 'That match is not on the schedule any more.')

export const resultOf = ({ league, weekIndex, match }: Omit<Fixture, 'sides'>): MatchResult =>
  scoreSeason(league)[weekIndex]?.matches.find(({ id }) => id === match.id) ?? matchGone()

export const entriesOf = ({ sides }: StoredWeek): StoredEntry[] =>
  [...sides.values()].flatMap(({ entries }) => entries)

export const memberOf = ({ members }: StoredLeague, memberId: number): StoredMember =>
  members.find(({ id }) => id === memberId) ??
  refuse('not-found', 'That bowler is not in the league any more.')

export const teamOf = ({ teams }: StoredLeague, teamId: number): StoredLeague['teams'][number] =>
  teams.find(({ id }) => id === teamId) ?? refuse('not-found', 'That team is not in the league any more.')
