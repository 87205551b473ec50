import { handicapFor } from '../../../../shared/competition'
import { absentScore } from './absent'
import { hasScore, pending, sum, type Entry, type Member, type Play } from './league'
import type { Rules } from './rules'

/** One box of a recap. `out` is a game that someone else bowled in this position. */
export interface Box {
  readonly kind: Play['kind'] | 'vacant' | 'out'
  readonly pins: number
  readonly handicap: number
  /** What this box adds to the mark that a team with no opponent must reach. */
  readonly par: number
}

export interface Row {
  readonly position: number
  /** Null for a vacancy. */
  readonly memberId: number | null
  readonly name: string
  readonly isSubstitute: boolean
  readonly forName: string | null
  /** Whose average is used. */
  readonly averageOfId: number | null
  /** Null until a new bowler has finished a game. */
  readonly average: number | null
  readonly handicap: number | null
  readonly boxes: readonly Box[]
  readonly series: number
  readonly seriesWithHandicap: number
}

export interface Roll {
  readonly rules: Rules
  member(id: number): Member
  average(id: number): number | null
}

const out: Box = { kind: 'out', pins: 0, handicap: 0, par: 0 }

export const isSettled = ({ kind }: Box): boolean => kind !== 'pending' && kind !== 'bowling'
export const isOwnScore = ({ kind }: Box): boolean => kind === 'bowled' || kind === 'partial'

export function rosterEntries(rules: Rules, members: readonly Member[], teamId: number): Entry[] {
  const plays = Array<Play>(rules.games).fill(pending)
  return members
    .filter((member) => member.teamId === teamId)
    .map(({ id, position }) => ({ position, memberId: id, isSubstitute: false, forMemberId: null, plays }))
}

/** A team's rows, in order, with every position filled by a bowler or a vacancy. */
export function lineUp(roll: Roll, entries: readonly Entry[]): Row[] {
  return Array.from({ length: roll.rules.teamSize }, (_, index) => index + 1).flatMap((position) => {
    const sharing = entries.filter((entry) => entry.position === position)
    if (sharing.length === 0) return vacancy(roll.rules, position)
    return sharing.map((entry) => rowOf(roll, entry, (game) => holderOf(sharing, game) === entry))
  })
}

/** Whose game counts in a position: whoever bowled it, else whoever is to, else the first named. */
function holderOf(sharing: readonly Entry[], game: number): Entry | undefined {
  const playOf = ({ plays }: Entry): Play => plays[game] ?? pending
  return (
    sharing.findLast((entry) => hasScore(playOf(entry))) ??
    sharing.findLast((entry) => playOf(entry).kind === 'pending') ??
    sharing[0]
  )
}

function rowOf(roll: Roll, entry: Entry, holds: (game: number) => boolean): Row {
  const { rules } = roll
  const { position, memberId, isSubstitute, forMemberId, plays } = entry
  const averageOfId = (rules.substituteAverage === 'replaced' ? forMemberId : null) ?? memberId
  const average = roll.average(averageOfId)
  const figuredOn = average ?? rules.vacancyScore
  const handicap = handicapFor(rules, figuredOn)
  const whenAbsent = absentScore(rules, average)

  const boxes = plays.map(({ kind, pins, missedFrames }, game): Box => {
    if (!holds(game)) return out
    const awaitsAverage = average === null && (kind === 'pending' || kind === 'bowling')
    return {
      kind,
      pins: kind === 'absent' ? whenAbsent : pins + Math.floor((whenAbsent * missedFrames) / 10),
      handicap: awaitsAverage ? 0 : handicap,
      par: awaitsAverage ? 0 : figuredOn + handicap - rules.earnWithin,
    }
  })

  return withSeries({
    position,
    memberId,
    name: roll.member(memberId).name,
    isSubstitute,
    forName: forMemberId === null ? null : roll.member(forMemberId).name,
    averageOfId,
    average,
    handicap: average === null && !boxes.some((box) => box !== out && isSettled(box)) ? null : handicap,
    boxes,
  })
}

function vacancy(rules: Rules, position: number): Row {
  const pins = rules.vacancyScore
  const handicap = handicapFor(rules, pins)
  const box: Box = { kind: 'vacant', pins, handicap, par: pins + handicap - rules.earnWithin }
  return withSeries({
    position,
    memberId: null,
    name: 'Vacancy',
    isSubstitute: false,
    forName: null,
    averageOfId: null,
    average: pins,
    handicap,
    boxes: Array<Box>(rules.games).fill(box),
  })
}

function withSeries(row: Omit<Row, 'series' | 'seriesWithHandicap'>): Row {
  const series = sum(row.boxes.map(({ pins }) => pins))
  const handicaps = row.boxes.filter(({ kind }) => kind !== 'pending').map(({ handicap }) => handicap)
  return { ...row, series, seriesWithHandicap: series + sum(handicaps) }
}
