import { remembered, sum, turnOf, type League, type Member, type Side } from './league'
import type { Rules } from './rules'

/** A bowler's games that count toward their average, from one match. */
export interface Night {
  readonly weekIndex: number
  readonly turn: number
  readonly scores: readonly number[]
  readonly pins: number
}

export interface Average {
  readonly value: number
  /** `first-night` is set by the very games that it handicaps. */
  readonly source: 'entering' | 'bowled' | 'first-night'
  /** The nights behind it are those before this turn. */
  readonly beforeTurn: number
}

const scoresIn = remembered(({ entries }: Side) =>
  entries
    .map(({ memberId, plays }) => {
      const scores = plays.filter(({ kind }) => kind === 'bowled').map(({ pins }) => pins)
      return { memberId, scores, pins: sum(scores) }
    })
    .filter(({ scores }) => scores.length > 0),
)

/** A score counts from its match's own date, whenever it was bowled or typed. */
export const nightsByMember = remembered(({ weeks, members }: League): Map<number, Night[]> => {
  const nights = new Map(members.map(({ id }): [number, Night[]] => [id, []]))
  for (const [weekIndex, week] of weeks.entries()) {
    const moved = week.matches.filter(({ day }) => day !== week.day)
    const usualTurn = turnOf(week.day, weekIndex)
    for (const side of week.sides.values()) {
      const own = moved.find(({ teamIds }) => teamIds.includes(side.teamId))
      const turn = own ? turnOf(own.day, weekIndex) : usualTurn
      for (const { memberId, scores, pins } of scoresIn(side))
        nights.get(memberId)?.push({ weekIndex, turn, scores, pins })
    }
  }
  return nights
})

/** Pins and games before a turn, with those carried in. */
export function recordBefore(
  member: Member,
  nights: readonly Night[],
  beforeTurn: number,
): { pins: number; games: number } {
  let [pins, games] = [member.carriedPins, member.carriedGames]
  for (const night of nights) {
    if (night.turn >= beforeTurn) continue
    pins += night.pins
    games += night.scores.length
  }
  return { pins, games }
}

/** The average that a bowler holds going into a turn. */
export function averageHeld(
  rules: Rules,
  member: Member,
  nights: readonly Night[],
  beforeTurn: number,
): Average | null {
  const { pins, games } = recordBefore(member, nights, beforeTurn)
  if (member.enteringAverage !== null && games < rules.enteringGames) {
    return { value: member.enteringAverage, source: 'entering', beforeTurn }
  }
  return games > 0 ? { value: Math.floor(pins / games), source: 'bowled', beforeTurn } : null
}

/** The average from which that turn's handicap is figured. */
export function averageUsed(
  rules: Rules,
  member: Member,
  nights: readonly Night[],
  turn: number,
): Average | null {
  const held = averageHeld(rules, member, nights, turn + (rules.averageUsed === 'including' ? 1 : 0))
  if (held) return held
  const setTonight = averageHeld(rules, member, nights, turn + 1)
  return setTonight && { ...setTonight, source: 'first-night' }
}

/** A bowler who came with no average may have to bowl some games before their scores count for the team. */
export const countsAsVacancy = (
  rules: Rules,
  member: Member,
  nights: readonly Night[],
  turn: number,
): boolean =>
  rules.newBowlerGames > 0 &&
  member.enteringAverage === null &&
  recordBefore(member, nights, turn).games < rules.newBowlerGames
