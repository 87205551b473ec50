import { isAverage } from '../games/series'
import { isLikeTeam, namesNobody, type Wording } from '../words'

type Numbers = readonly (number | null)[]

/** One column of a run of games. */
interface Tally {
  count: number
  sum: number
  high: number
  low: number
}

const figures = {
  total: (number: number, { sum }: Tally) => number === sum,
  average: (number: number, { sum, count }: Tally) => isAverage(number, sum, count),
  best: (number: number, { high }: Tally) => number === high,
  lowest: (number: number, { low }: Tally) => number === low,
}

type FigureName = keyof typeof figures

/** A row that may sum up those above it, and what is odd about it. */
export interface Suspect {
  readonly numbers: Numbers
  readonly name: string
  readonly wording: Wording
  /** It lacks a name or date that the games have, or has decimals that they lack. */
  readonly isUnlike: boolean
  /** A blank row, a rule or a summary parts it from the games. */
  readonly isApart: boolean
  /** It has no date of its own, and no row comes directly after it. */
  readonly isClosing: boolean
}

/** More people than this are not in one league, and no file makes the set grow without end. */
const mostNames = 5000

/** Knows a footer by its numbers: in every column they are the total, average, best or lowest of the games above. */
export function createFooters() {
  // The games since the top, since the last break, of this date, and of this bowler.
  const runs: Tally[][] = [[], [], [], []]
  const names = new Set<string>()
  let rows = 0
  let previous = { bowler: '', date: '' }

  function agreeing(numbers: Numbers, leastRows: (figure: FigureName) => number): FigureName | undefined {
    const agrees = (figure: FigureName, run: readonly Tally[]): boolean =>
      run.some(
        ({ count, high, low }) =>
          count >= leastRows(figure) && (figure === 'total' || high > low || count === 1),
      ) &&
      numbers.every((number, at) => {
        const tally = run[at]
        return number === null || (tally !== undefined && figures[figure](number, tally))
      })
    return (Object.keys(figures) as FigureName[]).find((figure) => runs.some((run) => agrees(figure, run)))
  }

  return {
    add(numbers: Numbers, bowler: string, date: string, isApart: boolean): void {
      rows++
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

    /**
     * Which figure the row equals, if any, and whether that makes it a footer. A real game can equal one by
     * chance, so the fewer its numbers, the more else has to be odd about the row.
     */
    figureIn(suspect: Suspect): { figure: FigureName | 'summary'; isFooter: boolean } | undefined {
      const { numbers, name, wording, isUnlike, isApart, isClosing } = suspect
      if (names.has(name) || names.size === mostNames) return undefined
      const filled = numbers.filter((number) => number !== null)
      if (filled.length === 0) return undefined
      if (filled.length > 1 && filled.some((number) => !Number.isInteger(number)))
        return { figure: 'average', isFooter: true }
      // Max and Min are common enough as bowlers to need the very figure that they name.
      const named = /^max$/i.test(name) ? 'best' : /^min$/i.test(name) ? 'lowest' : undefined
      if (wording && !named && (isApart || isUnlike))
        return { figure: agreeing(numbers, () => 1) ?? 'summary', isFooter: true }
      // A gap says nothing where every row has one.
      const isParted = isApart && (runs[1] ?? []).some(({ count }) => count > 1)
      const oddness = (wording || namesNobody(name) ? 2 : 0) + (isUnlike ? 2 : 0) + (isParted ? 1 : 0)
      // A last row stands out if it is parted from the rest, or everyone else has several.
      const standsOut = isClosing && name !== '' && (isParted || (names.size > 1 && rows >= names.size * 2))
      const isImpersonal = name ? isLikeTeam(name) && (isClosing || filled.length > 1) : filled.length > 1

      // A bowler may well equal a total or an average, so those need something besides the numbers.
      const footer = agreeing(numbers, (figure) => {
        if (figure !== (named ?? figure)) return Infinity
        if (figure === 'total') return oddness > 0 || standsOut || isImpersonal ? 2 : Infinity
        if (filled.length + oddness >= 3 && (oddness > 0 || figure !== 'average')) return 2
        return figure === 'average' && (standsOut || (filled.length > 2 && isImpersonal)) ? 3 : Infinity
      })
      if (footer) return { figure: footer, isFooter: true }
      if (!name || (filled.length === 1 && !isClosing)) return undefined
      const figure = agreeing(numbers, (each) => (each === 'total' || each === 'average' ? 2 : Infinity))
      return figure && { figure, isFooter: false }
    },
  }
}
