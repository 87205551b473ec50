import { perfectScore, type Format, type FormatId } from '../../../../scoring'
import { holdAnAverage, isAverage } from '../games/series'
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
} from './arithmetic'
import { having, isNumbered, nameColumns, nameOf, type Candidate } from './column'
import type { Figure } from './labels'

// Checks what the labels suggest against the numbers under them.

const isUnknown = ({ suggestion, figure, label }: Candidate): boolean =>
  !suggestion && !figure && !isHandicap(label) && !isMonth(label)

/** More games than this are not added up across a row, and trying costs their square. */
const longestSeries = 40

/** The neighbouring columns that this one adds up, or averages. */
function partsOf(figure: Candidate, numeric: readonly Candidate[], isSure: boolean): Candidate[] | undefined {
  const usable = numeric.filter(
    (column) =>
      column !== figure && column.meaning !== 'series' && (column.meaning === 'total' || isUnknown(column)),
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
function findFigures(columns: readonly Candidate[]): void {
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
        (parts) => agreement(column, parts, holds) >= Math.max(least, rows),
      ),
    )
    if (follows) Object.assign(column, { meaning: 'ignore', isFigure: true })
  }
}

/** With no labels, only the numbers can show that each of them is a game. */
function doubtUnlabelled(format: Format, columns: readonly Candidate[]): string | null {
  const start = Math.min(...having(columns, 'bowler', 'date').map(({ index }) => index))
  const hasLater = having(columns, 'total').some(({ index }) => index > start)
  for (const column of having(columns, 'total'))
    if (
      (countsUp(column) && valuesOf(column).length > 20) ||
      (hasLater && column.index < start && having(columns, 'total').length > 1)
    )
      column.meaning = 'ignore'
  if (having(columns, 'series').length > 0) return null
  const rows = (columns[0]?.contents.numbers ?? []).map((_, row) =>
    columns.flatMap(({ contents }) => contents.numbers[row] ?? []),
  )
  if (rows.filter((numbers) => holdAnAverage(format, numbers)).length > rows.length / 2)
    return 'It is a summary: its rows hold a total, a count and an average, not single games.'
  const sums = having(columns, 'total').filter((column) => shareOver([column], perfectScore(format)) > 0.5)
  for (const column of sums) column.meaning = 'series'
  const games = having(columns, 'total')
  if (sums.length > 0 && (games.length < 2 || games.some((column) => median(column) < 60)))
    return `It looks like standings or a summary: ${sums.map(nameOf).join(', ')} is more than any game, and no columns add up to it.`
  return games.length > 1 && !areAlike(games)
    ? 'It has no header, and its numbers differ too much in size to all be games.'
    : null
}

const spread = (values: readonly number[]): number => Math.max(...values) / Math.min(...values)

/** Why a table's one column of scores holds sums of games, if the columns beside it show that it does. */
function doubtSum(score: Candidate, columns: readonly Candidate[], isCalledSummary: boolean): string | null {
  const beside = (figure: Figure): Candidate[] =>
    columns.filter((column) => column !== score && column.figure === figure && valuesOf(column).length > 0)
  const mayBeSum = score.figure !== undefined
  const summary = (why: string): string => `It is a summary, not single games: ${nameOf(score)} ${why}.`

  for (const count of beside('count').filter((column) => !/frames|balls|shots/i.test(column.label))) {
    const pairs = score.contents.numbers.flatMap((pins, row) => {
      const games = count.contents.numbers[row]
      return pins && games ? [{ pins, games }] : []
    })
    if (pairs.every(({ games }) => games === 1)) continue
    // A total grows with its count of games, and a game does not.
    const [each, whole] = [pairs.map(({ pins, games }) => pins / games), pairs.map(({ pins }) => pins)]
    const grows = spread(each) < spread(whole) || (mayBeSum && !countsUp(count))
    if (grows && Math.min(...each) >= 20) return summary(`adds up the games that ${nameOf(count)} counts`)
  }
  for (const average of beside('average')) {
    const isMultiple = (pins: number, [figure = 0]: number[]): boolean =>
      figure >= 30 && pins > figure * 1.5 && isAverage(figure, pins, Math.round(pins / figure))
    if (agreement(score, [average], isMultiple, 1))
      return summary(`is ${nameOf(average)} times a count of games`)
  }
  if (
    valuesOf(score).filter((value) => !Number.isInteger(value)).length >
    Math.max(1, valuesOf(score).length / 2)
  )
    return summary('holds averages')
  if (
    score.figure === 'count' &&
    (median(score) < 60 || !/^games$/i.test(score.label) || beside('average').length > 0)
  )
    return summary('is a count')
  const [high] = beside('high')
  if (mayBeSum && high && agreement(score, [high], (pins, [best = 0]) => pins > best, 1))
    return summary(`is more than ${nameOf(high)}`)
  const isDated = having(columns, 'date').some(({ label }) => !/last|updated/i.test(label))
  const hasPlaces =
    columns.some((column) => column.index < score.index && countsUp(column)) &&
    valuesOf(score).every((value, at, all) => value <= (all[at - 1] ?? value))
  const isStandings =
    (beside('record').length > 1 && !isDated) ||
    (score.figure === 'points' && !isDated && (hasPlaces || median(score) < 60)) ||
    (!isDated && nameColumns(columns).length === 0 && columns.some(({ label }) => /^team/i.test(label))) ||
    (isCalledSummary && !isDated)
  return mayBeSum && isStandings ? standings : null
}

const standings = 'It is a table of standings or a summary, not single games.'

/** Scores of which many are over a perfect game are series, and the low ones among them too. */
function doubtSize(format: Format, games: readonly Candidate[]): string | null {
  const [first] = games
  const share = shareOver(games, perfectScore(format))
  const over = Math.round(share * games.flatMap(valuesOf).length)
  // Under `Game 1`, a third of the rows may be teams' totals.
  const limit = games.some(({ label }) => /^(g|s)\D*\d$|^\d/i.test(label)) && !first?.heading ? 0.51 : 1 / 3
  if (!first || share < limit || (over < 2 && !first.figure)) return null
  // A few scores with a digit too many are slips: a series is not far from the lowest ones.
  const values = games.flatMap(valuesOf)
  const best = Math.max(...values.filter((value) => value <= perfectScore(format)))
  if (!first.figure && share < 0.5 && values.every((value) => value <= best || value > best * 4)) return null
  return `It holds series or totals, not single games: many scores under ${nameOf(first)} are over ${perfectScore(format)}, a perfect ${format.name} game.`
}

/** Formats in which a whole table of people may bowl near a perfect game. */
const generous: readonly FormatId[] = ['notap9', 'notap8', '369', 'world']

/** Children's and two-game series are no more than a perfect game, but their label or their size may tell. */
function doubtLowSeries(format: Format, score: Candidate, columns: readonly Candidate[]): string | null {
  if (/\b([2-9]|two|three|four)[ -]?(games?|gms?)\b|\bseries\b/i.test(score.label))
    return `It holds series, not single games: ${nameOf(score)} says so.`
  const isCounted = columns.some(
    (column) =>
      column.figure === 'count' &&
      /games|gms|gp/i.test(column.label) &&
      column !== score &&
      median(column) > 1,
  )
  const [values, perfect] = [valuesOf(score), perfectScore(format)]
  if ((score.figure !== 'sum' && !isCounted) || generous.includes(format.id)) return null
  const hasSeries = values.some((value) => value > perfect && value < perfect * 2)
  const isTooHigh =
    hasSeries || isCounted
      ? values.length > 1 && median(score) > perfect * 0.7
      : values.length > 2 && median(score) > perfect * 0.8 && !values.includes(perfect)
  return isTooHigh
    ? `It looks like series, not single games: half of the scores under ${nameOf(score)} are ${median(score)} or more.`
    : null
}

/** Places run 1, 2, 3, and a match's points are fewer than any game's pins. */
function doubtSmall(games: readonly Candidate[]): string | null {
  const [first] = games
  const values = games.flatMap(valuesOf)
  const areSmall = values.length > 3 && new Set(values).size > 1 && values.every((value) => value < 15)
  if (!first || !(areSmall || games.every((column) => countsUp(column) && median(column) < 20))) return null
  return `It is a table of standings: ${nameOf(first)} holds places or points, not scores.`
}

/** Corrects the meanings of a table of totals by its arithmetic, and says why if its numbers are not games. */
export function weighNumbers(
  format: Format,
  columns: readonly Candidate[],
  table: { readonly header: object | null; readonly isCalledSummary: boolean },
): string | null {
  // Balls are their own evidence, and so is a row that names its format, as an export's does.
  if (having(columns, 'ball', 'frame', 'marks', 'detail', 'format').length > 0) return null
  const isLabelled = table.header !== null
  const groups = [...new Set(columns.map(({ group }) => group))].map((group) =>
    columns.filter((column) => column.group === group),
  )
  let doubt: string | null = null
  // Beside groups, a common column can only sum them up.
  for (const group of groups.length > 1
    ? groups.filter((each) => having(each, 'total').length > 0)
    : groups) {
    doubt ??= findSeries(format, group, isLabelled)
    findFigures(group)
  }
  if (!isLabelled) doubt ??= doubtUnlabelled(format, columns)
  doubt ??= doubtSmall(having(columns, 'total'))
  const games = having(columns, 'total')
  const [only] = games
  if (only && games.length === 1 && !only.heading) doubt ??= doubtSum(only, columns, table.isCalledSummary)
  doubt ??= doubtSize(format, games)
  if (only && games.length === 1 && !only.heading) doubt ??= doubtLowSeries(format, only, columns)
  if (doubt) for (const column of games) column.meaning = 'ignore'
  if (games.length > 0) return doubt
  const figures = columns.filter(({ figure }) => figure && figure !== 'sum')
  return doubt ?? (figures.length > 1 || (figures.length > 0 && table.isCalledSummary) ? standings : null)
}
