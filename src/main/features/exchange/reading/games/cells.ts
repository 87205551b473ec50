import {
  decodeLine,
  framesPerLine,
  lastFrame,
  objectionToLine,
  scoreLine,
  type Format,
  type Game,
} from '../../../../scoring'
import { readBallRun, readBoxes, tenthFrom } from './boxes'
import type { Column } from '../tables/column'
import type { DateOrder } from '../dates'
import { readFrames, type Notation } from './frames'
import type { Meaning } from '../tables/meanings'
import { readBalls } from './line'
import { isComplete, isFault, notAGame, type Fault, type Result } from '../outcome'
import { saysYes } from '../words'
import { absent, checked, isNothing, readTotal, totalOnly, wholeNumber } from './totals'

type Cells = readonly string[]

/** The columns with this meaning, in the order that their labels give, or else as they stand. */
function inOrder(columns: readonly Column[], ...wanted: Meaning[]): Column[] {
  const found = columns.filter(({ meaning }) => wanted.includes(meaning))
  const place = ({ frame = 0, ordinal = 0 }: Column): number => frame * 100 + ordinal
  const places = new Set(found.map(place))
  return places.size === found.length && !places.has(0)
    ? found.sort((one, other) => place(one) - place(other))
    : found
}

function decoded(format: Format, detail: string): Game | null {
  try {
    const line = decodeLine(detail.slice(1, -1))
    return line.length === 0 || objectionToLine(format, line)
      ? null
      : { line, score: scoreLine(format, line) }
  } catch {
    return null
  }
}

const ballValues = ({ score }: Game): string =>
  score.frames
    .flatMap(({ deliveries }) => deliveries.map(({ ball, value }) => `${ball.foul ? 'F' : ''}${value}`))
    .join()

/**
 * An export's detail knows more than its visible balls: splits, the pins left, missed frames.
 * It is believed unless someone has since edited those balls.
 */
function withDetail(
  format: Format,
  detail: string,
  stated: number | null,
  visible: Result | Fault | null,
): Result | Fault {
  const game = decoded(format, detail)
  if (!game) return visible ?? { code: 'invalid-ball', message: `The detail is not a ${format.name} game.` }
  const hasGaps = game.line.some(({ state }) => state)
  const agrees =
    !visible ||
    hasGaps ||
    (!isFault(visible) && (!visible.game || ballValues(visible.game) === ballValues(game)))
  return agrees ? checked(game, stated) : visible
}

/** A cell that is one game, as its total or its balls. */
function readEither(format: Format, cell: string, meaning: Meaning, stated: number | null): Result | Fault {
  if (meaning === 'marks')
    return /^\d{2,3}$/.test(cell) && Number(cell) >= 20 && stated === null
      ? totalOnly(format, cell)
      : readBalls(format, cell, stated)
  const total = totalOnly(format, cell)
  const game = isFault(total) && readBalls(format, cell)
  return game && !isFault(game) && isComplete(game) ? game : total
}

/** Makes the function that gives the games in a row of these columns. It gives none for a row with no score. */
export function tableReader(
  columns: readonly Column[],
  notation: Notation | null,
  dateOrder: DateOrder | null,
) {
  const [balls = [], frames = [], marks = [], totals = [], [detail] = []] = (
    ['ball', 'frame', 'marks', 'total', 'detail'] as const
  ).map((meaning) => inOrder(columns, meaning))
  // An eleventh and a twelfth frame are how some sheets hold the tenth's fill balls.
  const boxes = balls.every(({ frame }) => frame)
    ? Array.from({ length: framesPerLine + 2 }, (_, index) =>
        balls.filter(({ frame = 0 }) => Math.min(frame, framesPerLine + 2) === index + 1),
      )
    : null
  const flags = columns.filter(({ meaning, ordinal }) => meaning === 'absent' && ordinal)
  const hasSeveralGames =
    balls.length + frames.length === 0 &&
    (Math.max(marks.length, totals.length) > 1 || columns.some(({ group }) => group))
  const games = marks.length === totals.length ? marks : inOrder(columns, 'marks', 'total')

  const cellAt = (cells: Cells, column: Column | undefined): string => (column && cells[column.index]) ?? ''
  const scoreAt = (cells: Cells, column: Column | undefined): string =>
    isNothing(cellAt(cells, column)) && !/^-{20}/.test(cellAt(cells, column)) ? '' : cellAt(cells, column)
  const ballsAt = (cells: Cells, among: readonly Column[]): string[] =>
    among.map(({ index }) => {
      const cell = cells[index] ?? ''
      return cell.length > 1 && /^n/i.test(cell) && isNothing(cell) ? '' : wholeNumber(cell)
    })

  function visibleBalls(
    format: Format,
    cells: Cells,
    whole: string,
    stated: number | null,
  ): Result | Fault | null {
    if (balls.some(({ index }) => cells[index])) {
      if (!boxes) return readBallRun(format, ballsAt(cells, balls), stated)
      const written = boxes.map((frame) => ballsAt(cells, frame))
      const tenth = tenthFrom(written.splice(lastFrame))
      return checked(readBoxes(format, [...written, tenth]), stated)
    }
    if (frames.some(({ index }) => cells[index])) {
      const written = ballsAt(cells, frames)
      const tenth = tenthFrom(written.splice(lastFrame).map((cell) => cell.split(' '))).join(' ')
      return readFrames(format, [...written, tenth], { stated, notation, dateOrder })
    }
    return whole ? readEither(format, whole, 'marks', stated) : null
  }

  function oneGame(format: Format, cells: Cells, whole: string, total: string): Result | Fault | null {
    const stated = total ? readTotal(format, total) : null
    if (stated !== null && typeof stated !== 'number') return readEither(format, total, 'total', null)
    const visible = visibleBalls(format, cells, whole, stated)
    if (cellAt(cells, detail).startsWith('{'))
      return withDetail(format, cellAt(cells, detail), stated, visible)
    return visible ?? (stated === null ? null : { game: null, total: stated })
  }

  function gameOfSeveral(format: Format, cells: Cells, column: Column, at: number): (Result | Fault)[] {
    const cell = scoreAt(cells, column)
    const flag = flags.find(({ ordinal }) => ordinal === column.ordinal)
    function read(): Result | Fault | null {
      if (cell && flag && saysYes(cellAt(cells, flag))) return absent(cell)
      if (games === marks) return oneGame(format, cells, cell, scoreAt(cells, totals[at]))
      if (cell === '0') return notAGame('0 is taken to mean that the game was not bowled.')
      return cell ? readEither(format, cell, column.meaning, null) : null
    }
    const result = read()
    if (!result || !isFault(result)) return result ? [result] : []
    return [{ ...result, message: `${column.label || `Column ${column.index + 1}`}: ${result.message}` }]
  }

  return (format: Format, cells: Cells): (Result | Fault)[] => {
    if (hasSeveralGames) return games.flatMap((column, at) => gameOfSeveral(format, cells, column, at))
    const total = totals.length === 1 ? scoreAt(cells, totals[0]) : ''
    const result = oneGame(format, cells, scoreAt(cells, marks[0]), total)
    return result ? [result] : []
  }
}
