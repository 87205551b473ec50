import type { Table } from '../../store'
import type { Member, Team } from './season'

export interface LeagueRow {
  id: number
  nameId: number
  rules: string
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

export interface WeekRow {
  id: number
  leagueId: number
  number: number
  day: string
  round: number | null
  bookingId: number | null
}

export interface MatchRow {
  id: number
  weekId: number
  lane: number
  oddTeamId: number | null
  evenTeamId: number | null
  oddForfeit: number
  evenForfeit: number
}

export interface EntryRow {
  id: number
  matchId: number
  teamId: number
  position: number
  memberId: number
  substitute: number
  forMemberId: number | null
  visitId: number | null
  squadId: number | null
  absentGames: number
}

export const leaguesTable: Table<LeagueRow> = { name: 'leagues' }
export const teamsTable: Table<TeamRow> = { name: 'leagueTeams' }
export const membersTable: Table<MemberRow> = { name: 'leagueMembers' }
export const weeksTable: Table<WeekRow> = { name: 'leagueWeeks' }
export const matchesTable: Table<MatchRow> = { name: 'leagueMatches' }
export const entriesTable: Table<EntryRow> = { name: 'leagueEntries' }
export const leagueTables = [leaguesTable, teamsTable, membersTable, weeksTable, matchesTable, entriesTable]

/** An undo stack of its own keeps a lane's undo and redo in step with the match's card. */
export const matchSubject = (matchId: number): string => `match:${matchId}`
