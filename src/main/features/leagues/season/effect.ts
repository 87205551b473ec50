import { hasBegun, hasScores, type League } from './league'
import type { SideResult } from './match/match'
import { bowlerRecords } from './records'
import { scoreSeason, type WeekResult } from './season'
import { currentTable } from './standings'

export interface Move {
  /** Null for what is taken into the next week. */
  readonly weekNumber: number | null
  readonly name: string
  readonly before: number | null
  readonly after: number | null
}

/** What a change does to a season that is under way. */
export interface Effect {
  readonly points: readonly Move[]
  readonly handicaps: readonly Move[]
  /** In the standings as they are now. */
  readonly places: readonly Move[]
  /** The lanes on which teams start a position round or a roll-off that was drawn already. */
  readonly lanes: readonly Move[]
  /** The number of each week in which a match that was final no longer is. */
  readonly reopened: readonly number[]
}

const moved = ({ before, after }: Move): boolean => before !== after

const seatsIn = ({ matches }: WeekResult) =>
  new Map(
    matches.flatMap(({ lane, sides, isComplete }) =>
      sides.map((side, index) => [side.team.id, { side, lane: lane + index, isComplete }] as const),
    ),
  )

function noteHandicaps(moves: Move[], weekNumber: number, was: SideResult, now: SideResult): void {
  const firstVacancy = now.rows.find(({ memberId }) => memberId === null)
  for (const row of now.rows) {
    const earlier = was.rows.find(({ memberId }) => memberId === row.memberId)
    if (earlier && earlier.handicap !== row.handicap && (row.memberId !== null || row === firstVacancy))
      moves.push({ weekNumber, name: row.name, before: earlier.handicap, after: row.handicap })
  }
}

function placeMoves(before: League, after: League): Move[] {
  const [was, now] = [before, after].map((league) => {
    const weeks = scoreSeason(league)
    const last = scoreSeason(before).findLast((week) => week.hasBegun)
    const bowled = weeks.slice(0, weeks.findIndex(({ id }) => id === last?.id) + 1)
    return bowled.length > 0 ? currentTable(league, bowled) : []
  })
  return (now ?? []).flatMap(({ team, place }) => {
    const earlier = was?.find((row) => row.team.id === team.id)
    return earlier ? { weekNumber: null, name: team.name, before: earlier.place, after: place } : []
  })
}

function nextHandicapMoves(before: League, after: League): Move[] {
  const held = new Map(bowlerRecords(before, Infinity).map(({ id, nextHandicap }) => [id, nextHandicap]))
  return bowlerRecords(after, Infinity).flatMap(({ id, name, nextHandicap }) => {
    const was = held.get(id)
    return was === undefined || was === nextHandicap
      ? []
      : { weekNumber: null, name, before: was, after: nextHandicap }
  })
}

/** Nobody has seen a point, a place or a draw yet, so no match needs scoring. */
const isAllToCome = ({ weeks }: League): boolean =>
  weeks[0]?.kind === 'round-robin' && !weeks.some((week) => hasBegun(week) || hasScores(week))

export function effectBetween(before: League, after: League): Effect {
  if (isAllToCome(before))
    return { points: [], handicaps: nextHandicapMoves(before, after), places: [], lanes: [], reopened: [] }
  const earlierWeeks = new Map(scoreSeason(before).map((week) => [week.id, week]))
  const [points, handicaps, lanes]: [Move[], Move[], Move[]] = [[], [], []]
  const reopened = new Set<number>()

  for (const week of scoreSeason(after)) {
    const earlier = earlierWeeks.get(week.id)
    const weekNumber = week.number
    if (!earlier) continue
    const changed = (one: WeekResult, other: WeekResult): WeekResult => ({
      ...one,
      matches: one.matches.filter((match, pair) => match !== other.matches[pair]),
    })
    const seats = seatsIn(changed(earlier, week))
    const isRedrawn =
      earlier.kind === week.kind && week.kind !== 'round-robin' && earlier.isDrawn && !week.isByHand
    for (const [teamId, now] of seatsIn(changed(week, earlier))) {
      const was = seats.get(teamId)
      if (!was) continue
      const { name } = now.side.team
      if (isRedrawn && !week.hasBegun) lanes.push({ weekNumber, name, before: was.lane, after: now.lane })
      if (!earlier.hasBegun) continue
      if (was.isComplete && !now.isComplete) reopened.add(weekNumber)
      if (!was.side.isDecided || was.side === now.side) continue
      points.push({ weekNumber, name, before: was.side.won, after: now.side.won })
      noteHandicaps(handicaps, weekNumber, was.side, now.side)
    }
  }

  return {
    points: points.filter(moved),
    handicaps: [...handicaps.filter(moved), ...nextHandicapMoves(before, after)],
    places: placeMoves(before, after).filter(moved),
    lanes: lanes.filter(moved),
    reopened: [...reopened],
  }
}
