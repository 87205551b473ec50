import {
  encodeLine,
  scoreLine,
  tally,
  type Format,
  type FormatId,
  type Line,
  type Tally,
} from '../../../scoring'
import type { Table } from '../../../store'

export interface VisitRow {
  id: number
  partyNameId: number | null
  format: FormatId
  scoring: 'live' | 'paper'
  plannedGames: number | null
  framesPerTurn: number
  crossLanes: number
  businessDay: string
}

export interface SquadRow {
  id: number
  visitId: number
  teamNameId: number | null
  bakerGames: string | null
}

export interface StayRow {
  id: number
  squadId: number
  lane: number
  fromMs: number
  toMs: number | null
}

export interface OutageRow {
  id: number
  lane: number
  reason: string
  fromMs: number
  toMs: number | null
}

export interface GameRow {
  id: number
  squadId: number
  number: number
  chosenLineId: number | null
}

export interface ScoreColumns extends Tally {
  balls: string
  pencilledTotal: number | null
  state: 'blank' | 'unfinished' | 'complete'
  total: number
}

export interface LineRow extends ScoreColumns {
  id: number
  nameId: number
  regularId: number | null
  format: FormatId
  businessDay: string
  minuteOfDay: number | null
  lane: number | null
  source: 'live' | 'paper' | 'import'
  importId: number | null
  hidden: number
  visitId: number | null
  gameId: number | null
  bowlerNo: number
  position: number
  presence: 'here' | 'skipped' | 'left'
  bumpers: number
  handicap: number
  corrected: number
  bakerId: number | null
}

export const visitsTable: Table<VisitRow> = { name: 'visits' }
export const squadsTable: Table<SquadRow> = { name: 'squads' }
export const staysTable: Table<StayRow> = { name: 'stays' }
export const outagesTable: Table<OutageRow> = { name: 'outages' }
export const gamesTable: Table<GameRow> = { name: 'games' }
export const linesTable: Table<LineRow> = { name: 'lines' }

/** A line's balls and all that is stored beside them. With no balls, a pencilled total is the score. A caller may pass what it has worked out already. */
export function scoreColumns(
  format: Format,
  line: Line,
  pencilledTotal: number | null = null,
  { score = scoreLine(format, line), balls = encodeLine(line) } = {},
): ScoreColumns {
  const hasBalls = line.some((frame) => frame.balls.length > 0)
  const totalOnly = hasBalls ? null : pencilledTotal
  return {
    balls,
    pencilledTotal,
    state: score.complete || totalOnly !== null ? 'complete' : hasBalls ? 'unfinished' : 'blank',
    total: totalOnly ?? score.total,
    ...tally(format, score),
  }
}
