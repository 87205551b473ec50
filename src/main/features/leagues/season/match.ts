import { sum, type Team } from './league'
import { isOwnScore, isSettled, type Box, type Row } from './line-up'
import type { Rules } from './rules'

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

export interface Contender {
  readonly team: Team
  readonly forfeit: boolean
  readonly rows: readonly Row[]
}

export interface SideResult extends Contender, Points {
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

/** Something for which points are given: a game or the series, of the team or of one position. */
interface Contest {
  readonly stake: number
  readonly game: number | null
  readonly position: number | null
}

function contestsOf(rules: Rules): Contest[] {
  const games = [...Array(rules.games).keys(), null]
  const positions = [null, ...Array.from({ length: rules.teamSize }, (_, index) => index + 1)]
  return positions.flatMap((position) => {
    const [perGame, series] =
      position === null
        ? [rules.gamePoints, rules.seriesPoints]
        : [rules.bowlerGamePoints, rules.bowlerSeriesPoints]
    const contests = games.map((game) => ({ game, position, stake: game === null ? series : perGame }))
    return contests.filter(({ stake }) => position === null || stake > 0)
  })
}

const boxesIn = ({ rows }: Contender, { game, position }: Omit<Contest, 'stake'>): Box[] =>
  rows
    .filter((row) => position === null || row.position === position)
    .flatMap(({ boxes }) => (game === null ? boxes : boxes.slice(game, game + 1)))

const isUnderWay = (box: Box): boolean => isOwnScore(box) || box.kind === 'bowling'
const totalOf = (boxes: readonly Box[]): number => sum(boxes.map(({ pins, handicap }) => pins + handicap))
const parOf = (boxes: readonly Box[]): number => sum(boxes.map(({ par }) => par))

/** `weekIsBowled` keeps a bye's free points out of the standings until its night has come. */
export function scoreMatch(
  rules: Rules,
  contenders: readonly Contender[],
  weekIsBowled: boolean,
): MatchScore {
  const bowling = contenders.filter(({ forfeit }) => !forfeit)
  const isUnopposed = bowling.length === 1
  const isWalkOver = isUnopposed && rules.unopposed === 'all'
  const contests = contestsOf(rules)

  const finished = Array.from({ length: rules.games }, (_, game) => {
    const boxes = bowling.flatMap((side) => boxesIn(side, { game, position: null }))
    return boxes.every(isSettled) && boxes.some(isOwnScore)
  })

  function isDecided({ game }: Contest): boolean {
    if (bowling.length === 0) return true
    if (isWalkOver) return weekIsBowled || contenders.length === 2
    return game === null ? finished.every(Boolean) : finished[game] === true
  }

  function pointsIn(side: Contender, contest: Contest): Points {
    const { stake } = contest
    if (side.forfeit) return { won: 0, lost: stake, unearned: 0 }
    const boxes = boxesIn(side, contest)
    const opponent = bowling.find((other) => other !== side)
    if (opponent) {
      const won = (stake * (Math.sign(totalOf(boxes) - totalOf(boxesIn(opponent, contest))) + 1)) / 2
      return { won, lost: stake - won, unearned: 0 }
    }
    // An absent score would otherwise earn its position's point by standing still.
    const isEarned = isWalkOver || (boxes.some(isOwnScore) && totalOf(boxes) >= parOf(boxes))
    return { won: isEarned ? stake : 0, lost: 0, unearned: isEarned ? 0 : stake }
  }

  function resultOf(side: Contender): SideResult {
    const decided = contests.filter(isDecided).map((contest) => ({ contest, ...pointsIn(side, contest) }))
    const begun = finished.map(
      (isFinished, game) =>
        !side.forfeit && (isFinished || boxesIn(side, { game, position: null }).some(isUnderWay)),
    )
    const columns = contests
      .filter(({ position }) => position === null)
      .map((contest): Column => {
        const games = contest.game === null ? [...begun.keys()].filter((game) => begun[game]) : [contest.game]
        const boxes = side.forfeit ? [] : games.flatMap((game) => boxesIn(side, { game, position: null }))
        const scratch = sum(boxes.map(({ pins }) => pins))
        return {
          scratch,
          handicap: totalOf(boxes) - scratch,
          total: totalOf(boxes),
          isBegun: games.some((game) => begun[game]),
          target: isUnopposed && !isWalkOver && !side.forfeit ? parOf(boxesIn(side, contest)) : null,
          won: decided.find((each) => each.contest === contest)?.won ?? null,
        }
      })
    const counted = columns.filter((_, game) => finished[game])
    return {
      ...side,
      columns,
      positionPoints: Array.from({ length: rules.teamSize }, (_, index) =>
        sum(decided.filter(({ contest }) => contest.position === index + 1).map(({ won }) => won)),
      ),
      won: sum(decided.map(({ won }) => won)),
      lost: sum(decided.map(({ lost }) => lost)),
      unearned: sum(decided.map(({ unearned }) => unearned)),
      pins: sum(counted.map(({ scratch }) => scratch)),
      pinsWithHandicap: sum(counted.map(({ total }) => total)),
    }
  }

  return { sides: contenders.map(resultOf), isComplete: contests.every(isDecided) }
}
