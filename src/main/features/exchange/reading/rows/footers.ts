import { isAverage } from '../games/series'
import { isLikeTeam, namesNobody, summaryWording } from '../words'
import type { RowReading } from './draft'

type Numbers = readonly (number | null)[]

/** One column of a run of games. */
interface Tally {
  count: number
  sum: number
  high: number
  low: number
}

type Test = (number: number, tally: Tally) => boolean

const figures: Record<string, Test> = {
  total: (number, { sum }) => number === sum,
  average: (number, { sum, count }) => isAverage(number, sum, count),
  best: (number, { high }) => number === high,
  lowest: (number, { low }) => number === low,
  count: (number, { count }) => number === count,
}

/** Names that are also a figure's word, and the numbers that such a figure could have. */
const namesakes: [name: RegExp, figure: string, couldBe: Test][] = [
  [/\bsuma?$/i, 'total', (number, { high }) => number >= high],
  [/^(max|best)$/i, 'best', (number, { high }) => number >= high],
  [/^(min|low?)$/i, 'lowest', (number, { low }) => number <= low],
]

/** A row that may sum up those above it. */
interface Suspect {
  readonly numbers: Numbers
  readonly name: string
  /** Its name, or else its first cell. */
  readonly label: string
  readonly isDated: boolean
  /** It lacks a name or date that the games have, or has decimals that they lack. */
  readonly isUnlike: boolean
  /** A blank row, a rule or a summary parts it from the games. */
  readonly isApart: boolean
  /** The row under it, unless it is the last of its block. */
  readonly next?: Pick<RowReading, 'numbers' | 'labels'>
}

/** A game can equal a figure by chance, so the numbers and the signs are weighed together against these. */
const weightOf = { footer: 5, doubt: 3 }

/** More people than this are not in one league, and no file makes the set grow without end. */
const mostNames = 5000

const holds = (test: Test, numbers: Numbers, run: readonly Tally[]): boolean =>
  numbers.every((number, at) => number === null || (run[at] !== undefined && test(number, run[at])))

/** All of a run's columns as one. */
const pooled = (run: readonly Tally[]): Tally =>
  run.reduce(
    (all, { count, sum, high, low }) => ({
      count: all.count + count,
      sum: all.sum + sum,
      high: Math.max(all.high, high),
      low: Math.min(all.low, low),
    }),
    { count: 0, sum: 0, high: 0, low: Infinity },
  )

/** Knows a footer by being one figure of the games above in every column, and by what is odd about it. */
export function createFooters() {
  // The games since the top, since the last break, of this date, and of this bowler.
  const runs: Tally[][] = [[], [], [], []]
  const names = new Set<string>()
  let previous = { bowler: '', date: '' }

  /** The figures that these numbers equal, each with how unlikely that is to be chance. */
  function matches(numbers: Numbers, name: string): { figure: string; weight: number }[] {
    const width = numbers.filter((number) => number !== null).length
    const [, named] = namesakes.find(([pattern]) => pattern.test(name)) ?? []
    // Beside a figure's word, one number under several columns may be about them all.
    const isLone = width === 1 && Number(runs[0]?.length) > 1 && summaryWording(name) !== null
    const wholes = isLone ? runs.map((run) => Array<Tally>(numbers.length).fill(pooled(run))) : []
    return Object.entries(figures).flatMap(([figure, equals]) =>
      [...runs, ...wholes].flatMap((run) => {
        if (width === 0 || figure !== (named ?? figure) || !holds(equals, numbers, run)) return []
        if (!run.some(({ count, high, low }) => (figure === 'total' ? count > 1 : high > low))) return []
        const isLong = run.some(({ count }) => count > 2)
        // Hardly anyone bowls as much as three others together, but two people often tie.
        const others = Number(isLong && (figure === 'average' || width > 1))
        const rarity = figure === 'total' ? (isLong ? 3 : 1) : others
        const isTeams = figure === 'total' && (name ? isLikeTeam(name) : width > 1)
        return {
          figure,
          weight: Math.min(width, 3) + rarity + (isTeams ? 2 : 0) + Number(wholes.includes(run)),
        }
      }),
    )
  }

  function weightOfSigns({ numbers, name, label, isDated, isUnlike, isApart, next }: Suspect): number {
    const isClosing = !isDated && !next
    const isOneWord = /^\S+$/.test(name) && names.size > 2
    const signs: [holds: unknown, weight: number][] = [
      [isUnlike || namesNobody(name), 4],
      [summaryWording(label), isDated && numbers.length === 1 ? 2 : 3],
      // A gap says nothing where every row has one.
      [isApart && runs[1]?.some(({ count }) => count > 1), 2],
      [next && matches(next.numbers, '').length > 0, 2],
      [isClosing && isOneWord && [...names].every((other) => other.includes(' ')), 2],
      [isClosing, 1],
    ]
    return signs.reduce((sum, [isSo, weight]) => sum + (isSo ? weight : 0), 0)
  }

  /** A figure's word on a row that stands out is enough, if the numbers allow it and it is not Max or Min. */
  function saysSo({ numbers, name, label, isDated, isUnlike, isApart, next }: Suspect): boolean {
    const [, , couldBe] = namesakes.find(([pattern]) => pattern.test(name)) ?? []
    const standsOut = isApart || isUnlike || (couldBe && next?.labels.some(summaryWording))
    if (isDated || !standsOut || !summaryWording(label) || /^(max|min)$/i.test(name)) return false
    if (!couldBe || isUnlike) return true
    return runs.slice(0, 3).some((run) => run.length === 0 || holds(couldBe, numbers, run))
  }

  return {
    knows: (name: string): boolean => names.has(name),

    add(numbers: Numbers, bowler: string, date: string, isApart: boolean): void {
      if (isApart) runs[1] = []
      if (date !== previous.date) runs[2] = []
      if (bowler !== previous.bowler) runs[3] = []
      previous = { bowler, date }
      if (bowler && names.size < mostNames) names.add(bowler)
      for (const run of runs) {
        for (const [at, number] of numbers.entries()) {
          if (!number) continue
          const tally = (run[at] ??= { count: 0, sum: 0, high: number, low: number })
          tally.count++
          tally.sum += number
          tally.high = Math.max(tally.high, number)
          tally.low = Math.min(tally.low, number)
        }
      }
    },

    /** Which figure the row holds, and whether that is sure enough to make it a footer. */
    figureIn(suspect: Suspect): { figure: string; isFooter: boolean } | undefined {
      const { numbers, name } = suspect
      if (names.has(name) || names.size === mostNames) return undefined
      const filled = numbers.filter((number) => number !== null)
      if (filled.length > 1 && !filled.every(Number.isInteger)) return { figure: 'average', isFooter: true }
      const [best] = matches(numbers, name).sort((one, other) => other.weight - one.weight)
      if (filled.length > 0 && saysSo(suspect)) return { figure: best?.figure ?? 'summary', isFooter: true }
      if (!best) return undefined
      const weight = best.weight + weightOfSigns(suspect)
      const isFooter = weight >= weightOf.footer
      return isFooter || (name && weight >= weightOf.doubt) ? { figure: best.figure, isFooter } : undefined
    },
  }
}
