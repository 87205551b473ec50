import type { Table } from '../../../store'
import type { Member, Team } from '../season'

export interface LeagueRow {
  id: number
  nameId: number
  rules: string
  prizes: string
  startMinute: number
  minutes: number
  firstLane: number
}

export interface TeamRow extends Omit<Team, 'name' | 'number'> {
  leagueId: number
  nameId: number
}

export interface MemberRow extends Omit<Member, 'name'> {
  leagueId: number
  regularId: number
}

/** An amount as it is shared out: the house's sale, and the two parts that are held for the league. */
export interface Fee {
  lineageCents: number
  prizeCents: number
  expensesCents: number
}

export interface WeekRow extends Fee {
  id: number
  leagueId: number
  number: number
  day: string
  round: number | null
  rollOff: number
  byHand: number
  bookingId: number | null
}

export interface MatchRow {
  id: number
  weekId: number
  lane: number
  oddTeamId: number | null
  evenTeamId: number | null
  day: string | null
  startMinute: number | null
  bookingId: number | null
}

export interface SideRow {
  id: number
  weekId: number
  teamId: number
  open: number
  forfeits: number
  pointsByHand: number | null
  reason: string
}

export interface EntryRow {
  id: number
  weekId: number
  teamId: number
  position: number
  memberId: number
  substitute: number
  forMemberId: number | null
  visitId: number | null
  squadId: number | null
  absentGames: number
  handicap: number | null
  reason: string
}

export interface MoneyRow extends Fee {
  id: number
  leagueId: number
  memberId: number | null
  kind: 'dues' | 'withheld' | 'waived' | 'paid-in' | 'prize' | 'expense'
  day: string
  note: string
  entryId: number | null
}

export const leaguesTable: Table<LeagueRow> = { name: 'leagues' }
export const teamsTable: Table<TeamRow> = { name: 'leagueTeams' }
export const membersTable: Table<MemberRow> = { name: 'leagueMembers' }
export const weeksTable: Table<WeekRow> = { name: 'leagueWeeks' }
export const matchesTable: Table<MatchRow> = { name: 'leagueMatches' }
export const sidesTable: Table<SideRow> = { name: 'leagueSides' }
export const entriesTable: Table<EntryRow> = { name: 'leagueEntries' }
export const moneyTable: Table<MoneyRow> = { name: 'leagueMoney' }

/** All that a league is before anyone is named for a week. */
export const frameTables = [leaguesTable, teamsTable, membersTable, weeksTable, matchesTable]
export const leagueTables = [...frameTables, sidesTable, entriesTable]

/** Games, from 0, as the columns that have a bit for each hold them. */
export const bitsOf = (games: readonly number[]): number =>
  games.reduce((bits, game) => bits | (1 << game), 0)
export const gamesIn = (bits: number, gameCount: number): number[] =>
  [...Array(gameCount).keys()].filter((game) => (bits >> game) & 1)

/** An undo stack of its own keeps a lane's undo and redo in step with the match's card. */
export const matchSubject = (matchId: number): string => `match:${matchId}`
