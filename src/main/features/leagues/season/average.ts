import { groupBy, sum } from '../../../../shared/lists'
import { turnOf, type League, type Member, type Side, type Week } from './league'
import { keptOnKeys, remembered, rememberedBy } from './remembered'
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

const nightsOfSide = rememberedBy<Side, (Night & { readonly memberId: number })[]>()

const nightsIn = (side: Side, weekIndex: number, turn: number) =>
  nightsOfSide(side, [turn], () =>
    side.entries
      .map(({ memberId, plays }) => {
        const scores = plays.filter(({ kind }) => kind === 'bowled').map(({ pins }) => pins)
        return { memberId, weekIndex, turn, scores, pins: sum(scores) }
      })
      .filter(({ scores }) => scores.length > 0),
  )

/** By member. A substitute can have two in one week. */
type Nights = ReadonlyMap<number, readonly Night[]>

const nightsOfWeek = rememberedBy<Week['sides'], Nights>()

/** A score counts from its match's own date, whenever it was bowled or typed. */
export const nightsInWeek = ({ sides, matches, day }: Week, weekIndex: number): Nights =>
  nightsOfWeek(sides, [matches, day, weekIndex], () => {
    const moved = matches.filter((match) => match.day !== day)
    const nights = [...sides.values()].flatMap((side) => {
      const own = moved.find(({ teamIds }) => teamIds.includes(side.teamId))
      return nightsIn(side, weekIndex, turnOf(own?.day ?? day, weekIndex))
    })
    return groupBy(nights, ({ memberId }) => memberId)
  })

const areAlike = (one: readonly Night[] = [], other: readonly Night[] = []): boolean =>
  one.length === other.length &&
  one.every((night, at) => night === other[at] || JSON.stringify(night) === JSON.stringify(other[at]))

const nightsOfMember = rememberedBy<Member, readonly Night[]>()
const lastGathered = keptOnKeys<Rules, { weeks: Nights[]; members: Map<Member, readonly Night[]> }>()

/**
 * A bowler's list stays the same object while they, their scores and the rules are as they were, so whatever follows
 * from it can be kept with it.
 */
export const nightsByMember = remembered((league: League): Nights => {
  const { rules } = league
  const weeks = league.weeks.map(nightsInWeek)
  const last = lastGathered.get(rules)
  const changed = [...weeks.keys()].filter((index) => weeks[index] !== last?.weeks[index])

  function gathered(member: Member): readonly Night[] {
    const { id } = member
    const known = last?.weeks.length === weeks.length && last.members.get(member)
    if (known && changed.every((at) => areAlike(weeks[at]?.get(id), last.weeks[at]?.get(id)))) return known
    const own: Night[] = []
    for (const week of weeks) own.push(...(week.get(id) ?? []))
    return nightsOfMember(member, [rules, ...own], () => own)
  }

  const members = new Map(league.members.map((member) => [member, gathered(member)]))
  lastGathered.set(rules, { weeks, members })
  return new Map([...members].map(([{ id }, nights]) => [id, nights]))
})

/** Pins and games before a turn, with those carried in. */
export function recordBefore(
  member: Member,
  nights: readonly Night[],
  beforeTurn: number,
): { pins: number; games: number } {
  let pins = member.carriedPins
  let games = member.carriedGames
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
