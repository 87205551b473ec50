import { bowl, framesPerLine, lastFrame, type Format } from '../../../../scoring'
import { headOf, labelledSheet, type Row, type Sheet } from '../../../../spreadsheets/reading'
import { ballsIn, tenthFrom } from '../games/boxes'
import { isNothing, wholeNumber } from '../games/totals'
import { isFault, quoted } from '../outcome'
import { couldBeName } from '../words'
import type { Column } from './column'
import { fillLabel, type Header } from './header-row'
import { ordinalIn } from './labels'

// Sheets that do not have a game a row under labels are made into ones that do. A game's row is its first.

interface Reshaped {
  readonly labels: readonly string[]
  readonly note: string
  rows(): Iterable<Row>
}

/** Where a table with a row for each frame, or for each ball, keeps things. */
interface Places {
  readonly frame: number
  /** Programs may call the first frame 0. */
  readonly start: number
  readonly balls: readonly number[]
  /** Those that are copied to the game's row. */
  readonly about: readonly number[]
  /** Those that tell one game from another that is being bowled beside it. */
  readonly key: readonly number[]
}

interface OpenGame {
  readonly first: Row
  readonly frames: string[][]
}

/** More games than this are not bowled side by side, so the oldest has ended. */
const mostOpenGames = 1000

const aboutAGame = ['bowler', 'firstName', 'lastName', 'date', 'lane', 'format', 'absent']
const countLabel = /^(pins?|pinfall|count|knocked|marks?|result)([ _]*(down|hit|knocked|knocked[ _]*down))?$/i
const keyLabel = /^(game|match|session|series|player|bowler)[ _]*(id|no\.?|num|number|#)?$/i

function* gameRows(rows: Iterable<Row>, header: Header, places: Places): Generator<Row> {
  const open = new Map<string, OpenGame>()
  let key = ''
  const at = ({ cells }: Row, indexes: readonly number[]): string[] =>
    indexes.map((index) => cells[index] ?? '')

  function close(key: string, { first, frames }: OpenGame): Row {
    open.delete(key)
    const cells = Array.from({ length: framesPerLine }, (_, index) =>
      (index < lastFrame ? (frames[index] ?? []) : tenthFrom(frames.slice(lastFrame))).join(' '),
    )
    return { number: first.number, cells: [...at(first, places.about), ...cells] }
  }

  for (const row of rows) {
    const isHeader = row.cells[places.frame] === header.labels[places.frame]
    if (isHeader || row.number <= (header.rows.at(-1)?.number ?? 0)) continue
    const written = wholeNumber(row.cells[places.frame] ?? '')
    const frame = fillLabel.test(written) ? framesPerLine + 1 : Number(written || NaN) + 1 - places.start
    if (row.flaw || !Number.isInteger(frame) || frame < 1 || frame > framesPerLine + 2) {
      yield { ...row, flaw: row.flaw ?? `${quoted(written)} is not the number of a frame.` }
      continue
    }
    // A name may be written on a game's first row alone.
    if (at(row, places.key).some(Boolean)) key = at(row, places.key).join('\t')
    const earlier = open.get(key)
    // The count of balls bounds a game's memory. One with more than three in a frame is rejected anyway.
    if (earlier && (frame < earlier.frames.length || (earlier.frames[frame - 1]?.length ?? 0) > 3))
      yield close(key, earlier)
    const game = open.get(key) ?? { first: row, frames: [] }
    open.set(key, game)
    const balls = at(row, places.balls).filter((cell) => cell === '-' || !isNothing(cell))
    game.frames[frame - 1] = [...(game.frames[frame - 1] ?? []), ...balls.map(wholeNumber)]
    if (open.size <= mostOpenGames) continue
    const [oldest] = open
    if (oldest) yield close(...oldest)
  }
  for (const [key, game] of open) yield close(key, game)
}

/** A row for each frame, or for each ball. */
function fromFrames(sheet: Sheet, header: Header, columns: readonly Column[]): Reshaped | null {
  const frame = header.suggestions.findIndex((each) => each?.meaning === 'frameNumber')
  if (frame < 0 || columns.some((column) => column.frame)) return null
  const where = (test: (column: Column) => boolean): number[] =>
    columns.filter(test).map(({ index }) => index)
  const numbered = where(
    ({ meaning, label }) => meaning === 'ball' || (meaning === 'ignore' && !!ordinalIn(label)),
  )
  const balls = numbered.length > 0 ? numbered : where(({ label }) => countLabel.test(label)).slice(0, 1)
  if (balls.length === 0) return null
  const about = where(({ meaning }) => aboutAGame.includes(meaning))
  const key = where(({ meaning, label }) => /^bowler|Name$/.test(meaning) || keyLabel.test(label))
  const labels = [
    ...about.map((index) => header.labels[index] ?? ''),
    ...Array.from({ length: framesPerLine }, (_, index) => `Frame ${index + 1}`),
  ]
  const start =
    headOf(sheet.rows()).find(({ cells }) => /^[01]$/.test(cells[frame] ?? ''))?.cells[frame] === '0' ? 0 : 1
  return {
    labels,
    rows: () => gameRows(sheet.rows(), header, { frame, start, balls, about, key }),
    note: `Rows were put together into games by the column ${quoted(header.labels[frame] ?? '')}.`,
  }
}

/** The names and balls in a row such as `Al 10`, or `Al 10, Bo 7, Bo 3`. */
const turnsIn = ({ cells }: Row): string[][] =>
  cells
    .join(' ')
    .split(/(?<=[\s,;:](?:\d+|[XF/-]))[\s,;]+(?=\p{L}{2})/u)
    .map((turn) => /^(.*?)[\s,;:]+([^\s,;:]+)\s*$/.exec(turn)?.slice(1) ?? [turn, ''])

/** A name and one ball at a time, while the bowlers take turns. */
function fromTurns(sheet: Sheet, format: Format, head: readonly Row[]): Reshaped | null {
  const turns = head.flatMap(turnsIn)
  const named = turns.filter(
    ([name = '', ball = '']) =>
      /^(1[0-5]|[\dXF/-])$/i.test(ball) && couldBeName(name) && !/\bX\b/i.test(name),
  )
  const bowlers = new Set(named.map(([name]) => name))
  // A cell this long may have been cut short.
  const isCut = head.some(({ cells }) => cells.some((cell) => cell.length > 500))
  if (isCut || named.length < Math.max(10, turns.length * 0.8, bowlers.size * 4)) return null
  function* rows(): Generator<Row> {
    const open = new Map<string, { number: number; balls: string[] }>()
    for (const row of sheet.rows())
      for (const [name = '', ball = ''] of turnsIn(row)) {
        const { number, balls } = open.get(name) ?? { number: row.number, balls: [] }
        open.set(name, { number, balls })
        // After a slip nothing shows where a bowler's next game begins, so the rest are not tried.
        if (balls.length > 3 * framesPerLine || balls.push(ball) < framesPerLine) continue
        const entries = ballsIn(format, balls)
        const game = isFault(entries) ? entries : bowl(format, entries)
        if (isFault(game) || !game.score.complete) continue
        open.delete(name)
        yield { number, cells: [name, balls.join(' '), `${game.score.total}`] }
      }
    for (const [name, { number }] of open)
      yield {
        number,
        cells: [],
        flaw: `From here on, the balls of ${quoted(name)} do not make a whole game.`,
      }
  }
  return {
    labels: ['Name', 'Rolls', 'Score'],
    rows,
    note: 'Each bowler’s balls were put together into games.',
  }
}

/** Lines such as `154 Maria Ruiz`, with or without a member's number in between. */
function fromScoreFirst(sheet: Sheet, head: readonly Row[]): Reshaped | null {
  const partsOf = ({ cells }: Row): string[] =>
    /^(\d{2,3})(?: +\d{4,})? +(\p{L}\D+)$/u.exec(cells.join('\t'))?.slice(1) ?? []
  const scores = head.map(partsOf).flatMap(([score, name = '']) => (couldBeName(name) ? Number(score) : []))
  if (scores.length < head.length * 0.6 || !scores.some((score) => score >= 100)) return null
  function* rows(): Generator<Row> {
    for (const row of sheet.rows()) {
      const cells = partsOf(row)
      yield {
        number: row.number,
        cells,
        flaw: cells.length > 0 ? undefined : 'It is not a score and a name.',
      }
    }
  }
  return { labels: ['Score', 'Name'], rows, note: 'Each line was read as a score and then a name.' }
}

export function reshaped(
  sheet: Sheet,
  format: Format,
  header: Header | null,
  columns: readonly Column[],
): { sheet: Sheet; note: string } | null {
  const head = (header?.known ?? 0) < 2 && !sheet.labels ? headOf(sheet.rows()) : []
  const found =
    (header && fromFrames(sheet, header, columns)) ??
    fromTurns(sheet, format, head) ??
    fromScoreFirst(sheet, head)
  return (
    found && {
      sheet: { ...sheet, ...labelledSheet(found.labels, found.rows), name: sheet.name },
      note: found.note,
    }
  )
}
