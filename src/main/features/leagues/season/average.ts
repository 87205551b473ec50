import { entriesOf, sum, type League, type Member } from './league'
import type { Rules } from './rules'

/** A bowler's games that count toward their average, from one match. */
export interface Night {
  readonly weekIndex: number
  readonly scores: readonly number[]
}

export interface Average {
  readonly value: number
  /** `first-night` is set by the very games that it handicaps. */
  readonly source: 'entering' | 'bowled' | 'first-night'
  /** The nights behind it are those before this week. */
  readonly beforeIndex: number
}

export function nightsByMember({ weeks }: League): Map<number, Night[]> {
  const nights = new Map<number, Night[]>()
  for (const [weekIndex, week] of weeks.entries()) {
    for (const { memberId, plays } of entriesOf(week)) {
      const scores = plays.filter(({ kind }) => kind === 'bowled').map(({ pins }) => pins)
      if (scores.length > 0) nights.set(memberId, [...(nights.get(memberId) ?? []), { weekIndex, scores }])
    }
  }
  return nights
}

/** Pins and games before a week, with those carried in. */
export function recordBefore(
  member: Member,
  nights: readonly Night[],
  beforeIndex: number,
): { pins: number; games: number } {
  const record = { pins: member.carriedPins, games: member.carriedGames }
  for (const { weekIndex, scores } of nights) {
    if (weekIndex >= beforeIndex) break
    record.pins += sum(scores)
    record.games += scores.length
  }
  return record
}

/** The average that a bowler holds going into a week. */
export function averageHeld(
  rules: Rules,
  member: Member,
  nights: readonly Night[],
  beforeIndex: number,
): Average | null {
  const { pins, games } = recordBefore(member, nights, beforeIndex)
  if (member.enteringAverage !== null && games < rules.enteringGames) {
    return { value: member.enteringAverage, source: 'entering', beforeIndex }
  }
  return games > 0 ? { value: Math.floor(pins / games), source: 'bowled', beforeIndex } : null
}

/** The average from which that week's handicap is figured. */
export function averageUsed(
  rules: Rules,
  member: Member,
  nights: readonly Night[],
  weekIndex: number,
): Average | null {
  const held = averageHeld(rules, member, nights, weekIndex + (rules.averageUsed === 'including' ? 1 : 0))
  if (held) return held
  const setTonight = averageHeld(rules, member, nights, weekIndex + 1)
  return setTonight && { ...setTonight, source: 'first-night' }
}
