import { firstOfMonth } from '../../../shared/time'
import { decodeLine, formats, isSplit, countsPins, perfectScore, readFrame } from '../../scoring'
import type { Format, FormatId, PinSet, Tally } from '../../scoring'
import type { LineRow } from '../lanes'

/** The columns that statistics read, from one bowler's lines in one format, oldest first. */
export type StatisticsLine = Tally &
  Pick<LineRow, 'id' | 'businessDay' | 'visitId' | 'state' | 'total' | 'balls'>

export interface Rate {
  readonly made: number
  readonly tries: number
}

export interface Leave extends Rate {
  readonly pins: PinSet
  readonly isSplit: boolean
}

export interface High {
  readonly total: number
  readonly day: string
  readonly lineId: number
}

export interface TrendPoint {
  /** The day, or the first of the month. */
  readonly day: string
  readonly games: number
  readonly average: number
  /** Over the period so far. */
  readonly runningAverage: number
}

export interface Statistics {
  /** Complete games, which are all that averages and highs count. */
  readonly games: number
  readonly unfinished: number
  readonly average: number | null
  /** How far the last ten games' average is above that of the ten before. Null under twenty games. */
  readonly form: number | null
  readonly highGame: High | null
  /** The best three games in a row on one day. */
  readonly highSeries: High | null
  readonly perfectGames: number
  readonly strikes: Rate
  readonly spares: Rate
  readonly singlePins: Rate
  readonly splits: Rate
  readonly cleanGames: Rate
  readonly firstBallAverage: number | null
  readonly trend: { readonly by: 'day' | 'month'; readonly points: readonly TrendPoint[] }
  /** Games in each band of scores, from the lowest band with any to the highest. */
  readonly distribution: readonly { readonly from: number; readonly to: number; readonly games: number }[]
  /** The commonest first. Only balls entered on the pin deck say which pins stood. */
  readonly leaves: readonly Leave[]
}

const formGames = 10
const mostTrendDays = 60
const mostLeaves = 6

const sum = (lines: readonly StatisticsLine[], column: keyof Tally | 'total'): number =>
  lines.reduce((all, line) => all + line[column], 0)

const averageOf = (games: readonly StatisticsLine[]): number => Math.floor(sum(games, 'total') / games.length)

export function statisticsOf(formatId: FormatId, lines: readonly StatisticsLine[]): Statistics {
  const format = formats[formatId]
  const games = lines.filter(({ state }) => state === 'complete')
  const rate = (made: keyof Tally, tries: keyof Tally): Rate => ({
    made: sum(lines, made),
    tries: sum(lines, tries),
  })
  const firstBalls = sum(lines, 'firstBalls')
  return {
    games: games.length,
    unfinished: lines.length - games.length,
    average: games.length > 0 ? averageOf(games) : null,
    form:
      games.length >= 2 * formGames
        ? averageOf(games.slice(-formGames)) - averageOf(games.slice(-2 * formGames, -formGames))
        : null,
    highGame: bestRun(games, 1),
    highSeries: bestRun(games, 3),
    perfectGames: games.filter(({ total }) => total === perfectScore(format)).length,
    strikes: rate('strikes', 'firstBalls'),
    spares: rate('spares', 'spareTries'),
    singlePins: rate('singlePins', 'singlePinTries'),
    splits: rate('splitsMade', 'splitTries'),
    cleanGames: { made: sum(games, 'clean'), tries: games.filter(({ balls }) => balls !== '').length },
    firstBallAverage: firstBalls > 0 ? sum(lines, 'firstBallPins') / firstBalls : null,
    trend: trendOf(games),
    distribution: distributionOf(games),
    leaves: leavesOf(format, lines),
  }
}

/** The best total of so many games in a row on one day. Of equal ones, the first. */
function bestRun(games: readonly StatisticsLine[], length: number): High | null {
  let best: High | null = null
  for (const [index, { businessDay: day, id: lineId }] of games.entries()) {
    if (games[index + length - 1]?.businessDay !== day) continue
    const total = sum(games.slice(index, index + length), 'total')
    if (!best || total > best.total) best = { total, day, lineId }
  }
  return best
}

function trendOf(games: readonly StatisticsLine[]): Statistics['trend'] {
  const by = new Set(games.map(({ businessDay }) => businessDay)).size > mostTrendDays ? 'month' : 'day'
  const groups = new Map<string, StatisticsLine[]>()
  for (const game of games) {
    const day = by === 'day' ? game.businessDay : firstOfMonth(game.businessDay)
    if (!groups.get(day)?.push(game)) groups.set(day, [game])
  }
  let pinsSoFar = 0
  let gamesSoFar = 0
  const points = [...groups].map(([day, group]) => {
    pinsSoFar += sum(group, 'total')
    gamesSoFar += group.length
    return {
      day,
      games: group.length,
      average: averageOf(group),
      runningAverage: Math.floor(pinsSoFar / gamesSoFar),
    }
  })
  return { by, points }
}

function distributionOf(games: readonly StatisticsLine[]): Statistics['distribution'] {
  const totals = games.map(({ total }) => total).sort((a, b) => a - b)
  const [lowest, highest] = [totals[0], totals.at(-1)]
  if (lowest === undefined || highest === undefined) return []
  const width = highest - lowest > 240 ? 50 : highest - lowest > 110 ? 20 : 10
  const firstBand = Math.floor(lowest / width)
  return Array.from({ length: Math.floor(highest / width) - firstBand + 1 }, (_, index) => {
    const from = (firstBand + index) * width
    const to = from + width - 1
    return { from, to, games: totals.filter((total) => total >= from && total <= to).length }
  })
}

function leavesOf(format: Format, lines: readonly StatisticsLine[]): Leave[] {
  const leaves = new Map<PinSet, Rate>()
  for (const { balls } of lines) {
    if (countsPins(format) && !balls.includes('@')) continue
    for (const [index, frame] of decodeLine(balls).entries()) {
      for (const { rack, clearance } of readFrame(format, index, frame.balls).deliveries) {
        const pins =
          rack.attempt === 1 &&
          rack.standing < format.rackValue &&
          rack.leaves?.length === 1 &&
          rack.leaves[0]
        if (!pins) continue
        const { made, tries } = leaves.get(pins) ?? { made: 0, tries: 0 }
        leaves.set(pins, { made: made + (clearance ? 1 : 0), tries: tries + 1 })
      }
    }
  }
  return [...leaves]
    .map(([pins, rate]) => ({ ...rate, pins, isSplit: countsPins(format) && isSplit(pins) }))
    .sort((a, b) => b.tries - a.tries || a.pins - b.pins)
    .slice(0, mostLeaves)
}
