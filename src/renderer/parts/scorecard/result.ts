import type { LineView } from '../../../main/features/lanes'

const withHandicap = ({ total, handicap }: LineView): number => total + handicap

export const hasBalls = ({ frames }: LineView): boolean =>
  frames.some(({ total, state }) => total !== null && state !== 'given')

/** Those who bowled, best first. */
export function ranked(lines: readonly LineView[]): LineView[] {
  return lines.filter(({ state }) => state !== 'blank').sort((a, b) => withHandicap(b) - withHandicap(a))
}

/** How a finished game is announced. Between teams, the best bowler has won nothing by that alone. */
export function resultOf(lines: readonly LineView[], isBetweenTeams = false): string {
  const [best, ...others] = ranked(lines)
  if (!best) return 'Nobody has bowled.'
  const score = `${withHandicap(best)}${lines.some(({ handicap }) => handicap) ? ', handicap included' : ''}`
  if (others.length === 0) return `${best.name} bowled ${score}.`
  const tied = others.filter((line) => withHandicap(line) === withHandicap(best))
  const names = new Intl.ListFormat('en-GB').format([best, ...tied].map(({ name }) => name))
  if (isBetweenTeams) return `High game: ${names} with ${score}.`
  return tied.length === 0 ? `${names} wins with ${score}.` : `${names} tie on ${score}.`
}
