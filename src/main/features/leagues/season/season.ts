import { averageUsed, countsAsVacancy, nightsByMember } from './average'
import {
  followsStandings,
  hasBegun,
  hasScores,
  remembered,
  turnOf,
  type Entry,
  type League,
  type Match,
  type Member,
  type Side,
  type Team,
  type Week,
} from './league'
import { averageOwnerOf, lineUp, rosterEntries, type Form } from './line-up'
import { scoreMatch, type MatchScore } from './match'
import { orderForDraw } from './standings'

export interface MatchResult extends MatchScore, Pick<Match, 'id' | 'lane' | 'day'> {}

export interface WeekResult extends Pick<Week, 'id' | 'number' | 'day' | 'kind' | 'isByHand'> {
  readonly hasBegun: boolean
  readonly hasScores: boolean
  readonly isComplete: boolean
  /** False while its pairings wait on scores that are due before it. They are then the standings' as they are. */
  readonly isDrawn: boolean
  readonly matches: readonly MatchResult[]
}

/** A match as it was last scored, with everything that went into it. */
const lastScored = new WeakMap<Match, { inputs: readonly unknown[]; result: MatchResult }>()

const byId = remembered((members: readonly Member[]) => new Map(members.map((each) => [each.id, each])))

function matchScorer(league: League) {
  const { rules, teams, members } = league
  const nights = nightsByMember(league)
  const known = byId(members)
  const rosterOf = remembered((team: Team) => rosterEntries(rules, members, team.id))
  const entriesOf = (team: Team, side: Side | undefined): readonly Entry[] =>
    side?.entries.length ? side.entries : rosterOf(team)

  function member(id: number): Member {
    const found = known.get(id)
    if (!found) throw new RangeError(`The league has no member ${id}`)
    return found
  }

  return (
    match: Match,
    playing: readonly Team[],
    week: Week,
    turn: number,
    isBowled: boolean,
  ): MatchResult => {
    function formOf(entry: Entry): Form {
      const owner = member(averageOwnerOf(rules, entry))
      const own = nights.get(owner.id) ?? []
      return {
        average: averageUsed(rules, owner, own, turn)?.value ?? null,
        countsAsVacancy: countsAsVacancy(rules, owner, own, turn),
      }
    }

    // One score moves one bowler's averages, so nearly every match is as it was.
    const inputs: unknown[] = [rules, teams, members, isBowled]
    for (const team of playing) {
      const side = week.sides.get(team.id)
      inputs.push(team, side)
      for (const entry of entriesOf(team, side)) {
        const form = formOf(entry)
        inputs.push(form.average, form.countsAsVacancy)
      }
    }
    const last = lastScored.get(match)
    if (last?.inputs.length === inputs.length && inputs.every((each, at) => each === last.inputs[at]))
      return last.result

    const { id, lane, day } = match
    const contenders = playing.map((team) => {
      const side = week.sides.get(team.id)
      return {
        team,
        forfeitedGames: side?.forfeitedGames ?? [],
        pointsByHand: side?.pointsByHand ?? null,
        bakerPlays: side?.bakerPlays ?? [],
        rows: lineUp({ rules, day, member, formOf }, entriesOf(team, side)),
      }
    })
    const result = { id, lane, day, ...scoreMatch(rules, contenders, isBowled) }
    lastScored.set(match, { inputs, result })
    return result
  }
}

/** Every week's results. A position round or a roll-off that has not begun is drawn from the standings before it. */
export const scoreSeason = remembered((league: League): readonly WeekResult[] => {
  const score = matchScorer(league)
  const teams = new Map<number | null, Team>(league.teams.map((team) => [team.id, team]))
  const results: WeekResult[] = []
  for (const [weekIndex, week] of league.weeks.entries()) {
    const { id, number, day, kind, isByHand } = week
    const order = followsStandings(week) ? orderForDraw(league, week, results) : null
    const isBegun = hasBegun(week)
    const isScored = hasScores(week)
    const matches = week.matches.flatMap((match, pair) => {
      const playing =
        order?.slice(2 * pair, 2 * pair + 2) ?? match.teamIds.flatMap((each) => teams.get(each) ?? [])
      return playing.length > 0
        ? score(match, playing, week, turnOf(match.day, weekIndex), isBegun && isScored)
        : []
    })
    const isDrawn =
      !order ||
      results.every((earlier) => earlier.matches.every((match) => match.isComplete || match.day >= day))
    results.push({
      id,
      number,
      day,
      kind,
      isByHand,
      matches,
      isDrawn,
      hasBegun: isBegun,
      hasScores: isScored,
      isComplete: isDrawn && matches.every(({ isComplete }) => isComplete),
    })
  }
  return results
})
