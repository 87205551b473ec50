import type { LaneAction } from '../../lanes'
import type { LeaguesContext } from '../context'
import { entriesTable, type Fixture, type LeagueWeek, type StoredEntry, type StoredSide } from '../records'
import { sittingOf, type Schedule } from '../schedule'
import { followsStandings, hasScore, scoreSeason, type Rules } from '../season'

/** Whoever bowled ahead has scores already, and so stays off the lane. */
export const waitingIn = ({ entries }: StoredSide): StoredEntry[] =>
  entries.filter(({ plays }) => !plays.some(hasScore))

export const hasForfeited = ({ games }: Rules, { forfeitedGames }: StoredSide): boolean =>
  forfeitedGames.length === games

/** What starting a pair and saving a card share: who is on a lane, and when a match has begun. */
export function createAttendance(context: LeaguesContext, schedule: Schedule) {
  const { store, lanes, today, warn } = context

  /** The lane that each squad is on now. */
  const lanesInUse = (): Map<number | null, number> =>
    new Map(
      store
        .all<{ squadId: number; lane: number }>('SELECT squadId, lane FROM stays WHERE toMs IS NULL')
        .map(({ squadId, lane }) => [squadId, lane]),
    )

  /** The lowest lane that any of these teams' bowlers is on now. */
  function laneOf(sides: readonly StoredSide[], inUse = lanesInUse()): number | null {
    const held = sides.flatMap(({ entries }) => entries.flatMap(({ squadId }) => inUse.get(squadId) ?? []))
    return held.length > 0 ? Math.min(...held) : null
  }

  return {
    lanesInUse,
    laneOf,

    canStart(rules: Rules, side: StoredSide, inUse = lanesInUse()): boolean {
      if (hasForfeited(rules, side) || laneOf([side], inUse) !== null) return false
      if (rules.bakerGames.length === rules.games && side.bakerPlays.some(hasScore)) return false
      const isDue = ({ plays }: StoredEntry): boolean => plays.some(({ kind }) => kind === 'pending')
      return side.entries.length === 0 || waitingIn(side).some(isDue)
    },

    /** Before its date, a match begins only if both teams bowl it whole, and are sure to be each other's opponents. */
    beginsEarly: ({ league, weekIndex, sides }: Fixture, isWhole: boolean): boolean =>
      isWhole && sides.length === 2 && scoreSeason(league)[weekIndex]?.isDrawn === true,

    isTheNight: ({ match }: Fixture): boolean => match.day <= today(),

    /** Before a match begins. Its week's pairings hold from here on. */
    settlePairings(found: LeagueWeek): void {
      const { league, week, weekIndex } = found
      if (followsStandings(week) && !scoreSeason(league)[weekIndex]?.isDrawn) {
        const warning = `An earlier week still lacks scores. This fixes week ${week.number}’s pairings from the standings as they are.`
        warn(warning)
      }
      schedule.pairings.settle(found)
    },

    /** Those who sat out while a team-mate bowled ahead have no part in that visit once it is over. */
    releaseIdle(action: LaneAction, side: StoredSide): void {
      if (!side.isOpen || side.bakerPlays.some(hasScore)) return
      for (const { id, squadId, lines } of waitingIn(side)) {
        if (squadId === null || lanes.read.squad(squadId).stay) continue
        for (const line of lines) if (line) lanes.lines.withdraw(action, line)
        action.update(entriesTable, id, { visitId: null, squadId: null })
      }
    },

    arrive: ({ league, week, match }: Fixture): void => schedule.diary.arrive(sittingOf(league, week, match)),
  }
}

export type Attendance = ReturnType<typeof createAttendance>
