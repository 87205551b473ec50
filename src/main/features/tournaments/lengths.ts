import { minutesPerDay } from '../../../shared/time'
import type { StoredTournament } from './reading'
import { finalsOf, isBaker, qualifying, standingsOf, type Rules } from './results'

// How many fit on a lane, and how long they take.

const minutesPerLine = 10
const usualRowsPerLane = 6

export const rowsPerEntry = (rules: Rules, teamSize: number, round: number): number =>
  isBaker(rules, round) ? 1 : teamSize

export const entriesPerLane = (rules: Rules, teamSize: number): number =>
  rules.perLane ?? Math.max(1, Math.floor(usualRowsPerLane / teamSize))

/** How long a shift keeps its lanes, going by the fullest. */
export function shiftMinutes({ rules, entries, teamSize }: StoredTournament): number {
  const loads = new Map<string, number>()
  for (const { shift, lane } of entries)
    loads.set(`${shift} ${lane}`, (loads.get(`${shift} ${lane}`) ?? 0) + 1)
  return (
    Math.max(...loads.values()) * rowsPerEntry(rules, teamSize, qualifying) * rules.games * minutesPerLine
  )
}

export function likelyMinutes(tournament: StoredTournament): number {
  const { rules, entries, teamSize } = tournament
  const rounds = finalsOf(rules, standingsOf(tournament)).length
  const shifts = Math.max(...entries.map(({ shift }) => shift))
  const finals = rounds * 2 * rowsPerEntry(rules, teamSize, 1) * minutesPerLine
  return Math.min(minutesPerDay, shifts * shiftMinutes(tournament) + finals)
}
