import { couldBeDate, isDate } from '../dates'
import { summaryWording } from '../words'
import { suggestionFor, type Suggestion } from './labels'
import { hasRole } from './meanings'
import { maxColumns, type Row } from '../../../../spreadsheets/reading'

export interface Header {
  /** The rows that it takes up: one, or two where groups stand above the columns. */
  readonly rows: readonly Row[]
  readonly labels: readonly string[]
  readonly suggestions: readonly (Suggestion | null)[]
  /** How many of the labels mean something. */
  readonly known: number
}

/** How far down a header is looked for. */
export const maxRowsAbove = 40

const isBallsOrNumber = (cell: string): boolean => /^[\dXF\s,.;|/()-]+$/i.test(cell) && /[\dX]/i.test(cell)

/** Labels that are bare numbers counting up from 1 are games, frames or balls, by how many there are. */
function suggestNumbers(labels: readonly string[], suggestions: (Suggestion | null)[]): void {
  const columns: number[] = []
  for (const [column, label] of labels.entries())
    if (label.replace(/^-(\d)-$/, '$1') === `${columns.length + 1}`) columns.push(column)
  if (columns.length < 2) return
  for (const [index, column] of columns.entries()) {
    suggestions[column] =
      columns.length >= 10 && columns.length <= 12
        ? { meaning: 'frame', rank: 0, frame: index + 1 }
        : { meaning: columns.length < 10 ? 'total' : 'ball', rank: 0, ordinal: index + 1 }
  }
}

/** A frame's label that spans its balls leaves the labels after it blank, or repeats itself. */
function spreadFrames(labels: readonly string[], suggestions: (Suggestion | null)[]): void {
  const spans = suggestions.flatMap((suggestion, column) => {
    if (suggestion?.meaning !== 'frame' || labels[column - 1] === labels[column]) return []
    let width = 1
    while (width < 3 && [labels[column], '', undefined].includes(labels[column + width])) width++
    return [{ column, width, frame: suggestion.frame }]
  })
  if (spans.filter(({ width }) => width > 1).length < 5) return
  for (const { column, width, frame } of spans) {
    for (let box = 0; box < width; box++)
      suggestions[column + box] = { meaning: 'ball', rank: 0, frame, ordinal: box + 1 }
  }
}

export const fillLabel = /^(fill|bonus|extra)[ _]?(ball|roll|throw|shot)?[ _]?[12]?$/i

/** Programs count frames from 0, and people give the tenth's later balls columns of their own. */
function alignFrames(labels: readonly string[], suggestions: (Suggestion | null)[]): void {
  const shift = suggestions.some((each) => each?.frame === 0) ? 1 : 0
  const hasFrames = suggestions.filter((each) => each?.meaning === 'frame').length >= 9
  for (const [column, suggestion] of suggestions.entries()) {
    const before = suggestions[column - 1]
    if (before?.frame && before.frame >= 10 && before.ordinal !== 3 && fillLabel.test(labels[column] ?? '')) {
      suggestions[column] = { ...before, frame: before.frame + 1 }
    } else if (suggestion?.frame !== undefined) {
      const frame = suggestion.frame + shift
      const isOnlyTenth = suggestions.every(
        (each) => each?.meaning !== 'ball' || each.frame === suggestion.frame,
      )
      const meaning = hasFrames && frame === 10 && isOnlyTenth ? 'frame' : suggestion.meaning
      suggestions[column] = { ...suggestion, meaning, frame }
    }
  }
}

export function headerFrom(rows: readonly Row[], labels: readonly string[]): Header {
  // `7-2` labels a ball only among many like it.
  const isBare = (label: string): boolean => /^\d+\W+\d$/.test(label)
  const hasBareBalls = labels.filter(isBare).length >= 18
  const suggestions = labels
    .slice(0, maxColumns)
    .map((label) => (isBare(label) && !hasBareBalls ? null : suggestionFor(label)))
  suggestNumbers(labels, suggestions)
  spreadFrames(labels, suggestions)
  alignFrames(labels, suggestions)
  return { rows, labels, suggestions, known: suggestions.filter(Boolean).length }
}

/** `Frame 1` above `1` and `2` is `Frame 1 1` and `Frame 1 2`. A group that adds nothing is left out. */
function stacked(above: Row, below: Row): string[] {
  let group = ''
  return Array.from(
    { length: Math.min(maxColumns, Math.max(above.cells.length, below.cells.length)) },
    (_, column) => {
      const [own = '', label = ''] = [above.cells[column], below.cells[column]]
      group = own || group
      if (label === '') return own
      // Under a date or a name, bare numbers count games.
      if (/^\d$/.test(label) && /\D/.test(group) && !suggestionFor(group)) return `Game ${label}`
      const together = `${/^\d+$/.test(group) ? 'Frame ' : ''}${group} ${label}`
      const suggestion = suggestionFor(together)
      // The last frame's group runs on over the columns after it, which have labels of their own.
      const isPastGroup =
        suggestion?.meaning === 'ignore' && below.cells.filter((each) => each === label).length === 1
      return suggestion && !suggestion.isDoubtful && !isPastGroup ? together : label
    },
  )
}

/** Whether it has a label that is not in doubt, and no cell that can only be data. */
function isCredible({ labels, suggestions, known }: Header): boolean {
  // A night's date may stand in the corner, over its names, and so may a program's count of rows.
  const isCorner = (column: number): boolean =>
    column === 0 && known >= 2 && (labels[0] === '0' || couldBeDate(labels[0] ?? ''))
  const holdsData = labels.some(
    (label, column) => !suggestions[column] && !isCorner(column) && (isBallsOrNumber(label) || isDate(label)),
  )
  const isSure = (column: number): boolean => /\p{L}/u.test(labels[column] ?? '') || known >= 10
  const sure = suggestions.filter(
    (suggestion, column) =>
      suggestion && suggestion.rank < 100 && suggestion.meaning !== 'absent' && isSure(column),
  )
  return !holdsData && sure.length > 0 && !(labels.length === 1 && labels[0]?.includes(':'))
}

const holdsBalls = ({ cells }: Row): boolean =>
  cells
    .join(' ')
    .split(/[\s,;|]+/)
    .filter(isBallsOrNumber).length >= 10

/** `Maria 154 171`, however it is parted. */
const holdsTotals = ({ cells }: Row): boolean =>
  /[ ,]([4-9]\d|[12]\d\d)[ ,]+([4-9]\d|[12]\d\d)\b/.test(cells.join(' ')) &&
  summaryWording(cells[0] ?? '') === null

/** Whether the row can be the lower half of a header: words, or numbers that count balls or columns. */
function isLabels({ cells }: Row): boolean {
  const numbers = cells.filter((cell) => isBallsOrNumber(cell) || isDate(cell))
  return numbers.every((cell, at) => cell === '1' || cell === `${Number(numbers[at - 1]) + 1}`)
}

const holdsScores = (header: Header | null): boolean =>
  header !== null && header.known >= 2 && header.suggestions.some((each) => hasRole(each?.meaning, 'score'))

/** A ball that knows its frame counts double, so that two rows beat a lower row of `Ball 1`, `Ball 2`. */
const worth = (header: Header | null): number =>
  header ? header.known + header.suggestions.filter((each) => each?.frame && each.ordinal).length : 0

const outline = ({ suggestions, labels }: Header): string =>
  suggestions
    .flatMap((each, column) =>
      each && each.meaning !== 'ignore'
        ? [[column, each.meaning, !each.ordinal, /^(total|games)$/i.test(labels[column] ?? '')]]
        : [],
    )
    .join()

/** Files that were joined, or printed in pages, have a header again further down. */
export function laterHeader(first: Header, row: Row): 'same' | 'different' | null {
  if (first.rows.length === 0) return null
  if (first.rows.some(({ cells }) => cells[0] === row.cells[0] && cells.join() === row.cells.join()))
    return 'same'
  if (row.cells.some((cell, at) => at > 0 && /^\d(?!st|nd|rd|th)|[/-]$|^X+$/i.test(cell))) return null
  if (first.known > 1 && first.labels.slice(1).join() === row.cells.slice(1).join()) return 'same'
  const header = headerFrom([row], row.cells)
  const labels = header.suggestions.filter((each) => each && each.meaning !== 'absent').length
  const filled = row.cells.filter(Boolean).length
  const opensLikeOne = /^(date|name|bowler|player)$/i.test(row.cells[0] ?? '') && filled > 2
  if (!opensLikeOne && (labels < 2 || labels < filled / 2)) return null
  return outline(header) === outline(first) ? 'same' : 'different'
}

/** A program's own count of the columns, 0 1 2 …, above their real labels. */
function numbersColumns({ cells }: Row, next: Row | undefined): boolean {
  const numbers = cells.filter(Boolean)
  const start = Number(numbers[0])
  if (!next || start > 1 || numbers.length < 2 || numbers.some((cell, at) => cell !== `${start + at}`))
    return false
  return cells.slice(cells.indexOf(`${start}`)).every(Boolean) && holdsScores(headerFrom([next], next.cells))
}

/** The opening row, or pair of rows, that best reads as the names of columns. */
export function findHeader(rows: readonly Row[]): Header | null {
  const head = rows.slice(0, maxRowsAbove).filter((row, at) => !numbersColumns(row, rows[at + 1]))
  let best: Header | null = null
  for (const [index, row] of head.entries()) {
    const single = headerFrom([row], row.cells)
    // Bare numbers could as well be a game, unless the next row lines up under them.
    const fits = /\p{L}/u.test(row.cells.join()) || head[index + 1]?.cells.length === row.cells.length
    // A lone word such as `Scores` is a title, if a row of labels follows it.
    const isTitled: boolean =
      best?.labels.filter(Boolean).length === 1 && row.cells.filter(Boolean).length > 1
    if (fits && isCredible(single) && worth(single) > worth(best) - Number(isTitled)) best = single
    const above = head[index - 1]
    const double =
      above && row.cells.length > 1 && isLabels(row) && headerFrom([above, row], stacked(above, row))
    const completesBest: boolean = best?.rows[0] === above && row.cells.filter(Boolean).length >= 18
    if (double && isCredible(double) && worth(double) > (completesBest ? double.known : worth(best)))
      best = double
    // Past the first game there is no header to find, only the risk of passing games over.
    const isData =
      holdsBalls(row) || (holdsScores(best) && row.cells.some(isBallsOrNumber)) || holdsTotals(row)
    if (isData && !best?.rows.includes(row)) break
  }
  return best
}
