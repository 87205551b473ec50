import type { MatchView } from '../../../main/features/leagues'

const fractions = ['', '¼', '½', '¾']

/** Points as a league writes them: 2½. */
export function points(value: number): string {
  const fraction = fractions[(value % 1) * 4] ?? ''
  return `${fraction && value < 1 ? '' : Math.floor(value)}${fraction}`
}

export const pairOf = (lane: number): string => `${lane}–${lane + 1}`

export function statusOf({ isComplete, onLane, sides }: MatchView): string {
  if (isComplete) return 'Final'
  if (onLane !== null) return 'Bowling'
  return sides.some(({ columns }) => columns.some(({ isBegun }) => isBegun))
    ? 'Scores missing'
    : 'To be bowled'
}

/** A caution for standings that are not final. */
export function openWeeksNote(openWeeks: readonly number[]): string {
  if (openWeeks.length === 0) return ''
  return `Not final: ${openWeeks.length === 1 ? 'week' : 'weeks'} ${openWeeks.join(', ')} still ${openWeeks.length === 1 ? 'lacks' : 'lack'} scores.`
}

export const boxLegend = 'a: absent · v: vacancy · p: frames missed'

export const rosterLegend =
  'Avg and Hcp are for the next week · e: entering average · HG, HS: high game and series'
