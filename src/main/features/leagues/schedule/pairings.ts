import { refuse } from '../../../ipc'
import type { Changes } from '../../../store'
import type { LeaguesContext } from '../context'
import {
  matchesTable,
  matchSubject,
  teamOf,
  weeksTable,
  type LeagueWeek,
  type StoredLeague,
  type StoredWeek,
} from '../records'
import { followsStandings, hasBegun, matchHasBegun, pairsNeeded, roundRobin, scoreSeason } from '../season'

/** Two teams by their ids, odd lane first. */
export type Pair = readonly [number | null, number | null]

const undrawn: Pair = [null, null]

/** A week's pairs as they stand, whether they are stored or follow the standings. */
export function pairsOf({ league, week, weekIndex }: LeagueWeek): Pair[] {
  if (!followsStandings(week)) return week.matches.map(({ teamIds }) => teamIds)
  const drawn = scoreSeason(league)[weekIndex]?.matches ?? []
  return week.matches.map(({ id }) => {
    const [odd, even] = drawn.find((match) => match.id === id)?.sides ?? []
    return [odd?.team.id ?? null, even?.team.id ?? null]
  })
}

/** Typed pairings after teams have come or gone: whoever lacks an opponent meets another such team. */
function withEveryTeam({ teams }: StoredLeague, { matches, kind }: StoredWeek): Pair[] {
  const isKept = ({ teamIds, isMoved }: StoredWeek['matches'][number]): boolean =>
    isMoved || !teamIds.includes(null)
  if (kind === 'roll-off') return matches.map(({ teamIds }) => teamIds)
  const placed = matches.filter(isKept).flatMap(({ teamIds }) => teamIds)
  const loose = teams.map(({ id }) => id).filter((id) => !placed.includes(id))
  const next = (): Pair => [loose.shift() ?? null, loose.shift() ?? null]
  const pairs = matches.map((match) => (isKept(match) ? match.teamIds : next()))
  while (loose.length > 0) pairs.push(next())
  return pairs.slice(0, pairs.findLastIndex((pair) => pair.some(Boolean)) + 1)
}

/** Refuses pairings that leave a team out, name one twice, or part two that have begun or moved their match. */
export function checkPairs({ league, week }: LeagueWeek, pairs: readonly Pair[]): void {
  const say = (message: string): never => refuse('bad-pairings', `Week ${week.number}: ${message}`)
  const named = pairs.flat().filter((teamId) => teamId !== null)
  const twice = named.find((teamId, index) => named.indexOf(teamOf(league, teamId).id) < index)
  if (twice) say(`${teamOf(league, twice).name} is in two matches.`)
  const missing = league.teams.find(({ id }) => !named.includes(id))
  if (missing && week.kind !== 'roll-off') say(`${missing.name} has no match.`)
  const most = pairsNeeded(league.teams.length)
  if (pairs.length > most) say(`there are ${pairs.length} matches, and the league has lanes for ${most}.`)
  for (const [index, match] of week.matches.entries()) {
    if (`${pairs[index]}` === `${match.teamIds}`) continue
    const where = `the match on lanes ${match.lane}–${match.lane + 1}`
    if (matchHasBegun(week, match)) say(`${where} has begun, so its teams stay.`)
    if (match.isMoved) say(`${where} has a date of its own. Put it back on the night first.`)
  }
}

/** Who meets whom. What a team has put down for a week is its own, and needs no moving when this changes. */
export function createPairings({ unjournalled, journal }: LeaguesContext) {
  /** A start or a card that was undone cannot be redone once its match has other teams. */
  const forget = (matchId: number): void => journal.makeFinal(matchSubject(matchId))

  function pair(action: Changes, league: StoredLeague, week: StoredWeek, pairs: readonly Pair[]): void {
    for (const { id } of week.matches.slice(pairs.length)) {
      forget(id)
      action.remove(matchesTable, id)
    }
    for (const [index, [oddTeamId, evenTeamId]] of pairs.entries()) {
      const match = week.matches[index]
      const usualLane = league.firstLane + 2 * index
      if (!match) {
        action.insert(matchesTable, { weekId: week.id, lane: usualLane, oddTeamId, evenTeamId })
        continue
      }
      const lane = match.isMoved || hasBegun(week) ? match.lane : usualLane
      const isSame = match.teamIds[0] === oddTeamId && match.teamIds[1] === evenTeamId
      if (!isSame) forget(match.id)
      if (!isSame || lane !== match.lane)
        action.update(matchesTable, match.id, { lane, oddTeamId, evenTeamId })
    }
  }

  return {
    forget,
    pair,

    /** Weeks that have begun, or were paired by hand, keep their round. The others take the earliest that are left. */
    draw(action: Changes, league: StoredLeague): void {
      const { teams, rules } = league
      const byNumber = league.weeks.toSorted((a, b) => a.number - b.number)
      const taken = byNumber.filter((week) => hasBegun(week) || week.isByHand).map(({ round }) => round)
      const left = [...Array(byNumber.at(-1)?.number ?? 0).keys()]
        .slice((byNumber[0]?.number ?? 1) - 1)
        .filter((round) => !taken.includes(round))
      const rounds = roundRobin(teams.length, (left.at(-1) ?? 0) + 1)
      for (const week of byNumber.filter((each) => !hasBegun(each))) {
        if (week.isByHand) {
          pair(action, league, week, withEveryTeam(league, week))
        } else if (week.kind === 'round-robin') {
          const round = left.shift() ?? 0
          const idOf = (index: number | null): number | null => teams[index ?? -1]?.id ?? null
          const drawn = rounds[round] ?? []
          action.update(weeksTable, week.id, { round })
          pair(
            action,
            league,
            week,
            drawn.map(([odd, even]) => [idOf(odd), idOf(even)]),
          )
        } else {
          const winners = Math.min(teams.length, rules.restartWeeks.length + 1)
          const count = pairsNeeded(week.kind === 'position' ? teams.length : winners)
          pair(action, league, week, Array<Pair>(count).fill(undrawn))
        }
      }
    },

    /** Stores the pairings that the standings give now. They hold for as long as a match of the week has begun. */
    settle(found: LeagueWeek): void {
      if (followsStandings(found.week)) pair(unjournalled, found.league, found.week, pairsOf(found))
    },
  }
}
