import { perfectScore, type Format, type FormatId } from '../../../../scoring'
import type { Row } from '../../../../spreadsheets/reading'
import { holdAnAverage, isAverage } from '../games/series'
import { quoted } from '../outcome'
import { announcesSummary } from '../words'
import {
  agreement,
  areAlike,
  countsUp,
  isMean,
  keepsLevel,
  median,
  middleOf,
  valuesOf,
  vary,
} from './arithmetic'
import { having, nameColumns, nameOf, type Candidate } from './column'
import type { Figure } from './labels'

// The reasons not to take a table's totals for single games. Each is one rule in one of four lists.

export interface Evidence {
  readonly format: Format
  readonly columns: readonly Candidate[]
  readonly rows: readonly Row[]
  readonly isLabelled: boolean
  /** The tab's name, and the cells above the header. */
  readonly titles: readonly string[]
}

interface Scores extends Evidence {
  /** The columns that would be games, the first of them, and all their numbers. */
  readonly games: readonly Candidate[]
  readonly score: Candidate
  readonly values: readonly number[]
  readonly perfect: number
  /** The other columns whose labels name this figure. */
  beside(figure: Figure): Candidate[]
}

/** Gives its reason, if it holds. */
type Rule<Seen = Scores> = (seen: Seen) => string | false | undefined

const standings = 'It is a table of standings or a summary, not single games.'

const summary = (score: Candidate, why: string): string =>
  `It is a summary, not single games: ${nameOf(score)} ${why}.`

const spread = (values: readonly number[]): number => Math.max(...values) / Math.min(...values)

/** Formats in which a whole table of people may bowl near a perfect game. */
const generous: readonly FormatId[] = ['notap9', 'notap8', '369', 'world']

const isDated = ({ columns }: Evidence): boolean =>
  having(columns, 'date').some(({ label }) => !/last|updated/i.test(label))

/** Whether a bowler has several rows on one day, or in a table without days, as nobody has in a list of series. */
function hasRowPerGame({ columns, rows }: Evidence): boolean {
  const keys = [...nameColumns(columns), ...having(columns, 'date')]
  const isNumbered = columns.some((column) => /^(game|gm)/i.test(column.label) && countsUp(column))
  const different = new Set(rows.map(({ cells }) => keys.map(({ index }) => cells[index]).join()))
  return (isNumbered || having(columns, 'date').length > 0) && different.size <= rows.length / 2
}

/** Children's and two-game series are no more than a perfect game, but more than most people bowl. */
function areHigh(scores: Scores): boolean {
  const { format, values, perfect } = scores
  const isOdd = values.length > 1 && middleOf(values) > perfect * 0.7 && !values.includes(perfect)
  return isOdd && !generous.includes(format.id) && !hasRowPerGame(scores)
}

const isAlone = ({ games, score }: Scores): boolean => games.length === 1 && !score.heading

/** Each score is no more than the one above, after a column that counts 1, 2, 3. */
const hasPlaces = ({ columns, score, values }: Scores): boolean =>
  columns.some((column) => column.index < score.index && countsUp(column)) &&
  values.every((value, at) => value <= (values[at - 1] ?? value))

/** One game is won once at most. */
const countsWins = ({ beside }: Scores): boolean =>
  beside('record').some((column) => Math.max(...valuesOf(column)) > 1)

/** The lowest and best that the score lies between in every row, as an average would. A fixed scale is neither. */
function rangeAround({ score, columns, beside }: Scores): string | undefined {
  const low = columns.find(({ label }) => /\b(min|minimum|low|lowest|worst)\b/i.test(label))
  const [high] = beside('high')
  if (!low || !high || beside('average').length > 0 || median(low) === 0) return undefined
  const liesBetween = score.contents.numbers.every((pins, row) => {
    const [least, most] = [low.contents.numbers[row], high.contents.numbers[row]]
    return !pins || !least || !most || (least === most ? pins === least : least < pins && pins < most)
  })
  return liesBetween && vary([low, high]) ? `${nameOf(low)} and ${nameOf(high)}` : undefined
}

/** Places run 1, 2, 3, and a match's points are fewer than most games' pins. */
const areSmall = ({ games, values }: Scores): boolean =>
  (values.length > 3 && new Set(values).size > 1 && values.every((value) => value < 15)) ||
  games.every((column) => countsUp(column) && median(column) < 20)

/** With no labels, only the numbers can show that each of them is a game. A series that they add up to does. */
const withoutLabels: Record<string, Rule<Evidence & Pick<Scores, 'games'>>> = {
  unexplainedSum({ format, columns, games, rows }) {
    const sums = having(columns, 'series').map(nameOf).join(', ')
    const numbers = rows.map((_, row) => columns.flatMap(({ contents }) => contents.numbers[row] ?? []))
    const haveAverages = numbers.filter((row) => holdAnAverage(format, row)).length > rows.length / 2
    return (
      (haveAverages || (sums !== '' && (games.length < 2 || games.some((column) => median(column) < 60)))) &&
      `It looks like standings or a summary: ${sums || 'one number'} is more than any game, and no columns add up to it.`
    )
  },

  // Every team's wins and losses come to the same.
  evenSums: ({ games, columns, rows }) =>
    rows.length > 2 && columns.some(countsUp) && keepsLevel(games.slice(0, 2)) && standings,

  // One bowler may have one bad game, but it is seldom as low as a handicap.
  unevenSizes: ({ games, rows }) =>
    games.length > 1 &&
    !areAlike(games) &&
    (rows.length > 1 || games.some((column) => median(column) < 60)) &&
    'It has no header, and its numbers differ too much in size to all be games.',

  // In three rows this is proof, and the column has been left out. In one it is chance.
  mayEndInAverage({ games, rows }) {
    const last = games.at(-1)
    return (
      last &&
      rows.length === 2 &&
      vary(games) &&
      agreement(last, games.slice(0, -1), isMean) === 2 &&
      `It has no header, and ${nameOf(last)} may be a game or the average of those before it.`
    )
  },
}

/** A lone column of scores may hold sums of games. A label such as `Total` or `Points` makes that likelier. */
const ofOneColumn: Record<string, Rule> = {
  // A total grows with its count of games, and a game does not.
  growsWithCount(scores) {
    const { score, beside } = scores
    const count = beside('count').find((column) => {
      const pairs = score.contents.numbers.flatMap((pins, row) => {
        const games = column.contents.numbers[row]
        return pins && games ? [{ pins, games }] : []
      })
      if (/frames|balls|shots/i.test(column.label) || pairs.every(({ games }) => games === 1)) return false
      const [each, whole] = [pairs.map(({ pins, games }) => pins / games), pairs.map(({ pins }) => pins)]
      const grows = spread(each) < spread(whole) || (score.figure && !countsUp(column)) || areHigh(scores)
      return grows && Math.min(...each) >= (score.figure ? 20 : 60)
    })
    return count && summary(score, `adds up the games that ${nameOf(count)} counts`)
  },

  isCount: ({ score, beside }) =>
    score.figure === 'count' &&
    (median(score) < 60 || !/^games$/i.test(score.label) || beside('average').length > 0) &&
    summary(score, 'is a count'),

  outgrowsFigure({ score, values, perfect, beside }) {
    const isMultiple = (pins: number, figure: number): boolean =>
      figure >= 30 && pins > figure * 1.5 && isAverage(figure, pins, Math.round(pins / figure))
    const mayBeSum = score.figure !== undefined || Math.max(...values) > perfect
    const where = (figure: Figure, holds: (pins: number, figure: number) => boolean): string | undefined =>
      beside(figure)
        .filter((column) => agreement(score, [column], (pins, [own = 0]) => holds(pins, own), 1))
        .map(nameOf)[0]
    const average = where('average', isMultiple)
    const high = score.figure && where('high', (pins, best) => pins > best)
    const strikes = mayBeSum && beside('strikes').find((column) => median(column) > 12)
    if (average) return summary(score, `is ${average} times a count of games`)
    if (high) return summary(score, `is more than ${high}`)
    return strikes && summary(score, `goes with more ${nameOf(strikes)} than a game can have`)
  },

  fractions: ({ score, values }) =>
    values.filter((value) => !Number.isInteger(value)).length > Math.max(1, values.length / 2) &&
    summary(score, 'holds averages'),

  isStandings(scores) {
    const { score, columns, beside, titles } = scores
    const signs = [
      titles.some(announcesSummary),
      beside('record').length > 1 && countsWins(scores),
      score.figure === 'points' && (hasPlaces(scores) || median(score) < 60),
      nameColumns(columns).length === 0 && columns.some(({ label }) => /^team/i.test(label)),
    ]
    const isRanked = hasPlaces(scores) && countsWins(scores)
    if (isDated(scores)) return isRanked && score.figure && standings
    return (isRanked || (score.figure && signs.includes(true))) && standings
  },

  latestGame: ({ score, beside }) =>
    /\b(last|latest|recent)\b/i.test(score.label) &&
    beside('average').length + beside('high').length > 0 &&
    summary(score, 'is one of each bowler’s figures'),

  // With a date, or several rows to a bowler, it may be a game beside the season's range.
  isMiddle(scores) {
    const { score, columns, rows } = scores
    const names = rows.map(({ cells }) =>
      nameColumns(columns)
        .map(({ index }) => cells[index])
        .join(),
    )
    const isRowEach = !isDated(scores) && new Set(names).size === rows.length
    const range = isRowEach && !/game|scratch|\d/i.test(score.label) && rangeAround(scores)
    return range && summary(score, `lies between each bowler’s ${range}, as an average does`)
  },

  calledSeries(scores) {
    const { score, titles } = scores
    const said = [score.label, ...(score.figure === 'sum' && !isDated(scores) ? titles : [])].find((text) =>
      /\b([2-9]|two|three|four)[ -]?(games?|gms?)\b|\bseries\b/i.test(text),
    )
    return said && `It holds series, not single games: ${quoted(said)} says so.`
  },
}

const ofAnyTable: Record<string, Rule> = {
  // Under a plain `Score` they may be a child's, unless they are ranked or could each be one ball.
  tooSmall(scores) {
    const { format, score, values } = scores
    const areBalls = values.length >= 10 && values.every((value) => value <= format.rackValue)
    const mayBeGames = /^(score|(game|gm|g) ?\d)$/i.test(score.label) && !hasPlaces(scores) && !areBalls
    return (
      areSmall(scores) &&
      !mayBeGames &&
      `It is a table of standings: ${nameOf(score)} holds places or points, not scores.`
    )
  },

  // Scores of which many are over a perfect game are series, and the low ones among them too.
  overPerfect(scores) {
    const { format, games, score, values, perfect } = scores
    const possible = values.filter((value) => value <= perfect)
    const over = values.filter((value) => value > perfect)
    const share = over.length / Math.max(1, values.length)
    const areSlips = over.every((value) => value < perfect * 1.1 || value > Math.max(...possible) * 4)
    // Under `Game 1`, or beside ordinary games under `Score`, up to half may be slips or teams' totals.
    const saysGame =
      !score.heading &&
      (games.some(({ label }) => /^(g|s)\D*\d$|^\d/i.test(label)) ||
        (!score.figure && !score.ordinal && middleOf(possible) <= perfect * 0.7))
    const areMany =
      (areSlips || saysGame ? share > 0.5 : share >= 1 / 3) &&
      (over.length > 1 || (score.figure && share >= 0.5))
    const isTotal = games.length === 1 && score.figure === 'sum' && values.length > 2
    return (
      (areMany || (isTotal && over.some((value) => value < perfect * 2) && areHigh(scores))) &&
      `It holds series or totals, not single games: scores under ${nameOf(score)} are over ${perfect}, a perfect ${format.name} game.`
    )
  },
}

/** Doubts that the numbers cannot settle. The games are read, with a note. */
const slight: Record<string, Rule> = {
  mayBePoints: (scores) =>
    (areSmall(scores) || (isAlone(scores) && !isDated(scores) && countsWins(scores))) &&
    `${nameOf(scores.score)} was read as games. Check that it does not hold places or points.`,

  mayBeAverages(scores) {
    const range = isAlone(scores) && rangeAround(scores)
    return (
      range &&
      `${nameOf(scores.score)} was read as games. Check that it is not an average, since it lies between ${range}.`
    )
  },

  mayBeSeries: (scores) =>
    isAlone(scores) &&
    scores.score.figure === 'sum' &&
    !hasRowPerGame(scores) &&
    `${nameOf(scores.score)} was read as one game a row. Check that it does not hold series.`,
}

const firstOf = <Seen>(rules: Record<string, Rule<Seen>>, seen: Seen): string | null =>
  Object.values(rules).reduce<string | null>((reason, rule) => reason ?? (rule(seen) || null), null)

/** Why the table's totals are not taken for games, if they are not. */
export function doubtAbout(evidence: Evidence, notes: string[]): string | null {
  const { format, columns, isLabelled, titles } = evidence
  const games = having(columns, 'total')
  const addsUp = having(columns, 'series').some(({ isFigure }) => isFigure)
  const unlabelled = isLabelled || addsUp ? null : firstOf(withoutLabels, { ...evidence, games })
  if (unlabelled) return unlabelled
  const [score] = games
  if (!score) {
    const figures = columns.filter(({ figure }) => figure && figure !== 'sum')
    return figures.length > (titles.some(announcesSummary) ? 0 : 1) ? standings : null
  }
  const beside = (figure: Figure): Candidate[] =>
    columns.filter((column) => column !== score && column.figure === figure && valuesOf(column).length > 0)
  const [values, perfect] = [games.flatMap(valuesOf), perfectScore(format)]
  const scores: Scores = { ...evidence, games, score, values, perfect, beside }
  const doubt = (isAlone(scores) ? firstOf(ofOneColumn, scores) : null) ?? firstOf(ofAnyTable, scores)
  const note = !doubt && firstOf(slight, scores)
  if (note) notes.push(note)
  return doubt
}
