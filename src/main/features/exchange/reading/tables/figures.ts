import { perfectScore, type Format } from '../../../../scoring'
import { isHandicap, isMonth, summaryWording } from '../words'
import {
  agreement,
  areAlike,
  countsUp,
  isHandicapped,
  isHigh,
  isLow,
  isMean,
  isSum,
  median,
  rowsTried,
  shareOver,
  valuesOf,
  vary,
} from './arithmetic'
import { byGroup, having, isNumbered, nameColumns, nameOf, type Candidate } from './column'
import type { Evidence } from './doubts'

// Tells the columns that are games from those that follow from them, by their numbers.

const isUnknown = ({ suggestion, figure, label }: Candidate): boolean =>
  !suggestion && !figure && !isHandicap(label) && !isMonth(label)

const saysGame = (column: Candidate): boolean =>
  column.meaning === 'total' &&
  column.suggestion?.isDoubtful !== true &&
  Boolean(column.suggestion) &&
  !column.figure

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
    if (
      figure.suggestion?.meaning === 'ignore'
        ? figure.figure !== 'average'
        : isNumbered(figure) && figure.label !== ''
    )
      continue
    const isSure =
      figure.figure === 'average'
        ? false
        : !isLabelled || !isUnknown(figure) || median(figure) > perfectScore(format)
    const parts = partsOf(
      figure,
      numeric.filter((column) => !found.flat().includes(column)),
      isSure,
    )
    // A scratch score and its handicap add up too.
    if (
      !parts ||
      parts.some((part) => part.suggestion && !isNumbered(part) && !part.group && part.suggestion.rank < 100)
    )
      continue
    Object.assign(figure, { meaning: figure.figure === 'average' ? 'ignore' : 'series', isFigure: true })
    if (
      parts.length === 2 &&
      !areAlike(parts) &&
      parts.every((part) => !isNumbered(part)) &&
      (nameColumns(columns).length > 0 || !isLabelled)
    )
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
