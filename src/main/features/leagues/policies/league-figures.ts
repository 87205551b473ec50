import { changedBy, stepsUnder, type Policy } from '../../../ipc'
import type { Step } from '../../../store'
import type { LeaguesContext } from '../context'
import { kinds } from '../kinds'
import type { StoredLeague, StoredSide } from '../reading'
import { effectBetween, type Effect, type League, type Move, type Side } from '../season'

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

/** What a change would do, for someone to confirm. */
export type Review = Partial<Effect> & { readonly warnings?: readonly string[] }

/**
 * A change to a league's set-up is meant to move next week's handicaps, and a card its own week's figures too.
 * A correction, and whatever is done to its games from outside, is meant to move nothing.
 */
function isMeant({ kind, detail }: Step, { weekNumber }: Move): boolean {
  const isOwnWork = kind === kinds.setUp || (kind === kinds.card && !detail.isCorrection)
  return isOwnWork && (weekNumber === null || weekNumber === detail.weekNumber)
}

/** Whichever screen a change comes from, figures that people have seen move only once that is confirmed. */
export function leagueFigures({ store, read, lanes }: LeaguesContext): Policy {
  function leaguesIn(steps: readonly Step[]): Set<number> {
    const sql = `SELECT leagueId FROM leagueEntries JOIN leagueMembers ON leagueMembers.id = memberId
      WHERE visitId = ? LIMIT 1`
    return new Set([
      ...steps.flatMap(({ detail }) => (detail.leagueId ? [Number(detail.leagueId)] : [])),
      ...lanes
        .visitsIn(changedBy(steps))
        .flatMap((id) => store.get<{ leagueId: number }>(sql, id)?.leagueId ?? []),
    ])
  }

  function effectOf(steps: readonly Step[], before: StoredLeague, after: StoredLeague): Effect {
    const effect = effectBetween(before, after)
    const visitId = steps.find(({ detail }) => detail.lineId)?.visitId
    if (!visitId || lanes.read.openStays(visitId).length > 0) return effect
    const moves = effectBetween(withGamesAsTheyStand(before, visitId), withGamesAsTheyStand(after, visitId))
    return { ...moves, reopened: effect.reopened }
  }

  return {
    check(write) {
      const steps = stepsUnder('league-figures', write)
      for (const leagueId of steps.length > 0 ? leaguesIn(steps) : []) {
        const before = write.before(() => read.league(leagueId))
        const effect = effectOf(steps, before, read.league(leagueId))
        const isSurprising = [...effect.points, ...effect.handicaps].some(
          (move) => !steps.every((step) => isMeant(step, move)),
        )
        // Someone who is being warned of one thing is shown the rest too.
        const isShown = isSurprising || effect.reopened.length > 0 || write.questions.length > 0
        const message = isShown && reviewText(before.name, effect)
        if (message) write.questions.push({ code: 'needs-review', message, detail: effect })
      }
    },
  }
}
