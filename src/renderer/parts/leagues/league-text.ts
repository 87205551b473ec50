import type { MatchView, Plan } from '../../../main/features/leagues'
import { minuteText } from '../../../shared/time'

const fractions = ['', '¼', '½', '¾']

/** Points as a league writes them: 2½. */
export function points(value: number): string {
  const fraction = fractions[(value % 1) * 4] ?? ''
  return `${fraction && value < 1 ? '' : Math.floor(value)}${fraction}`
}

export const pointsWithUnit = (value: number): string =>
  `${points(value)} ${value > 0 && value <= 1 ? 'pt' : 'pts'}`

export const pairOf = (lane: number): string => `${lane}–${lane + 1}`

export const startTime = ({ startMinute }: Plan): string => minuteText(startMinute)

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

/** With this many pairs or fewer, a schedule has room for names in place of team numbers. */
export const namesFit = (pairCount: number): boolean => pairCount <= 3

export const boxLegend = 'a: absent · v: vacancy · p: frames missed'

export const rosterLegend =
  'Avg and Hcp are for the next week · e: entering average · HG, HS: high game and series'
