import type { Box, MatchView, Plan, SideResult, WeekKind } from '../../../main/features/leagues'
import { pointsText as points } from '../../../shared/competition/points'
import { minuteText, shortDay } from '../../../shared/time'
import { numbered } from '../../../shared/wording'

export { points }

export const pointsWithUnit = (value: number): string =>
  `${points(value)} ${value > 0 && value <= 1 ? 'pt' : 'pts'}`

export const pairOf = (lane: number): string => `${lane}–${lane + 1}`

/** The first lane of each pair in a house. */
export const oddLanesOf = (laneCount: number): number[] =>
  Array.from({ length: Math.floor(laneCount / 2) }, (_, pair) => 2 * pair + 1)

export const startTime = ({ startMinute }: Plan): string => minuteText(startMinute)

export function statusOf({ isComplete, onLane, sides, isMoved, day }: MatchView, today: string): string {
  if (isComplete) return 'Final'
  if (onLane !== null) return 'Bowling'
  const isBegun = sides.some(({ columns }) => columns.some(({ isBegun }) => isBegun))
  if (isMoved && day > today) return `Moved to ${shortDay(day)}`
  if (!isBegun) return 'To be bowled'
  return day < today || sides.some(({ isDecided }) => isDecided) ? 'Scores missing' : 'Some scores in'
}

export const kindNames: Readonly<Record<WeekKind, string>> = {
  'round-robin': 'Round robin',
  position: 'Position round',
  'roll-off': 'Roll-off',
}

/** How a week is paired while its teams are not known. */
export const drawnBy = (kind: WeekKind): string =>
  kind === 'roll-off' ? 'the winners meet, unless one team wins every part' : 'first meets second, and so on'

export function forfeitText({ forfeit, forfeitedGames }: SideResult): string {
  if (forfeit || forfeitedGames.length === 0) return forfeit ? 'forfeit' : ''
  const games = forfeitedGames.map((game) => game + 1)
  return `forfeit of ${numbered('game', games)}`
}

/** Whatever was set by hand on a team's card, with the reason. */
export const byHandNotes = ({ rows, pointsByHand }: SideResult): string[] => [
  ...rows.flatMap(({ name, handicapByHand }) =>
    handicapByHand ? `${name}’s handicap was set by hand: ${handicapByHand.reason}` : [],
  ),
  ...(pointsByHand
    ? [`Points were set by hand to ${points(pointsByHand.value)}: ${pointsByHand.reason}`]
    : []),
]

/** A caution for standings that are not final. */
export function openWeeksNote(openWeeks: readonly number[]): string {
  if (openWeeks.length === 0) return ''
  return `Not final: ${numbered('week', openWeeks)} still ${openWeeks.length === 1 ? 'lacks' : 'lack'} scores.`
}

/** With this many pairs or fewer, a schedule has room for names in place of team numbers. */
export const namesFit = (pairCount: number): boolean => pairCount <= 3

const marks: Partial<Record<Box['kind'], string>> = { absent: 'a', vacant: 'v', partial: 'p', bowling: '…' }

/** What stands beside a score. */
export const boxMark = ({ kind, isCorrected }: { kind: Box['kind']; isCorrected?: boolean }): string =>
  `${marks[kind] ?? ''}${isCorrected ? '†' : ''}`

export const boxLegend = 'a: absent · v: vacancy · p: frames missed · †: corrected'

export const rosterLegend =
  'Avg and Hcp are for the next week · e: entering average · HG, HS: high game and series'
