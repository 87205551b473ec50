import { setImmediate as nextTurn } from 'node:timers/promises'
import { refuse, type Services } from '../../../ipc'
import { followsStandings, scoreSeason, type Rules } from '../season'
import { readFrame, type Frame } from './frame'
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
  frameStamp: number | undefined
  /** The latest first. A change is reviewed against the frame before it, which is then not scored afresh. */
  frames: { readonly text: string; readonly frame: Frame }[]
  weeks: Map<number, KeptWeek>
  league?: StoredLeague
  leagueFrame?: Frame
  isWarm?: boolean
}

const leaguesKept = 24
const weeksScoredAtOnce = 3

const shapeOf = ({ games, bakerGames }: Rules): string => `${games} ${bakerGames}`

/** Reads a league, with its scores. What has not changed since the last time is not read again. */
export function createReading({ store, readOnly }: Services) {
  // Beside another process's desk, no trigger here would see its writes.
  const stamps = readOnly ? null : createStamps(store)
  const kept = new Map<number, Kept>()

  function frameOf(id: number, byWeek: ReadonlyMap<number, number> | undefined): [Frame, Kept] {
    const own: Kept = (stamps && kept.get(id)) ?? { frameStamp: undefined, frames: [], weeks: new Map() }
    let [latest] = own.frames
    if (!latest || own.frameStamp !== byWeek?.get(0)) {
      const frame = readFrame(store, id)
      const text = JSON.stringify(frame)
      if (latest && shapeOf(latest.frame.rules) !== shapeOf(frame.rules)) own.weeks = new Map()
      latest = own.frames.find((each) => each.text === text) ?? { text, frame }
      own.frames = [...new Set([latest, ...own.frames])].slice(0, 4)
      own.frameStamp = byWeek?.get(0)
    }
    kept.delete(id)
    kept.set(id, own)
    for (const oldest of [...kept.keys()].slice(0, -leaguesKept)) kept.delete(oldest)
    return [latest.frame, own]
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

  function league(id: number): StoredLeague {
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

  function* warming(id: number): Generator<void> {
    if (!stamps || kept.get(id)?.isWarm) return
    const [{ weeks }] = frameOf(id, stamps.byWeek())
    for (const { id: weekId } of weeks) {
      const byWeek = stamps.byWeek()
      const [frame, own] = frameOf(id, byWeek)
      if (sidesOf(frame, own, weekId, byWeek.get(weekId)).size > 0) yield
    }
    for (let count = weeksScoredAtOnce; count < weeks.length; count += weeksScoredAtOnce) {
      const whole = league(id)
      scoreSeason({ ...whole, weeks: whole.weeks.slice(0, count) })
      yield
    }
    frameOf(id, stamps.byWeek())[1].isWarm = true
  }

  return {
    league,
    leagueIdOf,
    week,
    fixtureIn,
    sideOfVisit,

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

    /**
     * Reads and scores a league for the first time a little at a turn, so that no ball waits for all of it.
     * Anything may happen between two turns, so each reads afresh, and it stops once the league or the store is gone.
     */
    async warm(id: number): Promise<void> {
      const isThere = (): boolean => store.db.open && !!store.get('SELECT 1 FROM leagues WHERE id = ?', id)
      const steps = warming(id)
      while (isThere() && !steps.next().done) await nextTurn()
    },
  }
}
