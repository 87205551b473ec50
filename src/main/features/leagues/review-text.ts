import type { Effect, Move } from './season'

const movesNamed = 4

function listed(label: string, moves: readonly Move[]): string | false {
  const named = moves.slice(0, movesNamed).map(({ name, before, after, weekNumber }) => {
    const when = weekNumber === null ? 'next week' : `in week ${weekNumber}`
    return `${name} ${before ?? 'none'} → ${after ?? 'none'} ${when}`
  })
  const more = moves.length > movesNamed ? `, and ${moves.length - movesNamed} more` : ''
  return moves.length > 0 && `${label}: ${named.join(', ')}${more}.`
}

/** An effect in a few sentences, for a screen that knows nothing of leagues. Null if nothing moves. */
export function reviewText(leagueName: string, { points, handicaps, reopened }: Effect): string | null {
  const sentences = [
    ...reopened.map((weekNumber) => `Week ${weekNumber} would lack a score until that game is whole again.`),
    listed('Points', points),
    listed('Handicaps', handicaps),
  ].filter(Boolean)
  return sentences.length > 0 ? [`This changes ${leagueName}.`, ...sentences].join(' ') : null
}
