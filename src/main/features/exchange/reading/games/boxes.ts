import {
  ballFor,
  bowl,
  boxesIn,
  deliver,
  emptyFrame,
  framesPerLine,
  isRejection,
  lastFrame,
  parseCounts,
  type Entry,
  type Format,
  type Game,
} from '../../../../scoring'
import { isFault, quoted, type Fault, type Result } from '../outcome'
import { checked, wholeNumber } from './totals'

export const invalid = (index: number, why: string): Fault => ({
  code: 'invalid-ball',
  message: `Frame ${index + 1}: ${why}`,
})

const isZero = (entry: Entry): boolean => 'pins' in entry && entry.pins === 0 && !entry.foul

/** How many of the entries the frame takes, and whether they fill it. Null if they cannot be bowled. */
export function fit(
  format: Format,
  index: number,
  entries: readonly Entry[],
): { taken: number; whole: boolean } | null {
  let frame = emptyFrame(format, index)
  let taken = 0
  for (const entry of entries) {
    if (!frame.next) break
    const ball = ballFor(format, frame.next, entry)
    if (typeof ball === 'string') return null
    frame = deliver(format, index, frame.deliveries, frame.next, ball)
    taken++
  }
  return { taken, whole: !frame.next }
}

/** Bowls entries that are already parted into frames, so that a slip cannot shift the later ones. */
export function bowlFrames(format: Format, frames: readonly (readonly Entry[])[]): Game | Fault {
  const asWritten = bowl(format, ([] as Entry[]).concat(...frames))
  const linesUp =
    !isRejection(asWritten) &&
    frames.every((frame, index) => frame.length === (asWritten.line[index]?.balls.length ?? 0))
  if (linesUp) return asWritten
  const begun = frames.findLastIndex((frame) => frame.length > 0) + 1
  const entries: Entry[] = []
  for (const [index, written] of frames.slice(0, begun).entries()) {
    const frame: readonly Entry[] =
      written.length === 0 && format.givenFrames.includes(index) ? [{ pins: 'X' }] : written
    const fitted = fit(format, index, frame)
    entries.push(...frame.slice(0, fitted?.taken))
    if (!fitted) break
    // Some programs put a 0 in each box that was not needed.
    if (frame.length > boxesIn(format, index) || !frame.slice(fitted.taken).every(isZero)) {
      if (index < lastFrame) return invalid(index, 'there is a ball too many.')
      return { code: 'game-over', message: 'There is a ball after the last one of the tenth frame.' }
    }
    if (!fitted.whole && index < begun - 1)
      return invalid(index, frame.length ? 'a ball is missing.' : 'it is empty.')
  }
  return bowl(format, entries)
}

/** The balls in words that are one ball each. Empty words are boxes left blank. */
export function ballsIn(format: Format, words: readonly string[]): Entry[] | Fault {
  const entries: Entry[] = []
  for (const written of words) {
    if (written === '') continue
    const word = written.length === 1 ? written : wholeNumber(written).replace(/^(\d)s$/i, 'S$1')
    const balls = parseCounts(format, [word])
    if (isRejection(balls)) return balls
    if (balls.length > 1) return { code: 'invalid-ball', message: `${quoted(word)} is not one ball.` }
    entries.push(...balls)
  }
  return entries
}

/** A game from cells that are one ball each, grouped by frame. */
export function readBoxes(format: Format, frames: readonly (readonly string[])[]): Game | Fault {
  const entries: Entry[][] = []
  for (const [index, boxes] of frames.entries()) {
    const balls = ballsIn(format, boxes)
    if (isFault(balls)) return invalid(index, balls.message)
    entries.push(balls)
  }
  return bowlFrames(format, entries)
}

/** Taking the cells two to a frame, those that follow a strike in the first nine. */
export const afterStrikes = (cells: readonly string[]): string[] =>
  cells.slice(0, 2 * lastFrame).filter((_, at) => at % 2 === 1 && cells[at - 1] === '10')

/** A game from numbered ball columns, which either keep two to a frame or are packed to the left. */
export function readBallRun(format: Format, cells: readonly string[], stated: number | null): Result | Fault {
  const width = format.ballsPerFrame
  const boxed = (): Game | Fault =>
    readBoxes(
      format,
      Array.from({ length: framesPerLine }, (_, index) =>
        cells.slice(index * width, index < lastFrame ? (index + 1) * width : undefined),
      ),
    )
  const packed = (end: number): Game | Fault => {
    const balls = ballsIn(format, cells.slice(0, end))
    return isFault(balls) ? balls : bowl(format, balls)
  }
  const end = cells.findLastIndex(Boolean) + 1
  if (cells.slice(0, end).includes('')) return checked(boxed(), stated)
  const first = checked(packed(end), stated)
  if (!isFault(first) || (first.code !== 'game-over' && first.code !== 'invalid-ball')) return first
  // Unused boxes may hold zeros: after each strike, or all at the end.
  const readings = [boxed()]
  for (let shorter = end - 1; cells[shorter] === '0'; shorter--) readings.push(packed(shorter))
  const whole = readings
    .filter((game) => !isFault(game) && game.score.complete)
    .map((game) => checked(game, stated))
  return whole.find((result) => !isFault(result)) ?? whole[0] ?? first
}

/**
 * The tenth's balls, from sheets that give each of its racks a frame of its own. Those that keep two
 * boxes to a frame put a 0 after a strike, and in the racks that were never set.
 */
export function tenthFrom(racks: readonly (readonly string[])[]): string[] {
  const filled = racks.map((rack) => rack.filter(Boolean)).filter((rack) => rack.length > 0)
  if (filled.length < 2) return filled.flat()
  const balls = filled.flatMap((rack) => (/^(10|X) [0-]$/i.test(rack.join(' ')) ? rack.slice(0, 1) : rack))
  while (balls.length > 3 && /^(0+|-+|0[-/,]0)$/.test(balls.at(-1) ?? '')) balls.pop()
  return balls
}
