import {
  framesPerLine,
  isRejection,
  parseMarks,
  readGame,
  splitWords,
  type Format,
} from '../../../../scoring'
import { afterStrikes, readBallRun } from './boxes'
import { isDate } from '../dates'
import { readFrames } from './frames'
import { isComplete, isFault, type Fault, type Result } from '../outcome'
import { checked } from './totals'

/** A line of a file that has a game a line, taken apart. */
export interface LineParts {
  readonly name: string
  readonly date: string
  readonly balls: string
}

const writtenDate =
  /(?<![^\s,;|"(])(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d{4}|\d\d?[ -]\p{L}{3,9}\.?[ -]\d{4}|\p{L}{3,9}\.? \d\d?,? \d{4})([ T]\d\d?:\d\d(:\d\d)?( ?[AP]M)?)?(?![^\s,;|:")])/iu

/** `3/16/26`, before the balls. Its year is more than any ball, so it cannot be a frame's counts. */
const shortDate = /(?<=^\D*[\s,;|"(]|^)\d\d?([-/.])\d\d?\1(1[6-9]|[23]\d)(?=[\s,;|:")]+\S)/

/** A quick test that spares most lines the long patterns. */
export const mightHoldDate = (text: string): boolean => /(19|20)\d\d|\d[-/.]\d\d?[-/.][1-3]\d/.test(text)

const numberedName = /^(player|bowler|lane|game|team) \d+$/i

/** A word such as `7/`, `[8` or `19` opens the balls, even where it has a slip in it. */
const opensBalls = (word: string): boolean => /\d.*\/|^[[(]*\d/.test(word)

const isNumeric = (word: string): boolean => /^-?\d[\d.]*$/.test(word)

export const isBalls = (format: Format, word: string): boolean =>
  isNumeric(word) || !isRejection(parseMarks(format, word))

/** Initials such as `FG`, and names such as `Carl` in five-pin, are made of marks. */
const isNameMadeOfMarks = (word: string): boolean => /^[A-Z]{2,}$/i.test(word) && !/^X+$/i.test(word)

/** How many of the words are the name: those before the first that could be balls. */
function nameLength(format: Format, words: readonly string[]): number {
  const start = words.findIndex(
    (word) => opensBalls(word) || (isBalls(format, word) && !isNameMadeOfMarks(word)),
  )
  if (opensWithFrame(format, words)) return 0
  if (start <= 0) return start < 0 ? words.length : 0
  // “Player 1”, “Sam G” and “Maria - ” end in a mark. Only a ball too many shows that it is not one.
  const endsInMark =
    /^[A-WYZ–—-]$/i.test(words[start] ?? '') || numberedName.test(`${words[start - 1]} ${words[start]}`)
  const rest = words.slice(start)
  return endsInMark && !isWholeGame(format, rest) && isWholeGame(format, rest.slice(1)) ? start + 1 : start
}

/** `FF 9- X` opens with a frame, but `FG 8 1 6` with initials. */
function opensWithFrame(format: Format, words: readonly string[]): boolean {
  const rest = words.slice(1)
  if (!isNameMadeOfMarks(words[0] ?? '') || !isBalls(format, words[0] ?? '')) return false
  if (rest.length > 0 && rest.every((word) => /^(\d|1\d|F)$/i.test(word))) return false
  return !isWholeGame(format, rest) && !isRejection(readGame(format, words.join(' ')))
}

export function isWholeGame(format: Format, words: readonly string[]): boolean {
  const result = readBalls(format, words.join(' '))
  return !isFault(result) && isComplete(result)
}

const trimName = (name: string): string => name.replace(/^[\s,;|"(]+|[\s,;|:="–—-]+$/g, '')

/** `Game 2` numbers a line, and is nobody's name. */
const bowlerIn = (label: string): string => trimName(trimName(label).replace(/(^|\s)game ?#?\d+$/i, ''))

/** Most lines of a large file are marks alone. Words of three characters cannot make a date. */
const onlyFrames = /^[\dX][\dX/-]{0,2}(?: [\dX/-]{1,3})*$/

export function partLine(format: Format, line: string): LineParts {
  if (onlyFrames.test(line)) return { name: '', date: '', balls: line }
  const written = mightHoldDate(line) ? (writtenDate.exec(line) ?? shortDate.exec(line))?.[0] : undefined
  const date = written && isDate(written) ? written : ''
  const text = (date ? line.replace(`(${date})`, date).replace(date, ' ') : line).replace(
    /["{}]|^\d+[.)] (?=\p{L}{2})/gu,
    '',
  )
  // A colon, or a first field with a letter in it, says exactly where the name ends.
  const [labelled, label = ''] =
    /^([^:]*):/.exec(text) ?? /^([^,;|\t]*\p{L}{2}[^,;|\t]*)[,;|\t](?=[\s,;|]*[\dX(-])/iu.exec(text) ?? []
  if (labelled?.endsWith(':') || (labelled && isOnlyName(format, label))) {
    return { name: bowlerIn(label), date, balls: text.slice(labelled.length) }
  }
  const words = splitWords(text)
  let end = 0
  for (const word of words.slice(0, nameLength(format, words))) end = text.indexOf(word, end) + word.length
  return { name: bowlerIn(text.slice(0, end)), date, balls: text.slice(end) }
}

/** `Player 1` is a name, where the first field of `Maria 8, 1, 6` holds a ball as well. */
function isOnlyName(format: Format, field: string): boolean {
  const words = splitWords(field)
  return (
    numberedName.test(field.trim()) ||
    (words.length > 1 &&
      !/^[[(]+\d+$/.test(words.at(-1) ?? '') &&
      words.every((word) => !isBalls(format, word) || /^[A-WYZ]$/i.test(word)))
  )
}

/** Among frames `-1` is a miss and then one pin, but among counts it is a slip. */
function negativeCount(text: string): string | undefined {
  const words = /^[-\d\s,;|]+$/.test(text) && /(^|[\s,])-\d/.test(text) ? splitWords(text) : []
  const areCounts = words.every((word) => /^-?(\d|10)$/.test(word))
  const couldBeFrames = words.length > 1 && words.every((word) => word.length === 2)
  return areCounts && !couldBeFrames ? words.find((word) => word.startsWith('-')) : undefined
}

/** A whole game and then its total: `… 7/9 177`, `… 7/9 = 177` or `… 7/9 - (177)`. */
function withTotal(format: Format, text: string, stated: number | null): Result | Fault | null {
  const words = splitWords(text.replace(/=|->|\b(total|score)\b/gi, ' '))
  const last = Number(/^\(?(\d{2,3})\)?$/.exec(words.pop() ?? '')?.[1])
  if (!(last >= 20)) return null
  const readings = [words, ...(/^[–—-]$/.test(words.at(-1) ?? '') ? [words.slice(0, -1)] : [])]
  for (const balls of readings) {
    const game = readGame(format, balls.join(' '))
    // A two-digit word that is not the total is more likely a frame too many.
    if (!isRejection(game) && game.score.complete && (last >= 100 || last === game.score.total))
      return checked(game, stated ?? last)
  }
  return null
}

/** Counts as programs print them: `[8, 1, 6]`, `(8,1) (6,4)`, `8-1-6`, or with a 0 after each strike. */
function asList(format: Format, text: string, stated: number | null): Result | Fault | null {
  const counts = text.match(/\d+/g) ?? []
  const after = /^[\d\s,;()[\]]+$/.test(text) && counts.length >= 20 ? afterStrikes(counts) : []
  if (after.length > 1 && after.every((count) => count === '0')) return readBallRun(format, counts, stated)
  const isList = /^\s*([[(][\d\s,()[\]]+[\])]|\d+([-/]\d+){10,})\s*$/.test(text) && /[^\d()\s]/.test(text)
  return isList ? checked(readGame(format, counts.join(' ')), stated) : null
}

/** Ten frames that are told apart only by what is between them: `8-1 6-4 10 …` or `81-6/-X-…`. */
function asFrames(format: Format, text: string, stated: number | null): Result | null {
  const between = text.includes('|') ? '|' : /\S\s+\S/.test(text) ? /\s+/ : '-'
  const frames = between === '-' || /\d\s?[-/,+]\s?\d/.test(text) ? text.trim().split(between) : []
  if (frames.length !== framesPerLine) return null
  const cells = frames.map((frame) => frame.trim())
  const result = readFrames(format, cells, { stated })
  return !isFault(result) && result.game?.score.complete ? result : null
}

/** One game in counts or marks. Rarer spellings are tried only when the plain ones fail. */
export function readBalls(format: Format, text: string, stated: number | null = null): Result | Fault {
  const negative = negativeCount(text)
  if (negative) return { code: 'invalid-ball', message: `A ball cannot take ${negative} pins.` }
  const game = readGame(format, text)
  if (!isRejection(game)) return checked(game, stated)
  return (
    withTotal(format, text, stated) ?? asFrames(format, text, stated) ?? asList(format, text, stated) ?? game
  )
}
