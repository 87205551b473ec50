import type { League } from './league'
import { bowlerRecords, scoreSeason, type WeekResult } from './season'

export interface Move {
  /** Null for the handicap that a bowler takes into the next week. */
  readonly weekNumber: number | null
  readonly name: string
  readonly before: number | null
  readonly after: number | null
}

/** What a change does to a season that is under way. */
export interface Effect {
  readonly points: readonly Move[]
  readonly handicaps: readonly Move[]
  /** The number of each week in which a match that was final no longer is. */
  readonly reopened: readonly number[]
}

type Figures = Map<
  string,
  Pick<Move, 'weekNumber' | 'name'> & { readonly value: number | null; readonly isPublished: boolean }
>

function figuresOf(league: League, weeks: readonly WeekResult[]): { points: Figures; handicaps: Figures } {
  const points: Figures = new Map()
  const handicaps: Figures = new Map()
  for (const { id, number: weekNumber, matches } of weeks.filter(({ hasBegun }) => hasBegun)) {
    for (const { team, won, rows, columns } of matches.flatMap(({ sides }) => sides)) {
      // Until a game is decided, nobody has relied on the match's figures.
      const isPublished = columns.some((column) => column.won !== null)
      points.set(`${id} ${team.id}`, { weekNumber, name: team.name, value: won, isPublished })
      for (const { memberId, name, handicap } of rows) {
        handicaps.set(`${id} ${team.id} ${memberId}`, { weekNumber, name, value: handicap, isPublished })
      }
    }
  }
  for (const { id, name, nextHandicap } of bowlerRecords(league, Infinity)) {
    handicaps.set(`next ${id}`, { weekNumber: null, name, value: nextHandicap, isPublished: true })
  }
  return { points, handicaps }
}

function movesBetween(before: Figures, after: Figures): Move[] {
  return [...after].flatMap(([key, { weekNumber, name, value }]) => {
    const was = before.get(key)
    return was?.isPublished && was.value !== value
      ? { weekNumber, name, before: was.value, after: value }
      : []
  })
}

export function effectBetween(before: League, after: League): Effect {
  const [weeksBefore, weeksAfter] = [scoreSeason(before), scoreSeason(after)]
  const [was, now] = [figuresOf(before, weeksBefore), figuresOf(after, weeksAfter)]
  const wereFinal = new Set(
    weeksBefore.flatMap(({ matches }) => matches.filter(({ isComplete }) => isComplete).map(({ id }) => id)),
  )
  return {
    points: movesBetween(was.points, now.points),
    handicaps: movesBetween(was.handicaps, now.handicaps),
    reopened: weeksAfter
      .filter(({ matches }) => matches.some(({ id, isComplete }) => !isComplete && wereFinal.has(id)))
      .map(({ number }) => number),
  }
}
