import type { LeaguesContext } from './context'
import type { StoredLeague, StoredSide } from './reading'
import { effectBetween, type Effect, type League, type Move, type Side } from './season'

const movesNamed = 6

/** As `Points in week 2: Owls 1 → 2, Foxes 2 → 1; in week 3: …` */
function listed(label: string, moves: readonly Move[]): string | false {
  const named = moves.slice(0, movesNamed).map(({ name, before, after, weekNumber }, index) => {
    const move = `${name} ${before ?? 'none'} → ${after ?? 'none'}`
    if (moves[index - 1]?.weekNumber === weekNumber) return `, ${move}`
    return `${index > 0 ? ';' : ''} ${weekNumber === null ? 'next week' : `in week ${weekNumber}`}: ${move}`
  })
  const more = moves.length > movesNamed ? `, and ${moves.length - movesNamed} more` : ''
  return moves.length > 0 && `${label}${named.join('')}${more}.`
}

/** An effect in a few lines, for a screen that knows nothing of leagues. Null if nothing moves. */
function reviewText(leagueName: string, { points, handicaps, reopened }: Effect): string | null {
  const lines = [
    ...reopened.map(
      (weekNumber) => `A match of week ${weekNumber} would lack a score, and not be final until it has one.`,
    ),
    listed('Points', points),
    listed('Handicaps', handicaps),
  ].filter(Boolean)
  return lines.length > 0 ? [`This changes ${leagueName}.`, ...lines].join('\n') : null
}

/**
 * Changing a strike takes two keys, and between them the game is unfinished. Counting it as it stands
 * keeps it from dropping out of every figure at the first key and coming back at the second.
 */
function withGamesAsTheyStand(league: StoredLeague, visitId: number): League {
  const settled = (side: StoredSide): Side => ({
    ...side,
    entries: side.entries.map((entry) => ({
      ...entry,
      plays: entry.plays.map((play) =>
        entry.visitId === visitId && play.kind === 'bowling'
          ? { ...play, kind: play.missedFrames > 0 ? 'partial' : 'bowled' }
          : play,
      ),
    })),
  })
  const weeks = league.weeks.map((week) => ({
    ...week,
    matches: week.matches.map((match) => ({
      ...match,
      sides: [settled(match.sides[0]), settled(match.sides[1])] as const,
    })),
  }))
  return { ...league, weeks }
}

/** For a change that is made to a league's game from outside: in History, or on the Paper screen. */
export const visitReviewer =
  ({ read, lanes }: LeaguesContext) =>
  (visitId: number, change: () => void): string | null => {
    const matchId = read.matchIdOf(visitId)
    const before = matchId === undefined ? null : read.fixture(matchId).league
    change()
    if (!before) return null
    const after = read.league(before.id)
    const effect = effectBetween(before, after)
    if (lanes.read.openStays(visitId).length > 0) return reviewText(before.name, effect)
    const moves = effectBetween(withGamesAsTheyStand(before, visitId), withGamesAsTheyStand(after, visitId))
    return reviewText(before.name, { ...moves, reopened: effect.reopened })
  }
