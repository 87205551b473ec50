import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { anyoneAtDesk, query, refuse } from '../../ipc'
import { formats } from '../../scoring'
import { cardOf } from './card/typed'
import type { LeaguesContext } from './context'
import type { CardSide, Plan } from './inputs'
import type { Night } from './night'
import { memberOf, type StoredLeague, type StoredSide } from './reading'
import type { Schedule } from './schedule'
import {
  bowlerRecords,
  highsOf,
  leagueRules,
  matchScorer,
  rulesInBrief,
  scoreSeason,
  sidesOf,
  standingsOf,
  workingOf,
  type BowlerRecord,
  type HighList,
  type MatchResult,
  type Rules,
  type Standing,
  type Team,
  type WeekResult,
} from './season'

export interface ScheduledWeek extends Omit<WeekResult, 'matches'> {
  /** A position round has none until every week before it is complete. */
  readonly pairs: readonly {
    readonly lane: number
    readonly teams: readonly Pick<Team, 'number' | 'name'>[]
  }[]
  readonly bookingProblem: string | null
}

export interface MatchView extends MatchResult {
  /** Where it is being bowled now. */
  readonly onLane: number | null
  readonly canStart: readonly number[]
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
  readonly standings: readonly Standing[]
  /** The numbers of the weeks in the standings that still lack a score. */
  readonly openWeeks: readonly number[]
  readonly bowlers: readonly BowlerRecord[]
  readonly highs: readonly HighList[]
}

export interface CardView {
  readonly leagueId: number
  readonly weekNumber: number
  readonly rules: Rules
  readonly match: MatchResult
  readonly sides: readonly CardSide[]
  /** With the average and handicap that each brings to this week. */
  readonly members: readonly BowlerRecord[]
}

/** A match as it stands, for the strip under its lanes. */
export interface LaneMatch {
  readonly match: MatchResult
  /** From 0. */
  readonly game: number
  /** Those in this game who have thrown no ball, and those who are away. */
  readonly attendance: readonly {
    readonly teamId: number
    readonly lineId: number
    readonly name: string
    readonly isAbsent: boolean
  }[]
  /** Those on the lanes who are not on the card, and so count for neither team. */
  readonly uncounted: readonly string[]
}

export function createViews({ store, lanes, read, today }: LeaguesContext, schedule: Schedule, night: Night) {
  function planOf({ name, rules, startMinute, minutes, firstLane, weeks }: StoredLeague): Plan {
    const [first] = weeks.toSorted((a, b) => a.number - b.number)
    return {
      name,
      rules,
      startMinute,
      minutes,
      firstLane,
      firstDay: first?.day ?? today(),
      firstWeek: first?.number ?? 1,
      weekCount: weeks.length,
    }
  }

  function scheduleOf(league: StoredLeague, results: readonly WeekResult[]): ScheduledWeek[] {
    return results.map(({ matches, ...week }, index) => {
      const isDrawn =
        !week.isPositionRound ||
        week.hasBegun ||
        results.slice(0, index).every(({ isComplete }) => isComplete)
      const stored = league.weeks[index]
      return {
        ...week,
        pairs: matches.map(({ lane, sides }) => ({
          lane,
          teams: isDrawn ? sides.map(({ team: { number, name } }) => ({ number, name })) : [],
        })),
        bookingProblem: stored ? schedule.bookingProblem(league, stored) : null,
      }
    })
  }

  /** With no week named, it is tonight's or the last one, or else the first. */
  function weekView(leagueId: number, weekId?: number): WeekView {
    const league = read.league(leagueId)
    const named = league.weeks.findIndex((week) => week.id === weekId)
    const index =
      named >= 0
        ? named
        : Math.max(
            0,
            league.weeks.findLastIndex(({ day }) => day <= today()),
          )
    const results = scoreSeason(league)
    const soFar = results.slice(0, index + 1)
    const weeks = scheduleOf(league, results)
    const stored = league.weeks[index]?.matches ?? []
    return {
      leagueId,
      plan: planOf(league),
      formatName: formats[league.rules.format].name,
      rulesInBrief: rulesInBrief(league.rules),
      today: today(),
      teams: league.teams,
      schedule: weeks,
      week: weeks[index] ?? refuse('not-found', 'That league has no weeks.'),
      next: weeks[index + 1] ?? null,
      matches: (results[index]?.matches ?? []).map((match, pair) => {
        const sides: readonly StoredSide[] = stored[pair]?.sides ?? []
        return {
          ...match,
          onLane: night.laneOf(sides.flatMap(({ entries }) => entries)),
          canStart: match.sides
            .filter((_, side) => sides[side] && night.canStart(sides[side]))
            .map(({ team }) => team.id),
        }
      }),
      standings: standingsOf(league, sidesOf(soFar)),
      openWeeks: soFar
        .filter(({ isComplete, day }) => !isComplete && day <= today())
        .map(({ number }) => number),
      bowlers: bowlerRecords(league, index + 1),
      highs: highsOf(league.rules, soFar),
    }
  }

  function cardView(matchId: number): CardView {
    const { league, week, weekIndex, match: stored } = read.fixture(matchId)
    const match =
      scoreSeason(league)[weekIndex]?.matches.find((each) => each.id === matchId) ??
      refuse('not-found', 'That match is not on the schedule any more.')
    return {
      leagueId: league.id,
      weekNumber: week.number,
      rules: league.rules,
      match,
      sides: match.sides.map(({ team }, side) => cardOf(league, team.id, stored.sides[side])),
      members: bowlerRecords(league, weekIndex),
    }
  }

  function laneMatch(lane: number): LaneMatch | null {
    const here = lanes.read.findOnLane(lane)
    const matchId = here && read.matchIdOf(here.visit.id)
    if (!matchId) return null
    const { league, match, weekIndex } = read.fixtureAlone(matchId)
    const squads = lanes.read.pairOf(here)
    const entries = match.sides.flatMap((side) => side.entries)
    const counted = entries.map(({ lines }) => lines.at(-1)?.id)
    return {
      match: matchScorer(league)(match, weekIndex),
      game: Math.min(here.game.number, league.rules.games) - 1,
      uncounted: squads
        .flatMap(({ bowlers }) => bowlers)
        .filter((bowler) => bowler.presence !== 'left' && !counted.includes(bowler.id))
        .map(({ name }) => name),
      attendance: entries.flatMap(({ teamId, memberId, squadId, lines }) => {
        const line = squads.some((squad) => squad.id === squadId) ? lines.at(-1) : null
        if (!line || (line.state !== 'blank' && line.presence === 'here')) return []
        return {
          teamId,
          lineId: line.id,
          name: memberOf(league, memberId).name,
          isAbsent: line.presence !== 'here',
        }
      }),
    }
  }

  const access = anyoneAtDesk
  const calls = {
    /** Whichever bowls soonest is first, and seasons that are over come last. */
    list: query({
      input: z.void(),
      access,
      run: () => ({
        today: today(),
        defaultRules: leagueRules.parse({}),
        leagues: store.all<{ id: number; name: string; nextDay: string | null }>(
          `SELECT leagues.id, text AS name,
             (SELECT min(day) FROM leagueWeeks WHERE leagueId = leagues.id AND day >= ?) AS nextDay
           FROM leagues JOIN names ON names.id = nameId
           ORDER BY nextDay NULLS LAST, iif(nextDay IS NULL, 0, startMinute), leagues.id DESC`,
          today(),
        ),
      }),
    }),
    /** The week that a booking in the diary is for. */
    bookedWeek: query({
      input: z.object({ bookingId: id }),
      access,
      run: ({ bookingId }) =>
        store.get<{ leagueId: number; weekId: number }>(
          'SELECT leagueId, id AS weekId FROM leagueWeeks WHERE bookingId = ?',
          bookingId,
        ) ?? null,
    }),
    week: query({
      input: z.object({ leagueId: id, weekId: id.optional() }),
      access,
      run: ({ leagueId, weekId }) => weekView(leagueId, weekId),
    }),
    card: query({ input: z.object({ matchId: id }), access, run: ({ matchId }) => cardView(matchId) }),
    onLane: query({ input: z.object({ lane: id }), access, run: ({ lane }) => laneMatch(lane) }),
    working: query({
      input: z.object({ weekId: id, memberId: id, which: z.enum(['used', 'next']) }),
      access,
      run({ weekId, memberId, which }) {
        const { league, weekIndex } = read.week(weekId, (member) => member.id === memberId)
        return workingOf(league, memberOf(league, memberId), weekIndex, which)
      },
    }),
  }

  return { weekView, calls }
}
