import { hourMs, minuteMs } from '../../../shared/time'
import type { Store } from '../../store'

/** How this house's parties bowl when they have not said for how long. */
export interface Habits {
  readonly games: number
  /** How long a lane is kept, for each bowler on it. */
  readonly msPerBowler: number
  readonly leastMs: number
}

/** Two games at ten minutes a game, and an hour at least. */
const usualHabits: Habits = { games: 2, msPerBowler: 20 * minuteMs, leastMs: hourMs }
const [fewestVisits, mostVisits] = [5, 40]
/** A lane closed at once was opened by mistake, and one open for longer was forgotten. */
const [shortestMs, longestMs] = [10 * minuteMs, 5 * hourMs]

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0

/** The middle of the house's latest visits, leagues apart. A house with too few gets the usual figures. */
export function readHabits(store: Store): Habits {
  const visits = store.all<{ ms: number; games: number; bowlers: number }>(
    `SELECT max(toMs) - min(fromMs) AS ms,
       (SELECT count(*) FROM games WHERE games.squadId = latest.id) AS games,
       (SELECT count(*) FROM games JOIN lines ON gameId = games.id
        WHERE games.squadId = latest.id AND number = 1) AS bowlers
     FROM (SELECT id FROM squads WHERE teamNameId IS NULL ORDER BY id DESC LIMIT ?) AS latest
     JOIN stays ON stays.squadId = latest.id GROUP BY latest.id
     HAVING count(toMs) = count(*) AND ms BETWEEN ? AND ? AND bowlers > 0 ORDER BY latest.id DESC LIMIT ?`,
    5 * mostVisits,
    shortestMs,
    longestMs,
    mostVisits,
  )
  if (visits.length < fewestVisits) return usualHabits
  return {
    games: median(visits.map(({ games }) => games)),
    msPerBowler: Math.round(median(visits.map(({ ms, bowlers }) => ms / bowlers))),
    leastMs: Math.min(...visits.map(({ ms }) => ms)),
  }
}

/** How long a party is likely to keep its lanes, for these games or for as many as is usual here. */
export function likelyLengthMs(
  habits: Habits,
  headCount: number,
  laneCount: number,
  games: number | null = null,
): number {
  const usualMs = Math.ceil(Math.max(1, headCount) / laneCount) * habits.msPerBowler
  return games ? Math.round((games * usualMs) / habits.games) : Math.max(usualMs, habits.leastMs)
}
