import { sum } from '../../../../shared/lists'
import { refuse, type Services, type Turns } from '../../../ipc'
import {
  bowlerRecords,
  followsStandings,
  featsIn,
  nightsInWeek,
  teamsNaming,
  roundRobin,
  scoreSeason,
  scoreWeeks,
  effectBetween,
  type Rules,
} from '../season'
import { createFrames, type Frame } from './frame'
import { readSide } from './sides'
import { createStamps } from './stamps'
import {
  matchGone,
  resultOf,
  sideOf,
  type Fixture,
  type LeagueWeek,
  type StoredLeague,
  type StoredSide,
} from './stored'

interface KeptWeek {
  readonly stamp: number | undefined
  readonly byTeam: ReadonlyMap<number, number>
  readonly sides: ReadonlyMap<number, StoredSide>
}

interface Kept {
  readonly frames: ReturnType<typeof createFrames>
  frame?: Frame
  frameStamp?: number | undefined
  weeks: Map<number, KeptWeek>
  league?: StoredLeague
  leagueFrame?: Frame
  /** As it was when it was last scored in turns. */
  scored?: StoredLeague
}

const leaguesKept = 24
/** A league with no more matches than this is scored in one turn. */
const matchesAtOnce = 24

const isSmall = ({ weeks }: StoredLeague): boolean =>
  sum(weeks.map(({ matches }) => matches.length)) <= matchesAtOnce

/** A league with no more line-up entries than this is read in one turn. */
const entriesAtOnce = 300

const shapeOf = ({ games, bakerGames }: Rules): string => `${games} ${bakerGames}`

/** Reads a league, with its scores. What has not changed since the last time is not read again. */
export function createReading({ store, readOnly, waitFor }: Services) {
  // Beside another process's desk, no trigger here would see its writes.
  const stamps = readOnly ? null : createStamps(store)
  const kept = new Map<number, Kept>()
  /** The leagues that the present write read before it had written anything. */
  const asFound = new Map<number, StoredLeague>()

  function frameOf(id: number, byWeek: ReadonlyMap<number, number> | undefined): [Frame, Kept] {
    const own: Kept = (stamps && kept.get(id)) ?? { frames: createFrames(store, id), weeks: new Map() }
    if (!own.frame || own.frameStamp !== byWeek?.get(0)) {
      const frame = own.frames.read((weekId) => byWeek?.get(-weekId))
      if (own.frame && shapeOf(own.frame.rules) !== shapeOf(frame.rules)) own.weeks = new Map()
      own.frame = frame
      own.frameStamp = byWeek?.get(0)
    }
    kept.delete(id)
    kept.set(id, own)
    for (const oldest of [...kept.keys()].slice(0, -leaguesKept)) kept.delete(oldest)
    return [own.frame, own]
  }

  function sidesOf(
    { rules }: Frame,
    { weeks }: Kept,
    weekId: number,
    stamp: number | undefined,
  ): KeptWeek['sides'] {
    const was = weeks.get(weekId)
    if (was && was.stamp === stamp) return was.sides
    const byTeam = stamps?.byTeam(weekId) ?? new Map<number, number>()
    const sides = new Map<number, StoredSide>()
    for (const { teamId } of store.all<{ teamId: number }>(
      `SELECT teamId FROM leagueSides WHERE weekId = @weekId
       UNION SELECT teamId FROM leagueEntries WHERE weekId = @weekId`,
      { weekId },
    )) {
      const known = was?.byTeam.get(teamId) === byTeam.get(teamId) ? was?.sides.get(teamId) : undefined
      const side = known ?? readSide(store, rules, weekId, teamId)
      if (side) sides.set(teamId, side)
    }
    weeks.set(weekId, { stamp, byTeam, sides })
    return sides
  }

  function current(id: number): StoredLeague {
    const byWeek = stamps?.byWeek()
    const [frame, own] = frameOf(id, byWeek)
    const weeks = frame.weeks.map((week) => ({
      ...week,
      sides: sidesOf(frame, own, week.id, byWeek?.get(week.id)),
    }))
    const last = own.leagueFrame === frame ? own.league : undefined
    if (last && weeks.every(({ sides }, index) => sides === last.weeks[index]?.sides)) return last
    own.leagueFrame = frame
    return (own.league = { ...frame, weeks })
  }

  const isLongRead = (id: number): boolean =>
    !kept.get(id)?.scored &&
    !!store.get(
      `SELECT 1 FROM leagueWeeks JOIN leagueEntries ON weekId = leagueWeeks.id
       WHERE leagueId = ? LIMIT 1 OFFSET ${entriesAtOnce}`,
      id,
    )

  function league(id: number): StoredLeague {
    if (stamps && isLongRead(id)) waitFor(warming(id))
    const whole = current(id)
    if (store.written.rows.length + store.written.tables.size === 0) asFound.set(id, whole)
    return whole
  }

  const leagueIdOf = (weekId: number): number | undefined =>
    store.get<{ leagueId: number }>('SELECT leagueId FROM leagueWeeks WHERE id = ?', weekId)?.leagueId

  function week(weekId: number): LeagueWeek {
    const gone = (): never => refuse('not-found', 'That week is not on the schedule any more.')
    const whole = league(leagueIdOf(weekId) ?? gone())
    const weekIndex = whole.weeks.findIndex(({ id }) => id === weekId)
    return { league: whole, weekIndex, week: whole.weeks[weekIndex] ?? gone() }
  }

  function fixtureIn(found: LeagueWeek, matchId: number, teamIds?: readonly number[]): Fixture {
    const match = found.week.matches.find(({ id }) => id === matchId) ?? matchGone()
    const playing =
      teamIds ??
      (followsStandings(found.week)
        ? resultOf({ ...found, match }).sides.map(({ team }) => team.id)
        : match.teamIds.filter((teamId) => teamId !== null))
    return { ...found, match, sides: playing.map((teamId) => sideOf(found.week, teamId)) }
  }

  /** Whose week a visit is, by any one of its teams. */
  const sideOfVisit = (visitId: number): { weekId: number; teamId: number } | undefined =>
    store.get('SELECT weekId, teamId FROM leagueEntries WHERE visitId = ? LIMIT 1', visitId)

  const exists = (id: number): boolean => !!store.get('SELECT 1 FROM leagues WHERE id = ?', id)

  /** What is worked out here is remembered, so that the next reading of the same matches is quick. */
  function* scoring(whole: StoredLeague): Turns {
    if (isSmall(whole)) return
    for (const [index, week] of whole.weeks.entries()) {
      nightsInWeek(week, index)
      teamsNaming(week.sides)
      if (index % 6 === 0) yield
    }
    yield
    bowlerRecords(whole, Infinity)
    yield
    for (const result of scoreWeeks(whole)) {
      for (const { sides } of result.matches) for (const side of sides) featsIn(whole.rules, side)
      yield
    }
    effectBetween(whole, whole)
    yield
    roundRobin(whole.teams.length, 1)
    yield
  }

  /** Reads and scores a league: all of it the first time, and then what has changed. It stops if the league goes. */
  function* warming(id: number | undefined): Turns {
    if (!stamps || id === undefined || !exists(id)) return
    const known = kept.get(id)
    if (known?.scored) {
      const [last, whole] = [known.scored, league(id)]
      if (whole === last || isSmall(whole)) return
      const redrawn = whole.weeks.filter(({ matches }, index) => matches !== last.weeks[index]?.matches)
      if (redrawn.length > 2) yield* scoring(whole)
      scoreSeason(whole)
      known.scored = whole
      yield
      return
    }
    const [{ weeks }] = frameOf(id, stamps.byWeek())
    for (const { id: weekId } of weeks) {
      if (!store.get('SELECT 1 FROM leagueEntries WHERE weekId = ?', weekId)) continue
      yield
      if (!exists(id)) return
      const byWeek = stamps.byWeek()
      const [frame, own] = frameOf(id, byWeek)
      sidesOf(frame, own, weekId, byWeek.get(weekId))
    }
    const whole = league(id)
    yield* scoring(whole)
    const own = kept.get(id)
    if (own) own.scored = whole
  }

  return {
    league,
    leagueIdOf,
    week,
    fixtureIn,
    sideOfVisit,

    beginWrite: (): void => asFound.clear(),
    asFound: (id: number): StoredLeague | undefined => asFound.get(id),

    /** Reads a league in a state that is about to be rolled back, and leaves what is kept of it as it was. */
    inPassing(id: number): StoredLeague {
      const own = kept.get(id)
      const present = own && { ...own, weeks: new Map(own.weeks) }
      try {
        return league(id)
      } finally {
        if (present) kept.set(id, present)
      }
    },

    fixture(matchId: number): Fixture {
      const row = store.get<{ weekId: number }>('SELECT weekId FROM leagueMatches WHERE id = ?', matchId)
      return fixtureIn(week(row?.weekId ?? matchGone()), matchId)
    },

    /** The same match between the same teams, after a write. */
    again: ({ week: { id }, match, sides }: Fixture): Fixture =>
      fixtureIn(
        week(id),
        match.id,
        sides.map(({ teamId }) => teamId),
      ),

    /** Null for a visit that is no league's, or whose team has no match that week. */
    fixtureOfVisit(visitId: number): Fixture | null {
      const side = sideOfVisit(visitId)
      if (!side) return null
      const found = week(side.weekId)
      const match = scoreSeason(found.league)[found.weekIndex]?.matches.find(({ sides }) =>
        sides.some(({ team }) => team.id === side.teamId),
      )
      return match ? fixtureIn(found, match.id) : null
    },

    exists,
    warming,

    /** Scores a league under rules that it may be about to have. */
    *rehearsing(id: number, rules: Rules): Turns {
      yield* warming(id)
      const whole = league(id)
      const next = kept.get(id)?.frames.rulesIn(JSON.stringify(rules))
      if (next && next !== whole.rules && shapeOf(next) === shapeOf(whole.rules))
        yield* scoring({ ...whole, rules: next })
    },
  }
}
