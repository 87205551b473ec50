import { bowl, isRejection, type Game, type Rejection } from './bowl'
import type { Entry } from './entry'
import { framesPerLine, type Format } from './formats'
import type { Delivery } from './frame'
import type { LineScore } from './line'
import { pinSet, type PinSet } from './pins'
import { emptyFramesOf, gameOf, stepAfter, type Step } from './steps'

/** Five-pin's letters for a first ball, by the pins that it leaves. Pins are numbered from the left. */
const letterLeaves: readonly (readonly [letter: string, left: PinSet])[] = [
  ['H', pinSet([1, 2, 4, 5])],
  ['S', pinSet([1, 4, 5])],
  ['S', pinSet([1, 2, 5])],
  ['C', pinSet([4, 5])],
  ['C', pinSet([1, 2])],
  ['A', pinSet([1, 5])],
  ['L', pinSet([1])],
  ['R', pinSet([5])],
]

/** The five-pin letter that names this first ball, if one does. */
export function letterFor(format: Format, { ball, rack }: Delivery): string | null {
  if (format.sheet !== 'fivepin' || rack.attempt > 0) return null
  return letterLeaves.find(([, left]) => left === ball.standing)?.[0] ?? null
}

/** A line as text: `81 6/ X (8)1 F/`. A missed frame is `.`, and a ball still owed is `?`. */
export function printMarks(format: Format, { frames }: LineScore): string {
  let printed = ''
  let left = frames.length
  for (const { deliveries, next, settled } of frames) {
    let marks = ''
    for (const delivery of deliveries) marks += printBall(format, delivery)
    left--
    const isOwing = next && (marks === '' || left > 0)
    printed += marks === '' && settled ? '.' : isOwing ? `${marks}?` : marks
    if (left > 0) printed += ' '
  }
  return printed
}

function printBall(format: Format, delivery: Delivery): string {
  const { ball, clearance } = delivery
  if (ball.foul) return ball.pins === 0 ? 'F' : `[F${ball.pins}]`
  if (clearance === 'spare') return '/'
  if (clearance === 'strike' || (clearance && ball.pins > 9)) return 'X'
  if (ball.split) return `(${ball.pins})`
  return (
    letterFor(format, delivery) ?? (ball.pins > 9 ? `[${ball.pins}]` : ball.pins === 0 ? '-' : `${ball.pins}`)
  )
}

/** One object for each count, since `bowl` recognises an entry that it has met by its identity. */
const counts = Array.from({ length: 16 }, (_, pins): Entry => ({ pins }))

/** A split's count as paper has it, in each of Unicode's circles. */
const circledCounts = ['①②③④⑤⑥⑦⑧⑨', '➀➁➂➃➄➅➆➇➈', '❶❷❸❹❺❻❼❽❾', '➊➋➌➍➎➏➐➑➒'].flatMap((circles) =>
  Array.from(circles, (mark, at): [string, Entry] => [mark, { pins: at + 1, split: true }]),
)

const plainMarks = new Map<string, Entry>([
  ...counts.slice(0, 10).map((count, pins): [string, Entry] => [`${pins}`, count]),
  ...Array.from('-–—G', (mark): [string, Entry] => [mark, { pins: 0 }]),
  ...Array.from('X×*', (mark): [string, Entry] => [mark, { pins: 'X' }]),
  ...circledCounts,
  ['/', { pins: '/' }],
  ['F', { pins: 0, foul: true }],
])

/** The entry that one upper-case character stands for in this format, if any. */
function entryForMark(format: Format, mark: string): Entry | undefined {
  const plain = plainMarks.get(mark)
  if (plain || format.sheet !== 'fivepin') return plain
  const standing = letterLeaves.find(([letter]) => letter === mark)?.[1]
  return standing === undefined ? undefined : { standing }
}

/** Five-pin sheets also spell out a head pin, a head-pin split and a chop-off. */
const spelledLetters = /H[PS]|CO/gi
const asLetter = (spelled: string): string => (/HS/i.test(spelled) ? 'S' : spelled.charAt(0))

const longMark = /S(\d)|\((\d)\)|\[(F?)(\d\d?)\]/iy

/** The balls in marks that are run together, such as `(8)/X`, added to `entries`. */
export function parseMarks(format: Format, text: string, entries: Entry[] = []): Entry[] | Rejection {
  const marks = format.sheet === 'fivepin' ? text.replace(spelledLetters, asLetter) : text
  for (let at = 0; at < marks.length;) {
    const mark = marks.charAt(at)
    const single = plainMarks.get(mark) ?? entryForMark(format, mark.toUpperCase())
    if (single) {
      entries.push(single)
      at++
      continue
    }
    longMark.lastIndex = at
    const [long, lettered, circled, foul, count] = longMark.exec(marks) ?? []
    if (!long) return { code: 'invalid-ball', message: `“${marks.slice(0, 20)}” is not a count or a mark.` }
    entries.push(
      count ? { pins: +count, foul: Boolean(foul) } : { pins: Number(lettered ?? circled), split: true },
    )
    at += long.length
  }
  return entries
}

/** The words of a game's text, which spaces, commas, semicolons or bars may separate. */
export function splitWords(text: string): string[] {
  return text.match(/[^\s,;|]+/g) ?? []
}

const isNumber = (word: string): boolean => /^\d+$/.test(word)

/** The balls in words that are one ball each: a whole count, or a mark. */
export function parseCounts(format: Format, words: readonly string[]): Entry[] | Rejection {
  const entries: Entry[] = []
  for (const word of words) {
    if (/^-\d/.test(word))
      return { code: 'invalid-ball', message: `A ball cannot take ${word.slice(0, 20)} pins.` }
    const balls = isNumber(word) ? [counts[Number(word)] ?? { pins: Number(word) }] : parseMarks(format, word)
    if (isRejection(balls)) return balls
    entries.push(...balls)
  }
  return entries
}

/** Reads one game, finished or not, written as counts (`8 1 6 4 10`) or as marks (`81 6/ X`). */
export function readGame(format: Format, text: string): Game | Rejection {
  const usual = readUsualMarks(format, text)
  if (usual) return usual
  const words = splitWords(text)
  if (!areCounts(format, words)) return readMarks(format, words)
  const entries = parseCounts(format, words)
  const game = isRejection(entries) ? entries : bowl(format, entries)
  return isRejection(game) && areDigitFrames(format, words) ? readMarks(format, words) : game
}

const space = 32

/**
 * A short cut for nearly every game of a long file: ten frames of one-character marks, a space between
 * them, and a spare or a miss to show that they are not counts. Null for anything else.
 */
function readUsualMarks(format: Format, text: string): Game | null {
  if (!text.includes('/') && !text.includes('-')) return null
  const empty = emptyFramesOf(format)
  const steps: Step[] = []
  let step = empty[0]
  for (let at = 0; step && at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code !== space) step = step.afterMark[code] ?? learnMark(format, step, code)
    else step = step.next ? undefined : empty[steps.push(step)]
  }
  return step && !step.next && steps.push(step) === framesPerLine ? gameOf(format, steps) : null
}

function learnMark(format: Format, before: Step, code: number): Step | undefined {
  const entry = code < 128 && plainMarks.get(String.fromCharCode(code))
  const step = entry && stepAfter(format, before, entry)
  return typeof step === 'object' ? (before.afterMark[code] = step) : undefined
}

/** Numbers alone are counts, and so are numbers that could each be a ball among lone marks. */
function areCounts(format: Format, words: readonly string[]): boolean {
  const couldBeBall = (word: string): boolean =>
    word.length === 1 || (/^1\d$/.test(word) && Number(word) <= format.rackValue)
  return words.every(couldBeBall) || words.every((word) => /^(\d+|F)$/i.test(word))
}

/** Ten open frames such as `81 72 63 …`, which hold no mark to tell them from counts. */
function areDigitFrames(format: Format, words: readonly string[]): boolean {
  const width = format.ballsPerFrame
  if (words.length === 1) return words[0]?.length === width * framesPerLine
  return words.length === framesPerLine && words.every((word) => word.length === width)
}

function readMarks(format: Format, words: readonly string[]): Game | Rejection {
  const entries: Entry[] = []
  const wordEnds: number[] = []
  for (const word of words) {
    const parsed = parseMarks(format, word, entries)
    if (!Array.isArray(parsed)) return parsed
    wordEnds.push(entries.length)
  }
  const game = bowl(format, entries)
  return isRejection(game) ? game : (straddledFrame(game, wordEnds) ?? game)
}

/** Catches a dropped mark: in `1 23 45`, the word `23` would end one frame and begin the next. */
function straddledFrame({ line }: Game, wordEnds: readonly number[]): Rejection | null {
  let start = 0
  let word = 0
  let frameNumber = 0
  for (const { balls } of line) {
    frameNumber++
    const end = start + balls.length
    let splitInside = false
    for (; (wordEnds[word] ?? end) < end; word++) splitInside ||= (wordEnds[word] ?? 0) > start
    if (splitInside && wordEnds[word] !== end) {
      return { code: 'invalid-ball', message: `Frame ${frameNumber}: a ball is missing.` }
    }
    start = end
  }
  return null
}
