import type { Table } from '../../store'
import type { Entry, RollOff, SideEvent } from './results'

// The columns are described in migrations/002/tournaments.sql.

export interface TournamentRow {
  id: number
  nameId: number
  day: string
  startMinute: number
  lanes: string
  rules: string
  seed: number
  bookingId: number | null
  cancelled: number
}

export interface EntryRow {
  id: number
  tournamentId: number
  teamNameId: number | null
  division: string
  shift: number
  lane: number
  status: Entry['status']
}

export interface BowlerRow {
  id: number
  tournamentId: number
  entryId: number
  regularId: number
  average: number | null
}

export interface SeatRow {
  id: number
  entryId: number
  round: number
  place: number
  visitId: number
  bowlerNo: number
}

export interface RollOffRow extends RollOff {
  id: number
  entryId: number
}

export interface SideEventRow {
  id: number
  host: string
  day: string
  kind: SideEvent['kind']
  handicapped: number
  feeCents: number
  firstCents: number
  secondCents: number
  seed: number
  draw: string
}

export interface SideEntryRow {
  id: number
  sideEventId: number
  regularId: number
  count: number
}

export interface PaymentRow {
  id: number
  host: string
  kind: 'fee' | 'refund' | 'prize' | 'share'
  regularId: number | null
  teamEntryId: number | null
  cents: number
  ledgerEntryId: number
}

export const tournamentsTable: Table<TournamentRow> = { name: 'tournaments' }
export const tournamentEntriesTable: Table<EntryRow> = { name: 'tournamentEntries' }
export const tournamentBowlersTable: Table<BowlerRow> = { name: 'tournamentBowlers' }
export const seatsTable: Table<SeatRow> = { name: 'tournamentSeats' }
export const rollOffsTable: Table<RollOffRow> = { name: 'tournamentRollOffs' }
export const sideEventsTable: Table<SideEventRow> = { name: 'sideEvents' }
export const sideEntriesTable: Table<SideEntryRow> = { name: 'sideEntries' }
export const eventPaymentsTable: Table<PaymentRow> = { name: 'eventPayments' }

export const ownTables = [
  tournamentsTable,
  tournamentEntriesTable,
  tournamentBowlersTable,
  seatsTable,
  rollOffsTable,
  sideEventsTable,
  sideEntriesTable,
  eventPaymentsTable,
]
