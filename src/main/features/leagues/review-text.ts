import type { Effect, Move } from './season'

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
export function reviewText(leagueName: string, { points, handicaps, reopened }: Effect): string | null {
  const lines = [
    ...reopened.map(
      (weekNumber) => `A match of week ${weekNumber} would lack a score, and not be final until it has one.`,
    ),
    listed('Points', points),
    listed('Handicaps', handicaps),
  ].filter(Boolean)
  return lines.length > 0 ? [`This changes ${leagueName}.`, ...lines].join('\n') : null
}
