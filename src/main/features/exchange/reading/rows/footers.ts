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

/** What is odd about a row, apart from the values of its numbers. */
interface Signs {
  /** How many numbers it has. */
  readonly width: number
  /** Two each for a label that is nobody's and for being unlike the games, and one for a gap above. */
  readonly oddness: number
  /** It comes last, and is parted from the rest or is the only one of its name where others have several. */
  readonly standsOut: boolean
  /** It has no name, or one like a team's. */
  readonly isImpersonal: boolean
  /** If it comes last under a name of more or fewer words than every other, how many. Otherwise 0. */
  readonly oddWords: number
}

interface Figure {
  equals(number: number, tally: Tally): boolean
  /** A real game can equal it by chance, so the less is odd about the row, the more rows it has to sum up. */
  rowsNeeded(signs: Signs): number
}

const never = Infinity
const forExtremes = ({ width, oddness }: Signs): number => (width + oddness >= 3 ? 2 : never)

const figures = {
  total: {
    equals: (number, { sum }) => number === sum,
    rowsNeeded({ oddness, standsOut, isImpersonal, oddWords }) {
      if (oddness > 0 || standsOut || isImpersonal) return 2
      return oddWords > 0 ? 3 : never
    },
  },
  average: {
    equals: (number, { sum, count }) => isAverage(number, sum, count),
    rowsNeeded({ width, oddness, standsOut, isImpersonal, oddWords }) {
      if (oddness > 0 && width + oddness >= 3) return 2
      return standsOut || oddWords === 1 || (width > 2 && isImpersonal) ? 3 : never
    },
  },
  best: { equals: (number, { high }) => number === high, rowsNeeded: forExtremes },
  lowest: { equals: (number, { low }) => number === low, rowsNeeded: forExtremes },
} satisfies Record<string, Figure>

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

const wordsIn = (name: string): number => name.split(' ').length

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
        return number === null || (tally !== undefined && figures[figure].equals(number, tally))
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

    /** Which figure the row equals, if any, and whether that makes it a footer. */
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
      const signs: Signs = {
        width: filled.length,
        oddness: (wording || namesNobody(name) ? 2 : 0) + (isUnlike ? 2 : 0) + (isParted ? 1 : 0),
        standsOut: isClosing && name !== '' && (isParted || (names.size > 1 && rows >= names.size * 2)),
        isImpersonal: name ? isLikeTeam(name) && (isClosing || filled.length > 1) : filled.length > 1,
        oddWords:
          isClosing && name && [...names].every((other) => wordsIn(other) !== wordsIn(name))
            ? wordsIn(name)
            : 0,
      }
      const footer = agreeing(numbers, (figure) =>
        figure === (named ?? figure) ? figures[figure].rowsNeeded(signs) : never,
      )
      if (footer) return { figure: footer, isFooter: true }
      if (!name || (filled.length === 1 && !isClosing)) return undefined
      const figure = agreeing(numbers, (each) => (each === 'total' || each === 'average' ? 2 : never))
      return figure && { figure, isFooter: false }
    },
  }
}
