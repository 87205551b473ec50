import { pointsWon } from '../../../../../shared/competition'
import { sum } from '../../../../../shared/lists'
import { teamHandicap } from '../handicaps'
import { pending, type Play, type Side, type Team } from '../league'
import { isBaker, type Row } from './line-up'
import { pointsAtStake, type Rules } from '../rules'
import { bakerTally, combined, emptyTally, tallyOf, totalOf, type Tally } from './tally'

export interface Points {
  readonly won: number
  readonly lost: number
  readonly unearned: number
}

/** A team's totals for one game, or for the series as far as it has got. */
export interface Column {
  readonly scratch: number
  readonly handicap: number
  readonly total: number
  /** Someone has a score of their own in it, or it is finished without one. */
  readonly isBegun: boolean
  /** The total that earns the point, where there is no opponent. */
  readonly target: number | null
  /** Null until it is decided. */
  readonly won: number | null
}

export interface Contender extends Pick<Side, 'forfeitedGames' | 'pointsByHand' | 'bakerPlays'> {
  readonly team: Team
  readonly rows: readonly Row[]
}

export interface SideResult extends Contender, Points {
  /** Of the whole night. */
  readonly forfeit: boolean
  /** It has won or lost something, so people may have relied on its figures. */
  readonly isDecided: boolean
  /** Each game, then the series. */
  readonly columns: readonly Column[]
  /** Points won against the opposite position, from the first. */
  readonly positionPoints: readonly number[]
  /** Over the games that are finished. */
  readonly pins: number
  readonly pinsWithHandicap: number
}

export interface MatchScore {
  /** One side on a bye, otherwise two. */
  readonly sides: readonly SideResult[]
  readonly isComplete: boolean
}

/** Each side's tally in each game, and null where it forfeits. */
type Tallies = readonly (readonly (Tally | null)[])[]

const withSeries = (games: readonly (Tally | null)[]): (Tally | null)[] => [
  ...games,
  games.some(Boolean) ? combined(games) : null,
]

function teamTallies(rules: Rules, contenders: readonly Contender[], games: readonly number[]): Tallies {
  const tallies = contenders.map(({ rows, forfeitedGames, bakerPlays }) =>
    games.map((game) => {
      if (forfeitedGames.includes(game)) return null
      const play: Play = bakerPlays[game] ?? pending
      return isBaker(rules, game) ? bakerTally(rules, rows, play) : tallyOf(rules, rows, game)
    }),
  )
  for (const game of rules.handicapBy === 'team' ? games : []) {
    const [odd, even] = tallies.map((side) => side[game])
    if (!odd || !even) continue
    odd.handicap += teamHandicap(rules, odd.average, even.average)
    even.handicap += teamHandicap(rules, even.average, odd.average)
  }
  return tallies.map(withSeries)
}

const positionTallies = (
  rules: Rules,
  contenders: readonly Contender[],
  games: readonly number[],
  position: number,
): Tallies =>
  contenders.map(({ rows, forfeitedGames }) => {
    const own = rows.filter((row) => row.position === position)
    return withSeries(games.map((game) => (forfeitedGames.includes(game) ? null : tallyOf(rules, own, game))))
  })

/** `weekIsBowled` keeps a bye's free points out of the standings until its night has come. */
export function scoreMatch(
  rules: Rules,
  contenders: readonly Contender[],
  weekIsBowled: boolean,
): MatchScore {
  const games = [...Array(rules.games).keys()]
  const series = rules.games
  const teams = teamTallies(rules, contenders, games)
  const hasPositionPoints = rules.bowlerGamePoints + rules.bowlerSeriesPoints > 0
  const positions = Array.from({ length: rules.teamSize }, (_, index) =>
    hasPositionPoints ? positionTallies(rules, contenders, games, index + 1) : null,
  )

  const present = [...games, series].map((column) =>
    teams.map((side) => side[column]).filter((tally) => !!tally),
  )
  const finished = games.map((game) => {
    const tallies = present[game] ?? []
    return tallies.every(({ isSettled }) => isSettled) && tallies.some(({ hasOwnScore }) => hasOwnScore)
  })
  const isWalkOver = (column: number): boolean => present[column]?.length === 1 && rules.unopposed === 'all'
  const isOver = (game: number): boolean => finished[game] === true || present[game]?.length === 0
  const decided = [...games, series].map((column) => {
    if (isWalkOver(column)) return weekIsBowled || contenders.length === 2
    return column === series ? games.every(isOver) : isOver(column)
  })

  function resultOf(contender: Contender, side: number): SideResult {
    const points = { won: 0, lost: 0, unearned: 0 }

    /** Gives out one stake, and answers with what this side won of it. */
    function award(tallies: Tallies, column: number, stake: number): number | null {
      if (!decided[column]) return null
      const [own, opposing] = [tallies[side]?.[column], tallies[1 - side]?.[column]]
      // An absent score would otherwise earn its position's point by standing still.
      const isEarned = own && (isWalkOver(column) || (own.hasOwnScore && totalOf(own) >= own.par))
      const won = own && opposing ? pointsWon(stake, totalOf(own), totalOf(opposing)) : isEarned ? stake : 0
      points.won += won
      points[own && !opposing ? 'unearned' : 'lost'] += stake - won
      return won
    }

    const own = teams[side] ?? []
    const begun = games.map((game) => !!own[game] && (finished[game] === true || own[game].isUnderWay))
    const columns = own.map((tally, column): Column => {
      const isSeries = column === series
      const shown = isSeries ? combined(own.filter((_, game) => begun[game])) : (tally ?? emptyTally())
      return {
        scratch: shown.scratch,
        handicap: shown.handicap,
        total: totalOf(shown),
        isBegun: isSeries ? begun.includes(true) : begun[column] === true,
        target: tally && present[column]?.length === 1 && !isWalkOver(column) ? tally.par : null,
        won: award(teams, column, isSeries ? rules.seriesPoints : rules.gamePoints),
      }
    })
    const positionPoints = positions.map((tallies) => {
      if (!tallies) return 0
      const ownGames = games.filter((game) => !isBaker(rules, game))
      const perGame = ownGames.map((game) => award(tallies, game, rules.bowlerGamePoints) ?? 0)
      return sum(perGame) + (award(tallies, series, rules.bowlerSeriesPoints) ?? 0)
    })
    const counted = combined(own.filter((_, game) => finished[game]))
    const { team, rows, forfeitedGames, pointsByHand, bakerPlays } = contender
    const { won, lost, unearned } = pointsByHand
      ? { won: pointsByHand.value, lost: Math.max(0, pointsAtStake(rules) - pointsByHand.value), unearned: 0 }
      : points
    return {
      team,
      rows,
      forfeitedGames,
      pointsByHand,
      bakerPlays,
      forfeit: !own[series],
      isDecided: pointsByHand !== null || decided.includes(true),
      columns,
      positionPoints,
      won,
      lost,
      unearned,
      pins: counted.scratch,
      pinsWithHandicap: totalOf(counted),
    }
  }

  return {
    sides: contenders.map(resultOf),
    isComplete: !decided.includes(false) || contenders.every(({ pointsByHand }) => pointsByHand),
  }
}
