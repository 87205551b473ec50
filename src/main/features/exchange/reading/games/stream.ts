import {
  bowl,
  framesPerLine,
  isRejection,
  parseCounts,
  parseMarks,
  splitWords,
  type Entry,
  type Format,
} from '../../../../scoring'
import {
  maxRowLength,
  rowTooLong,
  textOf,
  tidy,
  UnusableFile,
  type Source,
} from '../../../../spreadsheets/reading'
import type { Outcome } from '../outcome'
import { fit } from './boxes'

/** The words of a file, whose lines may be of any length. */
function* wordsOf(source: Source): Generator<{ row: number; word: string }> {
  let row = 1
  let rest = ''
  function* wordsIn(text: string): Generator<{ row: number; word: string }> {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) row++
      for (const word of splitWords(tidy(line))) yield { row, word }
    }
  }
  for (const piece of textOf(source)) {
    const text = rest + piece
    let end = text.length
    while (end > 0 && !' \t\n,;|'.includes(text.charAt(end - 1))) end--
    if (end === 0) end = text.lastIndexOf('\r', text.length - 2) + 1
    yield* wordsIn(text.slice(0, end))
    rest = text.slice(end)
    if (rest.length > maxRowLength) throw rowTooLong(row)
  }
  yield* wordsIn(rest)
}

/** Whether `81` is two balls here. The opening words settle it, since one run keeps to one notation. */
function isInMarks(source: Source): boolean {
  let count = 0
  for (const { word } of wordsOf(source)) {
    if (/^[\dXF(S-].*[/X]|^X.|\d-$/i.test(word)) return true
    if (++count === 500) break
  }
  if (count === 0) throw new UnusableFile('empty', 'The file is empty.')
  return false
}

/** One run of balls as game after game. An impossible ball is rejected alone, and its game goes on. */
export function readStream(source: Source, format: Format): Iterable<Outcome> {
  const inMarks = isInMarks(source)
  const unnamed = { bowler: null, date: null, minuteOfDay: null, lane: null, format }

  function scored(row: number, entries: readonly Entry[]): Outcome {
    const game = bowl(format, entries)
    return isRejection(game) ? { row, ...game } : { row, ...unnamed, game, total: game.score.total }
  }

  function* outcomes(): Generator<Outcome> {
    let entries: Entry[] = []
    let firstRow = 0
    let index = 0
    let frame: Entry[] = []
    for (const { row, word } of wordsOf(source)) {
      const balls = inMarks ? parseMarks(format, word) : parseCounts(format, [word])
      if (isRejection(balls)) {
        yield { row, ...balls }
        continue
      }
      for (const entry of balls) {
        const fitted = fit(format, index, [...frame, entry])
        if (!fitted) {
          yield scored(row, [...entries, entry])
          continue
        }
        if (entries.push(entry) === 1) firstRow = row
        frame = fitted.whole ? [] : [...frame, entry]
        if (!fitted.whole) continue
        index = (index + 1) % framesPerLine
        if (index > 0) continue
        yield scored(firstRow, entries)
        entries = []
      }
    }
    if (entries.length > 0) yield scored(firstRow, entries)
  }

  return { [Symbol.iterator]: outcomes }
}
