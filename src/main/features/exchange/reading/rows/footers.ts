import { isAverage } from '../games/series'
import type { Wording } from '../words'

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
}

/** More people than this are not in one league, and no file makes the set grow without end. */
const mostNames = 5000

/** Knows a footer by its numbers: in every column they are the total, average, best or lowest of the games above. */
export function createFooters() {
  // The games since the top, since the last break, of this date, and of this bowler.
  const runs: Tally[][] = [[], [], [], []]
  const names = new Set<string>()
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
     * Which figure the row is, if any. A real game can equal one by chance, so the fewer its numbers,
     * the more else has to be odd about the row.
     */
    figureIn({ numbers, name, wording, isUnlike, isApart }: Suspect): FigureName | 'summary' | undefined {
      if (names.has(name) || names.size === mostNames) return undefined
      const filled = numbers.filter((number) => number !== null)
      if (filled.length === 0) return undefined
      if (filled.length > 1 && filled.some((number) => !Number.isInteger(number))) return 'average'
      // Max and Min are common enough as bowlers to need the very figure that they name.
      const named = /^max$/i.test(name) ? 'best' : /^min$/i.test(name) ? 'lowest' : undefined
      if (wording && !named && (isApart || isUnlike)) return agreeing(numbers, () => 1) ?? 'summary'
      const odds = filled.length + (wording ? 2 : 0) + (isUnlike ? 2 : 0) + (isApart ? 1 : 0)
      return agreeing(numbers, (figure) => {
        if (odds < (figure === 'total' ? 2 : 3) || figure !== (named ?? figure)) return Infinity
        return figure === 'average' && odds === filled.length ? 3 : 2
      })
    },
  }
}
