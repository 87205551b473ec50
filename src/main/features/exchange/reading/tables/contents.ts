import type { Format } from '../../../../scoring'
import type { Row } from '../../../../spreadsheets/reading'
import { isNothing, numberIn } from '../games/totals'
import { saysAbsent } from '../words'
import { senses, type Meaning } from './meanings'

/** The opening cells of one column, and what they look like. */
export function contentsOf(format: Format, rows: readonly Row[], index: number) {
  const cells = rows.map((row) => row.cells[index] ?? '')
  const filled = cells.filter((cell) => !isNothing(cell))
  const most = (test: (cell: string) => unknown, among = filled): boolean =>
    among.filter(test).length > among.length / 2
  const suit = (meaning: Meaning, among = filled): boolean =>
    most((cell) => senses[meaning].looks?.(cell, format), among)
  return {
    isEmpty: filled.length === 0,
    hasMarks: filled.some((cell) => /^X$|^\d\/$/i.test(cell)),
    hasHundreds:
      format.ballsPerFrame === 2 &&
      filled.filter((cell) => /^[1-3]\d\d$/.test(cell)).length > filled.length / 3,
    numbers: cells.map(numberIn),
    /** How many of the cells look like something else. */
    misfits: (meaning: Meaning): number =>
      filled.filter((cell) => !senses[meaning].looks?.(cell, format)).length,
    all: (test: (cell: string) => boolean): boolean => filled.every(test),
    most,
    /** Most of the cells that hold anything look like this. */
    suit,
    /** Leaving out the nights that were missed, most are a game each. */
    holdGames: (): boolean =>
      suit('marks') ||
      suit(
        'total',
        filled.filter((cell) => cell !== '0' && !saysAbsent(cell)),
      ),
  }
}

export type Contents = ReturnType<typeof contentsOf>
