import { framesPerLine, lastFrame } from '../../../../scoring'
import { tenthFrom } from '../games/boxes'
import type { Column } from './column'
import type { Header } from './header-row'
import { quoted } from '../outcome'
import { labelledSheet, type Row, type Sheet } from '../../../../spreadsheets/reading'
import { isNothing, wholeNumber } from '../games/totals'

/** Where a table with a row for each frame, or for each ball, keeps things. */
interface Places {
  readonly frame: number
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
    if (row.flaw || !/^0?[1-9]$|^1[0-2]$/.test(written)) {
      yield { ...row, flaw: row.flaw ?? `${quoted(written)} is not the number of a frame.` }
      continue
    }
    const frame = Number(written)
    const key = at(row, places.key).join('\t')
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

/** A table with a row for each frame or each ball, as a game a row. A game's row is its first. */
export function frameRows(
  sheet: Sheet,
  header: Header,
  columns: readonly Column[],
): { sheet: Sheet; note: string } | null {
  const frame = header.suggestions.findIndex((each) => each?.meaning === 'frameNumber')
  if (frame < 0 || columns.some((column) => column.frame)) return null
  const where = (test: (column: Column) => boolean): number[] =>
    columns.filter(test).map(({ index }) => index)
  const numbered = where(({ meaning }) => meaning === 'ball')
  const balls = numbered.length > 0 ? numbered : where(({ label }) => countLabel.test(label)).slice(0, 1)
  if (balls.length === 0) return null
  const about = where(({ meaning }) => aboutAGame.includes(meaning))
  const key = where(({ meaning, label }) => /^bowler|Name$/.test(meaning) || keyLabel.test(label))
  const labels = [
    ...about.map((index) => header.labels[index] ?? ''),
    ...Array.from({ length: framesPerLine }, (_, index) => `Frame ${index + 1}`),
  ]
  return {
    sheet: {
      ...labelledSheet(labels, () => gameRows(sheet.rows(), header, { frame, balls, about, key })),
      name: sheet.name,
    },
    note: `Rows were put together into games by the column ${quoted(header.labels[frame] ?? '')}.`,
  }
}
