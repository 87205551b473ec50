import { perfectScore, type Format } from '../../../../scoring'
import { isAverage, sumOf } from '../games/series'
import { isHandicap, isMonth, summaryWording } from '../words'
import { byGroup, having, isNumbered, nameColumns, nameOf, type Candidate } from './column'
import type { Evidence } from './doubts'

// How the numbers in a table's columns stand to each other, and so which of them follow from the games.

/** How many rows a relation between columns is tried on. */
const rowsTried = 24

export const valuesOf = ({ contents }: Candidate): number[] =>
  contents.numbers.filter((number) => number !== null)

export const middleOf = (values: readonly number[]): number =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? 0

export const median = (column: Candidate): number => middleOf(valuesOf(column))

export function shareOver(columns: readonly Candidate[], limit: number): number {
  const values = columns.flatMap(valuesOf)
  return values.filter((value) => value > limit).length / Math.max(1, values.length)
}

/** In how many rows a figure follows from the parts, if it does in most of those that have enough to tell. */
export function agreement(
  figure: Candidate,
  parts: readonly Candidate[],
  holds: (figure: number, parts: number[]) => boolean,
  least = 2,
): number {
  const counts = { for: 0, against: 0 }
  for (const [row, number] of figure.contents.numbers.slice(0, rowsTried).entries()) {
    const values = parts.map(({ contents }) => contents.numbers[row] ?? 0).filter(Boolean)
    if (number && values.length >= least) counts[holds(number, values) ? 'for' : 'against']++
    if (counts.against > counts.for + 2) break
  }
  return counts.for > counts.against ? counts.for : 0
}

/** Whether the columns differ in any row. Equal games are their own average, best and lowest. */
export const vary = ([first, ...others]: readonly Candidate[]): boolean =>
  others.some(({ contents }) =>
    contents.numbers.some((number, row) => number !== first?.contents.numbers[row]),
  )

export const isSum = (figure: number, parts: number[]): boolean => figure === sumOf(parts)
export const isMean = (figure: number, parts: number[]): boolean =>
  isAverage(figure, sumOf(parts), parts.length)
export const isHigh = (figure: number, parts: number[]): boolean => figure === Math.max(...parts)
const isLow = (figure: number, parts: number[]): boolean => figure === Math.min(...parts)

/** Whether each row's games are those of the other columns with the same number added to each. */
export function isHandicapped(
  games: readonly Candidate[],
  scratch: readonly Candidate[],
  mayEqual: boolean,
): boolean {
  if (games.length < 2 || games.length !== scratch.length) return false
  const rows = (games[0]?.contents.numbers ?? [])
    .map((_, row) =>
      games.flatMap(({ contents }, at) => {
        const [own, other] = [contents.numbers[row], scratch[at]?.contents.numbers[row]]
        return own && other ? [own - other] : []
      }),
    )
    .filter((gains) => gains.length > 1)
  const even = rows.filter((gains) => gains.every((gain) => gain >= 0 && gain === gains[0]))
  return even.length > rows.length / 2 && (mayEqual || even.some(([gain]) => gain))
}

/** Whether these columns, less the others, come to the same in every row though they vary: a total with its handicap, or wins and losses. */
export function keepsLevel(columns: readonly Candidate[], less: readonly Candidate[] = []): boolean {
  const sum = (among: readonly Candidate[], row: number): number =>
    sumOf(among.map(({ contents }) => contents.numbers[row] ?? 0))
  const numbers = columns[0]?.contents.numbers ?? []
  const levels = numbers.flatMap((number, row) => (number ? sum(columns, row) - sum(less, row) : []))
  return (
    new Set(numbers.filter(Boolean)).size > 1 && levels.every((level) => level > 0 && level === levels[0])
  )
}

/** 1, 2, 3 as places or a row's number run, with ties; or again and again, as the games of each night do. */
export function countsUp(column: Candidate): boolean {
  const values = valuesOf(column)
  const [first = 0, different] = [values[0], new Set(values).size]
  const steps = values
    .slice(1)
    .every((value, at) => [(values[at] ?? 0) + 1, values[at], at + 2, 1].includes(value))
  return steps && different > 1 && (first <= 1 || (values.length > 4 && different === values.length))
}

/** One bowler's games are of a size, where a handicap or a lane is far smaller. */
export function areAlike(columns: readonly Candidate[]): boolean {
  const medians = columns.map(median)
  return Math.min(...medians) > Math.max(...medians) * 0.42
}

const isUnknown = ({ suggestion, figure, label }: Candidate): boolean =>
  !suggestion && !figure && !isHandicap(label) && !isMonth(label)

const saysGame = ({ meaning, suggestion, figure }: Candidate): boolean =>
  meaning === 'total' && suggestion !== null && !suggestion.isDoubtful && !figure

/** More games than this are not added up across a row, and trying costs their square. */
const longestSeries = 40

/** The neighbouring columns that this one adds up, or averages. */
function partsOf(figure: Candidate, numeric: readonly Candidate[], isSure: boolean): Candidate[] | undefined {
  // Beside a label that says outright where the games are, an unknown one is something else, such as a bonus.
  const areLabelled = numeric.some((column) => column !== figure && saysGame(column))
  const usable = numeric.filter(
    (column) =>
      column !== figure &&
      (column.meaning === 'total' || (column.meaning === 'ignore' && isUnknown(column) && !areLabelled)),
  )
  const before = usable.filter(({ index }) => index < figure.index).slice(-longestSeries)
  const after = usable.filter(({ index }) => index > figure.index).slice(0, longestSeries)
  const runs = [
    ...[before, before.slice(0, -1)].flatMap((run) => run.map((_, start) => run.slice(start))),
    ...after.map((_, cut) => after.slice(0, after.length - cut)),
  ]
  const holds = figure.figure === 'average' ? isMean : isSum
  const handicap = numeric.find(({ label, index }) => isHandicap(label) && index < figure.index)
  // A handicap is given for the series, or for each game.
  const withHandicap = (run: Candidate[]): Candidate[][] =>
    handicap && run.every(isUnknown) ? [run, [...run, handicap], [...run, ...run.map(() => handicap)]] : [run]
  return runs.find(
    (run) =>
      run.length > 1 &&
      withHandicap(run).some((parts) => agreement(figure, parts, holds) >= (isSure ? 1 : 2)),
  )
}

/** Columns that add up to a series are its games, whatever their labels. Returns a doubt, if it has one. */
function findSeries(format: Format, columns: readonly Candidate[], isLabelled: boolean): string | null {
  const numeric = columns.filter(
    (column) => median(column) >= 20 && ['total', 'series', 'ignore'].includes(column.meaning),
  )
  const found: Candidate[][] = []
  for (const figure of numeric) {
    // A numbered label, or a date, says outright that its column is one game.
    const isMeanOf = figure.figure === 'average'
    if (figure.suggestion?.meaning === 'ignore' ? !isMeanOf : isNumbered(figure) && figure.label) continue
    const isSure = !isMeanOf && (!isLabelled || !isUnknown(figure) || median(figure) > perfectScore(format))
    const free = numeric.filter((column) => !found.flat().includes(column))
    const parts = partsOf(figure, free, isSure)
    // A scratch score and its handicap add up too.
    const isOneScore = (part: Candidate): boolean =>
      !isNumbered(part) && !part.group && (part.suggestion?.rank ?? 100) < 100
    if (!parts || parts.some(isOneScore)) continue
    Object.assign(figure, { meaning: isMeanOf ? 'ignore' : 'series', isFigure: true })
    const isOddPair = parts.length === 2 && !areAlike(parts) && !parts.some(isNumbered)
    if (isOddPair && (nameColumns(columns).length > 0 || !isLabelled))
      return `${parts.map(nameOf).join(' and ')} add up to ${nameOf(figure)}, but one may be a handicap.`
    for (const part of parts) part.meaning = 'total'
    found.push(parts)
  }
  const games = found
    .filter((run, at) => !found.some((other, place) => place !== at && isHandicapped(run, other, place < at)))
    .flat()
  for (const column of having(columns, 'total'))
    if (games.length > 0 && !games.includes(column) && (!isNumbered(column) || found.flat().includes(column)))
      column.meaning = 'ignore'
  return null
}

/** An unlabelled average, best or worst of the games beside it. */
function findAverages(columns: readonly Candidate[]): void {
  const open = columns.filter(
    (column) =>
      (column.meaning === 'total' || (column.meaning === 'ignore' && !column.suggestion)) &&
      median(column) >= 20,
  )
  for (const column of open.slice(-4).reverse()) {
    if (column.suggestion || (column.group && column.label)) continue
    const others = open.filter((other) => other.index < column.index && !other.isFigure)
    const least = summaryWording(column.label) ? 2 : 3
    const rows = column.contents.numbers.slice(0, rowsTried).filter(Boolean).length
    // Games of 150, 170 and 160 are not rare, so every row has to agree.
    const follows = [isMean, isHigh, isLow].some((holds) =>
      [others, others.slice(0, -1), others.slice(0, -2)].some(
        (parts) => vary(parts) && agreement(column, parts, holds) >= Math.max(least, rows),
      ),
    )
    if (follows) Object.assign(column, { meaning: 'ignore', isFigure: true })
  }
}

/** With no labels, what counts the rows or stands before the name is no game, and nor is what no game could score. */
function findOthers(format: Format, columns: readonly Candidate[]): void {
  const start = Math.min(...having(columns, 'bowler', 'date').map(({ index }) => index))
  const hasLater = having(columns, 'total').some(({ index }) => index > start)
  const hasSeries = having(columns, 'series').length > 0
  for (const column of having(columns, 'total')) {
    if ((countsUp(column) && valuesOf(column).length > 20) || (hasLater && column.index < start))
      column.meaning = 'ignore'
    else if (!hasSeries && shareOver([column], perfectScore(format)) > 0.5) column.meaning = 'series'
  }
}

/** Corrects the meanings of a table of totals by its arithmetic. Says why, if that can be read in two ways. */
export function findFigures({ format, columns, isLabelled }: Evidence): string | null {
  const groups = byGroup(columns)
  let doubt: string | null = null
  for (const group of groups) {
    // Beside groups, a common column can only sum them up.
    if (groups.length > 1 && having(group, 'total').length === 0) continue
    doubt ??= findSeries(format, group, isLabelled)
    findAverages(group)
  }
  if (!isLabelled) findOthers(format, columns)
  return doubt
}
