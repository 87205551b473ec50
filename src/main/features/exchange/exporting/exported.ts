import { clockText } from '../../../../shared/time'
import {
  boxesIn,
  decodeLine,
  formats,
  framesPerLine,
  pinNumbers,
  printMarks,
  scoreLine,
  type Ball,
  type Format,
  type FormatId,
} from '../../../scoring'
import type { Cell, FileTable, TableColumn } from '../../../spreadsheets'

/** A line of the history, with all that leaves the desk about it. */
export interface ListedLine {
  readonly id: number
  readonly bowler: string
  readonly businessDay: string
  readonly minuteOfDay: number | null
  readonly lane: number | null
  readonly sheet: number | null
  readonly format: FormatId
  readonly balls: string
  readonly total: number
  readonly state: string
  readonly bumpers: number
  readonly handicap: number
  /** For a Baker game, its bowlers' names as JSON. */
  readonly baker: string | null
}

const bakerOf = ({ baker }: ListedLine): string[] | null => (baker ? (JSON.parse(baker) as string[]) : null)

const timeOf = ({ minuteOfDay }: ListedLine): string | null =>
  minuteOfDay === null ? null : clockText(minuteOfDay)

/** A line as `history --json` gives it. */
export function gameJson(line: ListedLine) {
  const { id, lane, sheet, bowler, businessDay: date, format, total } = line
  const score = scoreLine(formats[format], decodeLine(line.balls))
  const hasBalls = score.frames.some(({ deliveries }) => deliveries.length > 0)
  const marks = hasBalls ? printMarks(formats[format], score) : null
  const frames = hasBalls ? score.frames.map((frame) => frame.runningTotal) : []
  return {
    id,
    lane,
    sheet,
    bowler,
    date,
    time: timeOf(line),
    format,
    marks,
    frames,
    total,
    complete: line.state === 'complete',
    ...(line.baker && { baker: bakerOf(line) }),
  }
}

/** The same with every ball in full, for an export. */
export function detailedJson(line: ListedLine): object {
  const { baker = null, ...game } = gameJson(line)
  const detail = decodeLine(line.balls).map(({ balls, state }) => ({
    balls: balls.map((ball) => ({
      ...ball,
      standing: ball.standing === undefined ? undefined : pinNumbers(ball.standing),
    })),
    state,
  }))
  return {
    ...game,
    detail: game.marks === null ? null : detail,
    bumpers: line.bumpers === 1,
    handicap: line.handicap,
    baker,
  }
}

/** The columns that show a game's balls, and how to fill them. */
interface BallColumns {
  readonly columns: readonly TableColumn[]
  cells(line: ListedLine): Cell[]
}

const eachFrame = <Item>(item: (index: number) => Item): Item[] =>
  Array.from({ length: framesPerLine }, (_, index) => item(index))

/** Marks are safe only where a cell can be declared to be text. */
export const framesAsMarks: BallColumns = {
  columns: eachFrame((index) => ({ label: `Frame ${index + 1}`, width: 9 })),
  cells(line) {
    const marks = gameJson(line).marks?.split(' ') ?? []
    return eachFrame((index) => marks[index] ?? null)
  },
}

function countOf(ball: Ball | undefined): Cell {
  if (!ball?.foul) return ball?.pins ?? null
  return ball.pins === 0 ? 'F' : `[F${ball.pins}]`
}

/** A number for each ball, which no spreadsheet takes for a date. `widest` has the most boxes. */
export function ballsAsCounts(widest: Format): BallColumns {
  const boxes = eachFrame((frame) =>
    Array.from({ length: boxesIn(widest, frame) }, (_, ball) => ({ frame, ball })),
  ).flat()
  return {
    columns: boxes.map(({ frame, ball }) => ({ label: `Frame ${frame + 1} Ball ${ball + 1}` })),
    cells({ balls }) {
      const line = decodeLine(balls)
      return boxes.map(({ frame, ball }) => countOf(line[frame]?.balls[ball]))
    },
  }
}

export function gamesTable(lines: Iterable<ListedLine>, balls: BallColumns, hasBaker: boolean): FileTable {
  function* rows(): Generator<Cell[]> {
    for (const line of lines) {
      const { businessDay, bowler, lane, sheet, format, total, state } = line
      // The braces keep a short one such as `8,1` from being taken for a number.
      const detail = /\d/.test(line.balls) ? `{${line.balls}}` : null
      yield [
        { day: businessDay },
        timeOf(line),
        bowler,
        lane,
        sheet,
        format,
        total,
        state === 'complete' ? 'yes' : 'no',
        ...balls.cells(line),
        detail,
        line.bumpers ? 'yes' : 'no',
        line.handicap,
        ...(hasBaker ? [bakerOf(line)?.join('; ') ?? null] : []),
      ]
    }
  }
  const columns = [
    { label: 'Date', width: 12 },
    { label: 'Time', width: 7 },
    { label: 'Bowler', width: 24 },
    ...['Lane', 'Sheet', 'Format', 'Total', 'Complete'].map((label) => ({ label })),
    ...balls.columns,
    { label: 'Detail', width: 48 },
    { label: 'Bumpers' },
    { label: 'Handicap' },
    ...(hasBaker ? [{ label: 'Baker order', width: 48 }] : []),
  ]
  return { title: 'Games', columns, rows: rows() }
}
