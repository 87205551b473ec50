import { averageHeld, averageUsed, nightsByMember, recordBefore, type Night } from './average'
import { handicapFor } from '../../../../shared/competition'
import { hasBegun, hasScores, sum, type League, type Match, type Member, type Week } from './league'
import { lineUp, rosterEntries } from './line-up'
import { scoreMatch, type MatchScore, type SideResult } from './match'
import { standingsOf } from './standings'

export interface MatchResult extends MatchScore {
  readonly id: number
  readonly lane: number
}

export interface WeekResult extends Omit<Week, 'matches'> {
  readonly hasBegun: boolean
  readonly hasScores: boolean
  readonly isComplete: boolean
  readonly matches: readonly MatchResult[]
}

/** A bowler's season so far, and what they take into the next week. */
export interface BowlerRecord extends Member {
  readonly pins: number
  readonly games: number
  /** Pins ÷ games, even while an entering average holds. */
  readonly average: number | null
  readonly nextAverage: number | null
  readonly isEntering: boolean
  readonly nextHandicap: number | null
  readonly highGame: number | null
  readonly highSeries: number | null
}

export const sidesOf = (weeks: readonly WeekResult[]): SideResult[] =>
  weeks.flatMap(({ matches }) => matches.flatMap(({ sides }) => sides))

/** Scores one match. It needs only the entries of the bowlers in it, so a lane need not read the whole season. */
export function matchScorer(league: League): (match: Match, weekIndex: number) => MatchResult {
  const { rules, teams, members, weeks } = league
  const nights = nightsByMember(league)
  const byId = new Map(members.map((member) => [member.id, member]))
  const bowled = weeks.map(hasScores)

  function member(id: number): Member {
    const found = byId.get(id)
    if (!found) throw new RangeError(`The league has no member ${id}`)
    return found
  }

  return ({ id, lane, sides }, weekIndex) => {
    const average = (memberId: number): number | null =>
      averageUsed(rules, member(memberId), nights.get(memberId) ?? [], weekIndex)?.value ?? null
    const contenders = sides.flatMap(({ teamId, forfeit, entries }) => {
      const team = teams.find((each) => each.id === teamId)
      if (!team) return []
      const named = entries.length > 0 ? entries : rosterEntries(rules, members, team.id)
      return { team, forfeit, rows: lineUp({ rules, member, average }, named) }
    })
    return { id, lane, ...scoreMatch(rules, contenders, bowled[weekIndex] === true) }
  }
}

/** Every week's results. A position round that has not begun is drawn from the standings before it. */
export function scoreSeason(league: League): WeekResult[] {
  const score = matchScorer(league)
  const results: WeekResult[] = []
  for (const [weekIndex, week] of league.weeks.entries()) {
    const drawn = week.isPositionRound && !hasBegun(week) ? byPosition(league, week, results) : week.matches
    const matches = drawn.map((match) => score(match, weekIndex))
    results.push({
      ...week,
      matches,
      hasBegun: hasBegun(week),
      hasScores: hasScores(week),
      isComplete: matches.length > 0 && matches.every(({ isComplete }) => isComplete),
    })
  }
  return results
}

function byPosition(league: League, week: Week, earlier: readonly WeekResult[]): Match[] {
  const table = standingsOf(league, sidesOf(earlier))
  const side = (index: number) => ({ teamId: table[index]?.team.id ?? null, forfeit: false, entries: [] })
  return week.matches.map((match, pair) => ({ ...match, sides: [side(2 * pair), side(2 * pair + 1)] }))
}

/** Everyone's record over the weeks before `beforeIndex`. */
export function bowlerRecords(league: League, beforeIndex: number): BowlerRecord[] {
  const { rules } = league
  const nightsOf = nightsByMember(league)
  const best = (scores: readonly number[]): number | null => (scores.length > 0 ? Math.max(...scores) : null)
  return league.members.map((member) => {
    const nights: Night[] = (nightsOf.get(member.id) ?? []).filter(({ weekIndex }) => weekIndex < beforeIndex)
    const { pins, games } = recordBefore(member, nights, beforeIndex)
    const held = averageHeld(rules, member, nights, beforeIndex)
    const nextAverage = held?.value ?? null
    return {
      ...member,
      pins,
      games,
      average: games > 0 ? Math.floor(pins / games) : null,
      nextAverage,
      isEntering: held?.source === 'entering',
      nextHandicap: nextAverage === null ? null : handicapFor(rules, nextAverage),
      highGame: best(nights.flatMap(({ scores }) => scores)),
      highSeries: best(
        nights.filter(({ scores }) => scores.length === rules.games).map(({ scores }) => sum(scores)),
      ),
    }
  })
}
