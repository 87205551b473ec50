import { isAverage, sumOf } from '../games/series'
import type { Candidate } from './column'

// How the numbers in a table's columns stand to each other.

/** How many rows a relation between columns is tried on. */
export const rowsTried = 24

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
export const isLow = (figure: number, parts: number[]): boolean => figure === Math.min(...parts)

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
  const steps = values
    .slice(1)
    .map(
      (value, at) =>
        value === (values[at] ?? 0) + 1 || value === at + 2 || value === values[at] || value === 1,
    )
  return (
    new Set(values).size > 1 &&
    steps.every(Boolean) &&
    ((values[0] ?? 0) <= 1 || (values.length > 4 && new Set(values).size === values.length))
  )
}

/** One bowler's games are of a size, where a handicap or a lane is far smaller. */
export function areAlike(columns: readonly Candidate[]): boolean {
  const medians = columns.map(median)
  return Math.min(...medians) > Math.max(...medians) * 0.42
}
