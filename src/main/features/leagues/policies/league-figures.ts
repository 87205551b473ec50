import { changedBy, stepsUnder, type Policy } from '../../../ipc'
import type { Step } from '../../../store'
import type { LeaguesContext } from '../context'
import { kinds } from '../kinds'
import type { StoredEntry, StoredLeague, StoredSide } from '../records'
import { effectBetween, type Effect, type League, type Move, type Side } from '../season'
import { leaguesIn } from './leagues-in'

const movesNamed = 6
/** A new rule can move ten thousand handicaps. */
const movesListed = 200

/** As `Points in week 2: Owls 1 → 2, Foxes 2 → 1; in week 3: …` */
function listed(label: string, moves: readonly Move[], undated = ' next week'): string | false {
  const named = moves.slice(0, movesNamed).map(({ name, before, after, weekNumber }, index) => {
    const move = `${name} ${before ?? 'none'} → ${after ?? 'none'}`
    if (moves[index - 1]?.weekNumber === weekNumber) return `, ${move}`
    return `${index > 0 ? ';' : ''}${weekNumber === null ? undated : ` in week ${weekNumber}`}: ${move}`
  })
  const more = moves.length > movesNamed ? `, and ${moves.length - movesNamed} more` : ''
  return moves.length > 0 && `${label}${named.join('')}${more}.`
}

/** An effect in a few lines, for a screen that knows nothing of leagues. Null if nothing moves. */
function reviewText(
  leagueName: string,
  { points, handicaps, places, lanes, reopened }: Effect,
): string | null {
  const lines = [
    ...reopened.map(
      (weekNumber) => `A match of week ${weekNumber} would lack a score, and not be final until it has one.`,
    ),
    listed('Points', points),
    listed('Handicaps', handicaps),
    listed('Places', places, ''),
    listed('Lanes', lanes),
  ].filter(Boolean)
  return lines.length > 0 ? [`This changes ${leagueName}.`, ...lines].join('\n') : null
}

/**
 * Changing a strike takes two keys, and between them the game is unfinished. Counting it as it stands
 * keeps it from dropping out of every figure at the first key and coming back at the second.
 */
function withGamesAsTheyStand(league: StoredLeague, visitId: number): League {
  const isMidChange = (entry: StoredEntry): boolean =>
    entry.visitId === visitId && entry.plays.some(({ kind }) => kind === 'bowling')
  const settled = (side: StoredSide): Side => ({
    ...side,
    entries: side.entries.map((entry) => ({
      ...entry,
      plays: entry.plays.map((play) =>
        isMidChange(entry) && play.kind === 'bowling'
          ? { ...play, kind: play.missedFrames > 0 ? 'partial' : 'bowled' }
          : play,
      ),
    })),
  })
  const weeks = league.weeks.map((week) => {
    const changing = [...week.sides.values()].filter(({ entries }) => entries.some(isMidChange))
    const replaced = changing.map((side) => [side.teamId, settled(side)] as const)
    return changing.length > 0
      ? { ...week, sides: new Map<number, Side>([...week.sides, ...replaced]) }
      : week
  })
  return weeks.some((week, index) => week !== league.weeks[index]) ? { ...league, weeks } : league
}

/** What a change would do, for someone to confirm. */
export type Review = Partial<Effect> & {
  readonly warnings?: readonly string[]
  /** How many earlier moves are left out. */
  readonly unlisted?: { readonly points: number; readonly handicaps: number }
}

function shortened(effect: Effect): Review {
  const [points, handicaps] = [effect.points.slice(-movesListed), effect.handicaps.slice(-movesListed)]
  const unlisted = {
    points: effect.points.length - points.length,
    handicaps: effect.handicaps.length - handicaps.length,
  }
  return { ...effect, points, handicaps, ...(unlisted.points + unlisted.handicaps > 0 && { unlisted }) }
}

/**
 * A change to a league's set-up is meant to move next week's handicaps, and a card its own week's figures too.
 * A correction, and whatever is done to its games from outside, is meant to move nothing.
 */
const isMeant = (step: Step, { weekNumber }: Move): boolean =>
  isOwnWork(step) && (weekNumber === null || weekNumber === step.detail.weekNumber)

const isOwnWork = ({ kind, detail }: Step): boolean =>
  kind === kinds.setUp || (kind === kinds.card && !detail.isCorrection)

/** Whichever screen a change comes from, figures that people have seen move only once that is confirmed. */
export function leagueFigures({ store, read, lanes }: LeaguesContext): Policy {
  function effectOf(steps: readonly Step[], before: StoredLeague, after: StoredLeague): Effect {
    const effect = effectBetween(before, after)
    const visitId = steps.find(({ detail }) => detail.lineId)?.visitId
    if (!visitId || lanes.read.openStays(visitId).length > 0) return effect
    const [was, now] = [withGamesAsTheyStand(before, visitId), withGamesAsTheyStand(after, visitId)]
    return was === before && now === after
      ? effect
      : { ...effectBetween(was, now), reopened: effect.reopened }
  }

  return {
    beforeWrite: read.beginWrite,

    check(write) {
      const steps = stepsUnder('league-figures', write)
      for (const leagueId of steps.length > 0
        ? leaguesIn(store, steps, lanes.visitsIn(changedBy(steps)))
        : []) {
        const after = read.league(leagueId)
        const before = read.asFound(leagueId) ?? write.before(() => read.inPassing(leagueId))
        const effect = effectOf(steps, before, after)
        const isSurprising =
          [...effect.points, ...effect.handicaps].some(
            (move) => !steps.every((step) => isMeant(step, move)),
          ) ||
          (effect.places.length + effect.lanes.length > 0 && !steps.every(isOwnWork))
        // Someone who is being warned of one thing is shown the rest too.
        const isShown = isSurprising || effect.reopened.length > 0 || write.questions.length > 0
        const message = isShown && reviewText(before.name, effect)
        if (message) write.questions.push({ code: 'needs-review', message, detail: shortened(effect) })
      }
    },
  }
}
