import { averageUsed, countsAsVacancy, nightsByMember, type Night } from './average'
import { unchangedTeams } from './changes'
import {
  followsStandings,
  hasBegun,
  hasScores,
  turnOf,
  type Entry,
  type League,
  type Match,
  type Member,
  type Side,
  type Team,
  type Week,
} from './league'
import { averageOwnerOf, lineUp, rosterEntries, type Form } from './match/line-up'
import { scoreMatch, type MatchScore } from './match/match'
import { keptOnKeys, remembered, rememberedBy } from './remembered'
import type { Rules } from './rules'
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

const scored = rememberedBy<Match, MatchResult>()

/** What a bowler's nights have said of them so far, going into each turn. */
const formsOf = remembered((_nights: readonly Night[]) => new Map<number, Form>())

function matchScorer(league: League) {
  const { rules, members } = league
  const nights = nightsByMember(league)
  const known = new Map(members.map((each) => [each.id, each]))
  const rosters = new Map<Team, Entry[]>()
  const rosterOf = (team: Team): Entry[] => {
    const roster = rosters.get(team) ?? rosterEntries(rules, members, team.id)
    rosters.set(team, roster)
    return roster
  }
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
      const forms = formsOf(own)
      const form = forms.get(turn) ?? {
        average: averageUsed(rules, owner, own, turn)?.value ?? null,
        countsAsVacancy: countsAsVacancy(rules, owner, own, turn),
      }
      forms.set(turn, form)
      return form
    }

    // A score that moves a bowler's pins often leaves their average as it was.
    const inputs: unknown[] = [rules, isBowled]
    for (const team of playing) {
      const side = week.sides.get(team.id)
      inputs.push(team, side)
      for (const entry of entriesOf(team, side)) {
        const form = formOf(entry)
        inputs.push(member(entry.memberId), form.average, form.countsAsVacancy)
        if (entry.forMemberId !== null) inputs.push(member(entry.forMemberId))
      }
    }

    return scored(match, inputs, () => {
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
      return { id, lane, day, ...scoreMatch(rules, contenders, isBowled) }
    })
  }
}

const lastScored = keptOnKeys<Rules, { league: League; results: readonly WeekResult[] }>()

/** Each week's results in turn. A position round or a roll-off that has not begun is drawn from the standings before it. */
export function* scoreWeeks(league: League): Generator<WeekResult> {
  const score = matchScorer(league)
  const teams = new Map<number | null, Team>(league.teams.map((team) => [team.id, team]))
  const results: WeekResult[] = []
  const last = lastScored.get(league.rules)
  const unchangedIn = last && unchangedTeams(last.league, league)
  for (const [weekIndex, week] of league.weeks.entries()) {
    const { id, number, day, kind, isByHand } = week
    const order = followsStandings(week) ? orderForDraw(league, week, results) : null
    const isBegun = hasBegun(week)
    const isScored = hasScores(week)
    const earlier = last?.results[weekIndex]
    const isUnchanged =
      earlier?.hasBegun === isBegun && earlier.hasScores === isScored && unchangedIn?.(weekIndex)
    const earlierMatches = last?.league.weeks[weekIndex]?.matches
    const matches = week.matches.flatMap((match, pair) => {
      const known = earlier?.matches[pair]
      const stands =
        isUnchanged &&
        !order &&
        match === earlierMatches?.[pair] &&
        known?.id === match.id &&
        match.teamIds.every((teamId, side) => {
          const team = teams.get(teamId)
          return team === known.sides[side]?.team && (!team || isUnchanged(team.id))
        })
      if (stands) return known
      const playing =
        order?.slice(2 * pair, 2 * pair + 2) ?? match.teamIds.flatMap((each) => teams.get(each) ?? [])
      return playing.length > 0
        ? score(match, playing, week, turnOf(match.day, weekIndex), isBegun && isScored)
        : []
    })
    const isDrawn =
      !order || results.every((each) => each.matches.every((match) => match.isComplete || match.day >= day))
    const result = {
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
    }
    results.push(result)
    yield result
  }
  lastScored.set(league.rules, { league, results })
}

export const scoreSeason = remembered((league: League): readonly WeekResult[] => [...scoreWeeks(league)])
