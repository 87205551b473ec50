import type { Squad } from '../../lanes'
import { cardOf } from '../card'
import type { LeaguesContext } from '../context'
import type { CardSide } from '../inputs'
import { memberOf, resultOf, type Fixture } from '../records'
import { bowlerRecords, turnOf, type BowlerRecord, type MatchResult, type Rules } from '../season'

export interface CardView {
  readonly leagueId: number
  readonly weekNumber: number
  /** Scores typed now are pre-bowls. */
  readonly isAhead: boolean
  readonly rules: Rules
  readonly match: MatchResult
  readonly sides: readonly CardSide[]
  /** With the average and handicap that each brings to this week. */
  readonly members: readonly BowlerRecord[]
  /** Those on the match's lanes who are not on the card. */
  readonly walkIns: readonly { readonly lineId: number; readonly name: string }[]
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

function walkInsOn({ sides }: Fixture, squads: readonly Squad[]): CardView['walkIns'] {
  const counted = sides.flatMap(({ entries, bakerLines }) =>
    [...entries.flatMap(({ lines }) => lines), ...bakerLines].map((line) => line?.id),
  )
  return squads
    .flatMap(({ bowlers }) => bowlers)
    .filter(({ id, presence }) => presence !== 'left' && !counted.includes(id))
    .map(({ id, name }) => ({ lineId: id, name }))
}

export function createMatchViews({ lanes, read, today }: LeaguesContext) {
  return {
    cardView(matchId: number): CardView {
      const fixture = read.fixture(matchId)
      const { league, week, weekIndex, match, sides } = fixture
      const squadIds = new Set(
        sides.flatMap(({ entries }) => entries.flatMap(({ squadId }) => squadId ?? [])),
      )
      const onLanes = [...squadIds].map((squadId) => lanes.read.squad(squadId)).filter(({ stay }) => stay)
      return {
        leagueId: league.id,
        weekNumber: week.number,
        isAhead: match.day > today(),
        rules: league.rules,
        match: resultOf(fixture),
        sides: sides.map((side) => cardOf(league, side)),
        members: bowlerRecords(league, turnOf(match.day, weekIndex)),
        walkIns: walkInsOn(fixture, onLanes),
      }
    },

    laneMatch(lane: number): LaneMatch | null {
      const here = lanes.read.findOnLane(lane)
      const fixture = here && read.fixtureOfVisit(here.visit.id)
      if (!fixture) return null
      const { league, sides } = fixture
      const squads = lanes.read.pairOf(here)
      return {
        match: resultOf(fixture),
        game: Math.min(here.game.number, league.rules.games) - 1,
        uncounted: walkInsOn(fixture, squads).map(({ name }) => name),
        attendance: sides
          .flatMap(({ entries }) => entries)
          .flatMap(({ teamId, memberId, squadId, lines }) => {
            const line = squads.some((squad) => squad.id === squadId) ? lines.at(-1) : null
            if (!line || (line.state !== 'blank' && line.presence === 'here')) return []
            const { name } = memberOf(league, memberId)
            return { teamId, lineId: line.id, name, isAbsent: line.presence !== 'here' }
          }),
      }
    },
  }
}
