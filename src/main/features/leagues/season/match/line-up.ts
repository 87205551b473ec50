import { absentScore, bowlerHandicap, vacancyHandicap } from '../handicaps'
import { hasScore, pending, type ByHand, type Entry, type Member, type Play } from '../league'
import type { Rules } from '../rules'

/** One box of a recap. `out` is a game that someone else bowled in this position, or a Baker game. */
export interface Box {
  readonly kind: Play['kind'] | 'vacant' | 'out'
  readonly pins: number
  /** What the team is given for it, before handicap. */
  readonly counted: number
  readonly handicap: number
  readonly isCorrected: boolean
}

export interface Row {
  readonly position: number
  /** Null for a vacancy. */
  readonly memberId: number | null
  readonly name: string
  readonly isSubstitute: boolean
  readonly forMemberId: number | null
  readonly forName: string | null
  /** Whose average is used. */
  readonly averageOfId: number | null
  /** Null until a new bowler has finished a game. */
  readonly average: number | null
  readonly handicap: number | null
  readonly handicapByHand: ByHand | null
  /** What the row adds to its team's average. */
  readonly figuredOn: number
  readonly countsAsVacancy: boolean
  readonly isPreBowled: boolean
  readonly boxes: readonly Box[]
  readonly series: number
  readonly seriesWithHandicap: number
}

/** What the season so far says of a bowler, going into one match. */
export interface Form {
  readonly average: number | null
  readonly countsAsVacancy: boolean
}

export interface Roll {
  readonly rules: Rules
  readonly day: string
  member(id: number): Member
  formOf(entry: Entry): Form
}

const out: Box = { kind: 'out', pins: 0, counted: 0, handicap: 0, isCorrected: false }

export const isSettled = ({ kind }: Pick<Box, 'kind'>): boolean => kind !== 'pending' && kind !== 'bowling'
export const isOwnScore = ({ kind }: Pick<Box, 'kind'>): boolean => kind === 'bowled' || kind === 'partial'

export const isBaker = ({ bakerGames }: Rules, game: number): boolean => bakerGames.includes(game + 1)

export const averageOwnerOf = ({ substituteAverage }: Rules, { memberId, forMemberId }: Entry): number =>
  (substituteAverage === 'replaced' ? forMemberId : null) ?? memberId

export function rosterEntries(rules: Rules, members: readonly Member[], teamId: number): Entry[] {
  const plays = Array<Play>(rules.games).fill(pending)
  return members
    .filter((member) => member.teamId === teamId)
    .map(({ id, position }) => ({
      position,
      memberId: id,
      isSubstitute: false,
      forMemberId: null,
      plays,
      bowledOn: null,
      handicapByHand: null,
    }))
}

/** A team's rows, in order, with every position filled by a bowler or a vacancy. */
export function lineUp(roll: Roll, entries: readonly Entry[]): Row[] {
  const rows: Row[] = []
  for (let position = 1; position <= roll.rules.teamSize; position++) {
    const sharing = entries.filter((entry) => entry.position === position)
    if (sharing.length === 0) rows.push(vacancy(roll.rules, position))
    for (const entry of sharing) rows.push(rowOf(roll, entry, sharing))
  }
  return rows
}

/** Whose game counts in a position: whoever bowled it, else whoever is to, else the first named. */
function holderOf(sharing: readonly Entry[], game: number): Entry | undefined {
  if (sharing.length === 1) return sharing[0]
  const playOf = ({ plays }: Entry): Play => plays[game] ?? pending
  return (
    sharing.findLast((entry) => hasScore(playOf(entry))) ??
    sharing.findLast((entry) => playOf(entry).kind === 'pending') ??
    sharing[0]
  )
}

function rowOf(roll: Roll, entry: Entry, sharing: readonly Entry[]): Row {
  const { rules } = roll
  const { position, memberId, isSubstitute, forMemberId, plays, handicapByHand, bowledOn } = entry
  const averageOfId = averageOwnerOf(rules, entry)
  const { average, countsAsVacancy } = roll.formOf(entry)
  const ownAverage = countsAsVacancy ? null : average
  const handicap =
    handicapByHand?.value ??
    (ownAverage === null
      ? vacancyHandicap(rules)
      : bowlerHandicap(rules, roll.member(averageOfId), ownAverage))
  const whenAbsent = absentScore(rules, ownAverage)
  const hasNoFigure = average === null && !countsAsVacancy && !handicapByHand

  const boxes = plays.map((play, game): Box => {
    if (isBaker(rules, game) || holderOf(sharing, game) !== entry) return out
    const { kind, missedFrames, isCorrected = false } = play
    const pins = kind === 'absent' ? whenAbsent : play.pins + Math.floor((whenAbsent * missedFrames) / 10)
    return {
      kind,
      pins,
      counted: countsAsVacancy && kind !== 'pending' ? rules.vacancyScore : pins,
      handicap: hasNoFigure && !isSettled(play) ? 0 : handicap,
      isCorrected,
    }
  })

  return {
    position,
    memberId,
    name: roll.member(memberId).name,
    isSubstitute,
    forMemberId,
    forName: forMemberId === null ? null : roll.member(forMemberId).name,
    averageOfId,
    average,
    handicap: hasNoFigure && !boxes.some((box) => box !== out && isSettled(box)) ? null : handicap,
    handicapByHand,
    figuredOn: ownAverage ?? rules.vacancyScore,
    countsAsVacancy,
    isPreBowled: bowledOn !== null && bowledOn < roll.day,
    boxes,
    series: seriesOf(boxes),
    seriesWithHandicap: seriesWithHandicapOf(boxes),
  }
}

function vacancy(rules: Rules, position: number): Row {
  const pins = rules.vacancyScore
  const handicap = vacancyHandicap(rules)
  const box: Box = { kind: 'vacant', pins, counted: pins, handicap, isCorrected: false }
  const boxes = Array.from({ length: rules.games }, (_, game) => (isBaker(rules, game) ? out : box))
  return {
    position,
    memberId: null,
    name: 'Vacancy',
    isSubstitute: false,
    forMemberId: null,
    forName: null,
    averageOfId: null,
    average: pins,
    handicap,
    handicapByHand: null,
    figuredOn: pins,
    countsAsVacancy: false,
    isPreBowled: false,
    boxes,
    series: seriesOf(boxes),
    seriesWithHandicap: seriesWithHandicapOf(boxes),
  }
}

const seriesOf = (boxes: readonly Box[]): number => boxes.reduce((all, { pins }) => all + pins, 0)

const seriesWithHandicapOf = (boxes: readonly Box[]): number =>
  boxes.reduce((all, { kind, counted, handicap }) => all + counted + (kind === 'pending' ? 0 : handicap), 0)
