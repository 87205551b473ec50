import type { Play } from '../league'
import { isOwnScore, isSettled, type Row } from './line-up'
import type { Rules } from '../rules'

/** Boxes added up: a team's or one position's, in a game or over several. */
export interface Tally {
  scratch: number
  handicap: number
  average: number
  /** The total that earns the point, where there is no opponent. */
  par: number
  isSettled: boolean
  hasOwnScore: boolean
  isUnderWay: boolean
}

export const emptyTally = (): Tally => ({
  scratch: 0,
  handicap: 0,
  average: 0,
  par: 0,
  isSettled: true,
  hasOwnScore: false,
  isUnderWay: false,
})

export const totalOf = ({ scratch, handicap }: Tally): number => scratch + handicap

export function tallyOf(rules: Rules, rows: readonly Row[], game: number): Tally {
  const tally = emptyTally()
  for (const { boxes, figuredOn, handicap } of rows) {
    const box = boxes[game]
    if (!box || box.kind === 'out') continue
    tally.scratch += box.counted
    tally.handicap += box.handicap
    tally.average += figuredOn
    if (handicap !== null) tally.par += figuredOn + box.handicap - rules.earnWithin
    tally.isSettled &&= isSettled(box)
    tally.hasOwnScore ||= isOwnScore(box)
    tally.isUnderWay ||= isOwnScore(box) || box.kind === 'bowling'
  }
  return tally
}

/** A team that shares one line has the mean of its places' averages and handicaps, fractions dropped. */
export function bakerTally(rules: Rules, rows: readonly Row[], play: Play): Tally {
  const places = rows.filter(({ position }, index) => rows[index + 1]?.position !== position)
  const mean = (figure: (row: Row) => number): number =>
    Math.trunc(places.reduce((all, row) => all + figure(row), 0) / places.length) || 0
  const [average, handicap] = [mean((row) => row.figuredOn), mean((row) => row.handicap ?? 0)]
  return {
    scratch: play.pins,
    handicap,
    average,
    par: average + handicap - rules.earnWithin,
    isSettled: isSettled(play),
    hasOwnScore: isOwnScore(play),
    isUnderWay: isOwnScore(play) || play.kind === 'bowling',
  }
}

/** A forfeited game has no tally, and adds nothing. */
export function combined(tallies: readonly (Tally | null)[]): Tally {
  const all = emptyTally()
  for (const tally of tallies) {
    if (!tally) continue
    all.scratch += tally.scratch
    all.handicap += tally.handicap
    all.par += tally.par
    all.hasOwnScore ||= tally.hasOwnScore
  }
  return all
}
