import { refuse } from '../../../ipc'
import { formats } from '../../../scoring'
import type { LeaguesContext } from '../context'
import type { Plan } from '../inputs'
import { waitingIn, type Attendance } from '../night'
import { sideOf, type StoredLeague, type StoredWeek } from '../records'
import { sittingsIn, type Schedule } from '../schedule'
import {
  bowlerRecords,
  championsOf,
  highsOf,
  partsOf,
  rulesInBrief,
  scoreSeason,
  standingsOf,
  turnOfWeek,
  type BowlerRecord,
  type HighList,
  type MatchResult,
  type Part,
  type Standing,
  type Team,
  type WeekResult,
} from '../season'

export interface ScheduledWeek extends Omit<WeekResult, 'matches'> {
  readonly isPositionRound: boolean
  /** A week that is not drawn yet has no teams. */
  readonly pairs: readonly {
    readonly lane: number
    readonly teams: readonly Pick<Team, 'id' | 'number' | 'name'>[]
    /** Null unless the match has a date of its own. */
    readonly movedTo: string | null
  }[]
  readonly bookingProblem: string | null
}

export interface MatchView extends MatchResult {
  readonly startMinute: number
  readonly isMoved: boolean
  /** Where it is being bowled now. */
  readonly onLane: number | null
  /** The teams that have someone left to put on a lane. */
  readonly canStart: readonly number[]
  /** Those bowlers. */
  readonly waitingIds: readonly number[]
}

/** A league as it stands after one of its weeks: all that its screen, its sheets and its workbook show. */
export interface WeekView {
  readonly leagueId: number
  readonly plan: Plan
  readonly formatName: string
  readonly rulesInBrief: string
  readonly today: string
  readonly teams: readonly Team[]
  readonly schedule: readonly ScheduledWeek[]
  readonly week: ScheduledWeek
  readonly next: ScheduledWeek | null
  readonly matches: readonly MatchView[]
  /** How far the standings go, such as "After week 8". */
  readonly asOf: string
  /** The whole season's. */
  readonly standings: readonly Standing[]
  readonly parts: readonly Part[]
  readonly champions: readonly string[]
  /** The numbers of the weeks in the standings that still lack a score. */
  readonly openWeeks: readonly number[]
  readonly bowlers: readonly BowlerRecord[]
  readonly highs: readonly HighList[]
}

export function createWeekViews({ read, today }: LeaguesContext, schedule: Schedule, attendance: Attendance) {
  function planOf({ name, rules, startMinute, minutes, firstLane, weeks }: StoredLeague): Plan {
    const [first] = weeks.toSorted((a, b) => a.number - b.number)
    const dates = { firstDay: first?.day ?? today(), firstWeek: first?.number ?? 1, weekCount: weeks.length }
    return { name, rules, startMinute, minutes, firstLane, ...dates }
  }

  function scheduled(
    league: StoredLeague,
    stored: StoredWeek,
    { matches, ...week }: WeekResult,
  ): ScheduledWeek {
    const problems = sittingsIn(league, stored).map(schedule.diary.problemOf)
    return {
      ...week,
      isPositionRound: week.kind === 'position',
      pairs: stored.matches.map(({ id, lane, day, isMoved }) => ({
        lane,
        movedTo: isMoved ? day : null,
        teams: (week.isDrawn ? (matches.find((match) => match.id === id)?.sides ?? []) : []).map(
          ({ team }) => ({
            id: team.id,
            number: team.number,
            name: team.name,
          }),
        ),
      })),
      bookingProblem: problems.find(Boolean) ?? null,
    }
  }

  function matchesOf(
    { rules, startMinute }: StoredLeague,
    week: StoredWeek,
    { matches }: WeekResult,
  ): MatchView[] {
    const inUse = attendance.lanesInUse()
    return matches.map((match) => {
      const stored = week.matches.find(({ id }) => id === match.id)
      const sides = match.sides.map(({ team }) => sideOf(week, team.id))
      const starting = sides.filter((side) => attendance.canStart(rules, side, inUse))
      return {
        ...match,
        startMinute: stored?.startMinute ?? startMinute,
        isMoved: stored?.isMoved ?? false,
        onLane: attendance.laneOf(sides, inUse),
        canStart: starting.map(({ teamId }) => teamId),
        waitingIds: starting.flatMap((side) => {
          const roster = match.sides.find(({ team }) => team.id === side.teamId)?.rows ?? []
          return (side.entries.length > 0 ? waitingIn(side) : roster).flatMap(
            ({ memberId }) => memberId ?? [],
          )
        }),
      }
    })
  }

  /** Tonight's week, or that of a match which was put off until today, or the last one, or else the first. */
  function currentIndex({ weeks }: StoredLeague): number {
    const day = today()
    const found = [
      weeks.findIndex((week) => week.day === day),
      weeks.findIndex(({ matches }) => matches.some((match) => match.day === day)),
      weeks.findLastIndex((week) => week.day <= day),
    ]
    return found.find((index) => index >= 0) ?? 0
  }

  function asOf(soFar: readonly WeekResult[]): string {
    const last = soFar.findLast(({ hasBegun, isComplete, day }) => hasBegun && (isComplete || day <= today()))
    const isAhead = soFar
      .slice(last ? soFar.indexOf(last) + 1 : 0)
      .some(({ matches }) => matches.some(({ sides }) => sides.some(({ isDecided }) => isDecided)))
    const heading = last ? `After week ${last.number}` : `Before week ${soFar[0]?.number}`
    return isAhead ? `${heading}, with matches decided ahead` : heading
  }

  /** `latest` is the last week that has begun, for standings that are shown at any time. */
  return function weekView(leagueId: number, weekId?: number | 'latest'): WeekView {
    const league = read.league(leagueId)
    const results = scoreSeason(league)
    const named =
      weekId === 'latest'
        ? results.findLastIndex(
            ({ day, hasBegun, matches }) => day <= today() && (hasBegun || matches.length === 0),
          )
        : results.findIndex(({ id }) => id === weekId)
    const index = named >= 0 ? named : currentIndex(league)
    const soFar = results.slice(0, index + 1)
    const weeks = league.weeks.flatMap((week, at) =>
      results[at] ? scheduled(league, week, results[at]) : [],
    )
    const [stored, result, week] = [league.weeks[index], results[index], weeks[index]]
    if (!stored || !result || !week) refuse('not-found', 'That league has no weeks.')
    return {
      leagueId,
      plan: planOf(league),
      formatName: formats[league.rules.format].name,
      rulesInBrief: rulesInBrief(league.rules),
      today: today(),
      teams: league.teams,
      schedule: weeks,
      week,
      next: weeks[index + 1] ?? null,
      matches: matchesOf(league, stored, result),
      asOf: asOf(soFar),
      standings: standingsOf(league, soFar),
      parts: partsOf(league, soFar),
      champions: championsOf(league, soFar).map(({ name }) => name),
      openWeeks: soFar
        .filter(({ isComplete, day }) => !isComplete && day <= today())
        .map(({ number }) => number),
      bowlers: bowlerRecords(league, turnOfWeek(league, index + 1)),
      highs: highsOf(league, soFar).filter(({ holders }) => holders.length > 0),
    }
  }
}
