import { averageHeld, nightsByMember, recordBefore, type Night } from './average'
import { bowlerHandicap } from './handicaps'
import type { League, Member } from './league'
import { rememberedBy } from './remembered'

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

/** A series is every game of the night that the bowlers bowl for themselves. */
export const gamesInSeries = ({ games, bakerGames }: League['rules']): number => games - bakerGames.length

function recordOf(
  rules: League['rules'],
  member: Member,
  nights: readonly Night[],
  beforeTurn: number,
): BowlerRecord {
  const { pins, games } = recordBefore(member, nights, beforeTurn)
  const held = averageHeld(rules, member, nights, beforeTurn)
  let [highGame, highSeries] = [member.carriedHighGame || -1, member.carriedHighSeries || -1]
  for (const night of nights) {
    if (night.turn >= beforeTurn) continue
    highGame = Math.max(highGame, ...night.scores)
    if (night.scores.length === gamesInSeries(rules)) highSeries = Math.max(highSeries, night.pins)
  }
  return {
    ...member,
    pins,
    games,
    average: games > 0 ? Math.floor(pins / games) : null,
    nextAverage: held?.value ?? null,
    isEntering: held?.source === 'entering',
    nextHandicap: held && bowlerHandicap(rules, member, held.value),
    highGame: highGame < 0 ? null : highGame,
    highSeries: highSeries < 0 ? null : highSeries,
  }
}

const records = rememberedBy<readonly Night[], BowlerRecord>()

/** Everyone's record over the matches before a turn. */
export function bowlerRecords(league: League, beforeTurn: number): BowlerRecord[] {
  const nightsOf = nightsByMember(league)
  return league.members.map((member) => {
    const nights = nightsOf.get(member.id) ?? []
    return records(nights, [beforeTurn], () => recordOf(league.rules, member, nights, beforeTurn))
  })
}
