import { exactHandicap, handicapFor, roundedHandicap } from '../../../../shared/competition'
import { counted } from '../../../../shared/wording'
import { averageHeld, averageUsed, nightsByMember, recordBefore, type Average } from './average'
import { formulaFor } from './handicaps'
import { turnOf, turnOfWeek, type League, type Member } from './league'
import type { Rules } from './rules'
import { scoreSeason } from './season'

/** How an average and its handicap were reached, step by step. */
export interface Working {
  readonly name: string
  readonly nights: readonly {
    readonly label: string
    readonly scores: readonly number[]
    readonly pins: number
    readonly games: number
  }[]
  readonly steps: readonly string[]
}

/** `used` is for that week's own handicap, and `next` for the one taken into the week after. */
export function workingOf(
  league: League,
  member: Member,
  weekIndex: number,
  which: 'used' | 'next',
): Working {
  const { rules, weeks } = league
  const nights = nightsByMember(league).get(member.id) ?? []
  const matches = scoreSeason(league)[weekIndex]?.matches ?? []
  const seat = matches
    .flatMap(({ day, sides }) => sides.flatMap(({ rows }) => rows.map((row) => ({ day, row }))))
    .find(({ row }) => which === 'used' && row.averageOfId === member.id)
  const average =
    which === 'used'
      ? averageUsed(rules, member, nights, seat ? turnOf(seat.day, weekIndex) : turnOfWeek(league, weekIndex))
      : averageHeld(rules, member, nights, turnOfWeek(league, weekIndex + 1))
  const byHand = seat?.row.handicapByHand
  const exceptions = [
    seat?.row.countsAsVacancy &&
      `A new bowler counts as a vacancy until they have ${rules.newBowlerGames} games.`,
    byHand && `In this match it is set by hand to ${byHand.value}: ${byHand.reason}`,
  ].filter((step) => typeof step === 'string')
  if (!average) {
    return {
      name: member.name,
      nights: [],
      steps: ['There is no average yet. The first night sets it, and is handicapped from it.', ...exceptions],
    }
  }
  const carried = { label: 'Carried in', scores: [], pins: member.carriedPins, games: member.carriedGames }
  return {
    name: member.name,
    nights: [
      ...(carried.games > 0 ? [carried] : []),
      ...nights
        .filter((night) => night.turn < average.beforeTurn)
        .map(({ weekIndex: index, scores, pins }) => ({
          label: `Week ${weeks[index]?.number}`,
          scores,
          pins,
          games: scores.length,
        })),
    ],
    steps: [
      ...averageSteps(rules, average, recordBefore(member, nights, average.beforeTurn)),
      ...handicapSteps(rules, member, average.value),
      ...exceptions,
    ],
  }
}

function averageSteps(
  rules: Rules,
  { value, source }: Average,
  { pins, games }: { pins: number; games: number },
): string[] {
  const whole = Math.floor(pins / games)
  const quotient =
    pins % games === 0
      ? whole
      : `${(Math.floor((pins * 100) / games) / 100).toFixed(2)}, or ${whole} with the fraction dropped`
  return [
    source === 'first-night' && 'With no entering average, the first night sets it.',
    games > 0 && `Average: ${pins} pins ÷ ${counted(games, 'game')} = ${quotient}.`,
    source === 'entering' &&
      `The entering average of ${value} holds for ${rules.enteringGames} games, with ${games} bowled so far.`,
  ].filter((step) => step !== false)
}

function handicapSteps(league: Rules, member: Member, average: number): string[] {
  if (!league.handicapped) return ['This is a scratch league, with no handicap.']
  if (league.handicapBy === 'team')
    return [`The team with the lower average gets ${league.percent}% of the difference between the teams.`]
  const rules = formulaFor(league, member)
  const exact = exactHandicap(rules, average) / 100
  const rounded = roundedHandicap(rules, average)
  const handicap = handicapFor(rules, average)
  const how = rules.rounding === 'nearest' ? 'to the nearest pin' : 'with the fraction dropped'
  return [
    `Handicap: ${rules.percent}% of (${rules.basis} − ${average}) = ${exact}${exact === rounded ? '' : `, or ${rounded} ${how}`}.`,
    handicap < rounded && `The cap makes it ${handicap}.`,
    handicap > rounded && 'A handicap is never negative in this league, so it is 0.',
  ].filter((step) => step !== false)
}
