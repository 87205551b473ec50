import { splitWords, type Format } from '../../../scoring'
import { headOf, type Row, type Sheet } from '../../../spreadsheets/reading'
import { afterStrikes } from './games/boxes'
import { isBalls, partLine } from './games/line'
import { scoreColumns, type Column } from './tables/column'
import type { Header } from './tables/header-row'
import type { Meaning } from './tables/meanings'

export type Layout = 'table' | 'lines' | 'skip'

/** Whether some of the lines are mostly balls. One or two lines get the benefit of the doubt. */
export function couldBeGames(format: Format, lines: readonly Row[]): boolean {
  const isMostlyBalls = ({ cells: [text = ''] }: Row): boolean => {
    const { name, balls } = partLine(format, text)
    const words = splitWords(balls)
    return (
      words.filter((word) => isBalls(format, word) || /^\d+[-/]\d/.test(word)).length >
      Math.max(words.length / 2, splitWords(name).length - 3)
    )
  }
  return lines.length < 3 || lines.filter(isMostlyBalls).length >= lines.length / 10
}

/** Programs that keep two boxes to a frame write a 0 after each strike, which in a run of balls is a miss. */
function hasZerosAfterStrikes(columns: readonly Column[], rows: readonly Row[]): boolean {
  const boxes = columns.filter(({ meaning }) => meaning === 'ball').map(({ index }) => index)
  const after = rows.flatMap(({ cells }) => afterStrikes(boxes.map((index) => cells[index] ?? '')))
  return after.length > 2 && after.every((cell) => cell === '0')
}

/** Whether a sheet is read by its columns, or a line at a time. */
export function layoutOf(
  format: Format,
  sheet: Sheet,
  header: Header | null,
  columns: readonly Column[],
  rows: readonly Row[],
): Layout {
  const has = (wanted: Meaning): boolean => columns.some(({ meaning }) => meaning === wanted)
  if (!header) {
    const widths = new Set(rows.filter(({ cells }) => cells.length > 1).map(({ cells }) => cells.length))
    const isRegular = widths.size <= 1 + rows.length / 10 || !sheet.isDelimited
    // `Maria,81` alone could be a frame, but not in a column that also has a 188.
    const areTotals =
      has('bowler') &&
      !has('ball') &&
      !has('frame') &&
      !has('marks') &&
      columns.some(
        ({ meaning, index }) => meaning === 'total' && rows.some(({ cells }) => Number(cells[index]) >= 100),
      )
    const isNarrow = columns.length < 10
    const isTable = has('date') || (areTotals && isNarrow) || hasZerosAfterStrikes(columns, rows)
    return isRegular && scoreColumns(columns).length > 0 && isTable ? 'table' : 'lines'
  }
  if (sheet.labels) return 'table'
  // One label above games is a title as much as a header, and spaces part a game's balls as well as columns.
  const labelCount = header.labels.filter(Boolean).length
  const isRagged =
    rows.filter(({ cells }) => cells.filter(Boolean).length > header.labels.length + 4).length >
    rows.length / 2
  if (labelCount === 1)
    return has('total') && rows.filter(({ cells }) => /^\d+$/.test(cells.join(''))).length > rows.length / 2
      ? 'table'
      : 'lines'
  const onlyNamesAndBalls = header.suggestions.every(
    (each, at) => !header.labels[at] || ['bowler', 'date', 'marks', 'total'].includes(each?.meaning ?? ''),
  )
  return isRagged && onlyNamesAndBalls && couldBeGames(format, headOf(sheet.lines())) ? 'lines' : 'table'
}
