import { splitWords, type Format } from '../../../../scoring'
import type { Row } from '../../../../spreadsheets/reading'
import { isWholeGame, partLine, readBalls } from '../games/line'
import { endsInAverage, readTotals, totalsOf } from '../games/series'
import { absent } from '../games/totals'
import { isFault, notAGame, quoted, type Fault } from '../outcome'
import { couldBeName, isAbsentee } from '../words'
import { isCaption } from './captions'
import type { RowReader } from './draft'

const ruleCharacters = /^[\s,;|]*[-–—=_*~#+.─━═][-–—=_*~#+.─━═\s,;|]*$/

/** Twenty dashes are also a game of misses, but only among games that are written in the same way. */
function dividerTest(format: Format, texts: readonly string[]): (text: string) => boolean {
  const others = texts.filter((text) => !ruleCharacters.test(text))
  const areBare = others.every((text) => partLine(format, text).name === '')
  const areSpaced = others.some((text) => splitWords(text).length > 1)
  return (text) => {
    if (!ruleCharacters.test(text)) return false
    const words = splitWords(text)
    return !(areBare && (others.length === 0 || areSpaced === words.length > 1) && isWholeGame(format, words))
  }
}

/** Reads rows that are a game, or a bowler's totals, each. */
export function lineReader(format: Format, sample: readonly Row[]): RowReader {
  const texts = sample.map(({ cells: [text = ''] }) => text)
  const isDivider = dividerTest(format, texts)
  const hasCaptions = texts.some((text) => isCaption(format, text))
  const areLong = texts.filter((text) => (text.match(/[\dX/]/gi)?.length ?? 0) > 5).length > texts.length / 3
  const series = texts
    .map((text) => readTotals(format, partLine(format, text).balls))
    .filter((totals) => totals !== null)
  const haveAverages =
    series.length > 1 &&
    series.every(endsInAverage) &&
    series.some((totals) => new Set(totalsOf(totals)).size > 1)

  return ({ cells: [text = ''] }) => {
    if (isDivider(text)) return 'divider'
    const { name, date, balls } = partLine(format, text)
    if (!/[^\s,;|]/.test(balls) || ((name || date) && isCaption(format, text))) {
      const blank: Fault = { code: 'invalid-ball', message: `${quoted(text)} has no counts or marks.` }
      return {
        drafts: [{ bowler: '', date: '', format, results: [] }],
        labels: [],
        numbers: [],
        isCertain: false,
        isBare: isCaption(format, text),
        blank,
      }
    }
    // `Sheet 2` is no game of one ball, and among whole games nor is any other word and a digit.
    if (name && (areLong || !couldBeName(name)) && !text.includes(':') && /^\s*\d$/.test(balls))
      return notAGame(`${quoted(text)} is not a game.`)
    const totals = text !== balls || hasCaptions ? readTotals(format, balls) : null
    if (totals && haveAverages && endsInAverage(totals))
      totals.splice(-1, 1, notAGame('Its last number is the average of the others, and was left out.'))
    const results =
      totals && isAbsentee(name, totalsOf(totals)) ? [absent(name)] : (totals ?? [readBalls(format, balls)])
    return {
      drafts: [{ bowler: name, date, format, results }],
      labels: [name],
      numbers: totals ? splitWords(balls).map((word) => Number(word) || null) : [],
      isBare: false,
      // `Games: 3` has a ball, but is no game.
      isCertain: results.some(
        (result) => !isFault(result) && result.game !== null && result.game.line.length > 2,
      ),
    }
  }
}
