import type { StoredLeague } from '../records'
import { scoreSeason } from '../season'

/** One league night by bowler and game, for whatever is decided on the same scores. */
export interface NightScores {
  readonly leagueName: string
  readonly weekNumber: number
  readonly day: string
  readonly gameCount: number
  readonly bowlers: readonly {
    readonly regularId: number
    readonly name: string
    readonly team: string
    /** Pins a game. Null until a new bowler has an average. */
    readonly handicap: number | null
    /** Scratch pins. Null is still to be finished, and `out` a game that they do not bowl whole. */
    readonly games: readonly (number | null | 'out')[]
  }[]
}

export function nightScoresOf(league: StoredLeague, weekIndex: number): NightScores {
  const weeks = scoreSeason(league).slice(weekIndex, weekIndex + 1)
  const regularIds = new Map(league.members.map(({ id, regularId }) => [id, regularId]))
  return {
    leagueName: league.name,
    weekNumber: weeks[0]?.number ?? 0,
    day: weeks[0]?.day ?? '',
    gameCount: league.rules.games,
    bowlers: weeks
      .flatMap(({ matches }) => matches.flatMap(({ sides }) => sides))
      .flatMap(({ team, rows }) =>
        rows.flatMap(({ memberId, name, handicap, boxes }) => {
          const regularId = regularIds.get(memberId ?? 0)
          const games = boxes.map(({ kind, pins }) =>
            kind === 'bowled' ? pins : kind === 'pending' || kind === 'bowling' ? null : ('out' as const),
          )
          return regularId ? { regularId, name, team: team.name, handicap, games } : []
        }),
      ),
  }
}
