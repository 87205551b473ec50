import { framesPerLine, perfectScore, splitWords, type Format } from '../../../../scoring'
import { notAGame, quoted, type Fault, type Result } from '../outcome'
import { isWholeGame } from './line'
import { numberIn, totalOnly } from './totals'

export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0)

/** Averages are rounded, or cut off, at any number of places. */
export const isAverage = (figure: number, pins: number, games: number): boolean =>
  Math.abs(pins / games - figure) < 1

/** Whether one of the numbers is a season's pins, and two others its count of games and its average. */
export const holdAnAverage = (format: Format, numbers: readonly number[]): boolean =>
  numbers.length <= 12 &&
  numbers.some(
    (pins) =>
      pins > perfectScore(format) &&
      numbers.some(
        (games) => games > 1 && numbers.some((figure) => figure > 20 && isAverage(figure, pins, games)),
      ),
  )

/** `Maria 154 171 139` is three totals. `Maria 81 72` could be two frames, so it is not. */
function areTotals(format: Format, words: readonly string[]): boolean {
  const isTotal = (word: string): boolean =>
    /^([abvx]\d{3}|\d{3}[abv]|\d{2,5})$/i.test(word) || (/^x\d\d$/.test(word) && /x\d{3}/.test(words.join()))
  if (!words.every(isTotal)) return false
  const scores = words.map((word) => numberIn(word) ?? 0)
  const frames = scores.filter((score) => score < 100 && Math.floor(score / 10) + (score % 10) <= 10)
  if (scores.some((score) => score < 20) || frames.length === scores.length) return false
  if (scores.length < framesPerLine - 2) return true
  // As many numbers as a game has frames may be its frames with a slip in them, or its running totals.
  const areRunning =
    scores.every((score, at) => score >= (scores[at - 1] ?? 0)) && (scores[0] ?? 0) <= 3 * format.rackValue
  const possible = scores.filter((score) => score <= perfectScore(format))
  return (
    !areRunning &&
    frames.length < scores.length * 0.8 &&
    possible.length > scores.length / 2 &&
    !isWholeGame(format, words)
  )
}

/** Where the games begin that add up to the number at `end`, if it is their series. */
function seriesStart(
  format: Format,
  scores: readonly number[],
  from: number,
  end: number,
): number | undefined {
  const [series = 0, next] = scores.slice(end)
  for (let start = from; start <= Math.min(from + 2, end - 2); start++) {
    if (sumOf(scores.slice(start, end)) !== series) continue
    // A third game can equal the first two by chance.
    const isLast = start === from && (next === undefined || isAverage(next, series, end - start))
    if (isLast || series > perfectScore(format)) return start
  }
  return undefined
}

export const totalsOf = (results: readonly (Result | Fault)[]): number[] =>
  results.map((result) => ('total' in result ? result.total : NaN))

/** Whether the last of three or more totals is the average of the others. */
export function endsInAverage(results: readonly (Result | Fault)[]): boolean {
  const totals = totalsOf(results)
  return totals.length > 2 && isAverage(totals.pop() ?? NaN, sumOf(totals), totals.length)
}

/** The games in a line of totals, without its series and average. Null if it is not such a line. */
export function readTotals(format: Format, text: string): (Result | Fault)[] | null {
  // No frame is written as a number over 100, so among such numbers a slash or a dash is no mark.
  const isJoined = /^\s*\d{2,3}( ?[-/+] ?\d{2,3})+( ?= ?\d+)?\s*$/.test(text) && /[12]\d\d/.test(text)
  const parted = text.replace(isJoined ? /[-/+]/g : /\(?\b(avg|ave|average)\b[.:]? ?[\d.]+\)?\s*$/i, ' ')
  const words = splitWords(
    parted.replace(/^\s*[-–—] |=|\((?=\d{3})|(?<=\d{3})\)|(?<=\d,? )(total|series):?(?= \d{3,4}\s*$)/gi, ' '),
  )
  if (!areTotals(format, words)) return null
  const scores = words.map((word) => numberIn(word) ?? 0)
  const games: string[] = []
  const others: string[] = []
  let from = 0
  for (let end = 2; end < scores.length; end++) {
    const start = seriesStart(format, scores, from, end)
    if (start === undefined) continue
    others.push(...words.slice(from, start))
    games.push(...words.slice(start, end))
    const [series = 0, average = 0, more] = scores.slice(end)
    from = end + (more === undefined && isAverage(average, series, end - start) ? 2 : 1)
  }
  if (from === 0) {
    const isStandings = Math.max(...scores) > 3 * perfectScore(format) && Math.min(...scores) < 50
    if (isStandings || holdAnAverage(format, scores))
      return [notAGame('It holds a season’s figures, not games.')]
    return words.map((word) => totalOnly(format, word))
  }
  others.push(...words.slice(from))
  const results = games.map((word) => totalOnly(format, word))
  if (others.length > 0)
    results.push(notAGame(`${quoted(others.join(' '))} is no part of the series, and was left out.`))
  return results
}
