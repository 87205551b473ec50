import type { LineView, VisitView } from '../../../main/features/lanes'

export interface PrintedGame {
  readonly number: number
  /** A game that is only printed so far has lines with ids below zero. */
  readonly lines: readonly LineView[]
}

/** The line with nothing written on it. A Baker game keeps the names under its frames. */
export const emptied = (line: LineView, { blankLine }: VisitView): LineView => ({
  ...line,
  ...blankLine,
  frames: blankLine.frames.map((frame, index) => ({ ...frame, bowler: line.frames[index]?.bowler })),
  state: 'blank',
  pencilledTotal: null,
  corrected: false,
})

/** A squad's games and rows, as its blank sheet has them and as the Paper screen takes them. */
export function printedGames(visit: VisitView, games: readonly PrintedGame[]): PrintedGame[] {
  const { number: last = 0, lines = [] } = games.at(-1) ?? {}
  const staying = lines.filter(({ presence }) => presence !== 'left')
  const toCome = Array.from({ length: visit.gamesOnBlank - last }, (_, index) => last + 1 + index)
  return [
    ...games,
    ...toCome.map((number) => ({
      number,
      lines: staying.map((line) => ({ ...emptied(line, visit), id: -(line.id * 100 + number) })),
    })),
  ]
}
