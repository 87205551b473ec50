import { formatIds, formats, isRejection, readGame, splitWords, type Format } from '../../../../scoring'
import { couldBeDate, isDate, plain, readTime } from '../dates'
import type { Meaning } from './labels'
import { isBalls } from '../games/line'
import { isNothing, numberIn, wholeNumber } from '../games/totals'
import { saysNo, saysYes } from '../words'

const squeezed = (text: string): string => plain(text).replace(/[^a-z\d]/g, '')

const formatsByName = new Map<string, Format>([
  ...formatIds.flatMap((id) =>
    [id, formats[id].name].map((name): [string, Format] => [squeezed(name), formats[id]]),
  ),
  ['10pin', formats.tenpin],
  ['5pin', formats.fivepin],
  ['notap', formats.notap9],
])

export const formatNamed = (text: string): Format | undefined =>
  formatsByName.get(text) ?? formatsByName.get(squeezed(text))

const isWhole = (cell: string): boolean => /^\d+$/.test(wholeNumber(cell))

/** Even an absent bowler's shows what its column is for. */
const isScore = (cell: string): boolean =>
  (isWhole(cell) || /^[abvx] ?\d{2,3}$|^\d{3}[abvx]$/i.test(cell)) &&
  Number(numberIn(wholeNumber(cell))) >= 20

function isGame(format: Format, cell: string): boolean {
  const words = splitWords(cell)
  if (words.length >= 5)
    return (
      words.filter((word) => isBalls(format, word) || /^\d+[-/]\d/.test(word)).length > words.length * 0.8
    )
  const game = readGame(format, cell)
  return !isRejection(game) && game.line.length >= (words.length > 1 ? 2 : 3)
}

/** What a cell looks like under each meaning. */
const looks: Partial<Record<Meaning, (cell: string, format: Format) => boolean>> = {
  bowler: (cell, format) =>
    /\p{L}/u.test(cell) &&
    !couldBeDate(cell) &&
    !isScore(cell) &&
    !/[ :]\d{3}$|[-:] \d\d$/.test(cell) &&
    !/^[X\d/F-]+$/i.test(cell) &&
    !isGame(format, cell),
  date: (cell) => (/\p{L}/u.test(cell) ? couldBeDate(cell) : isDate(cell)) && !/^\d{5}$|^\d{10}$/.test(cell),
  time: (cell) => readTime(cell) !== null,
  lane: isWhole,
  format: (cell) => formatNamed(cell) !== undefined,
  detail: (cell) => /^\{.*\}$/.test(cell),
  marks: (cell, format) => !/^x\d{3}$/i.test(cell) && !isDate(cell) && isGame(format, cell),
  total: isScore,
  absent: (cell) => saysYes(cell) || saysNo(cell),
  ball: (cell, format) =>
    isWhole(cell) ? Number(cell) <= format.rackValue : cell.length === 1 && isBalls(format, cell),
  frame: (cell) => /^[\dXFGS()/, -]{1,8}$/i.test(cell),
}

/** The opening cells of one column, and what they look like. */
export function contentsOf(format: Format, cells: readonly string[]) {
  const filled = cells.filter((cell) => !isNothing(cell))
  return {
    isEmpty: filled.length === 0,
    hasMarks: filled.some((cell) => /^X$|^\d\/$/i.test(cell)),
    hasHundreds:
      format.ballsPerFrame === 2 &&
      filled.filter((cell) => /^[1-3]\d\d$/.test(cell)).length > filled.length / 3,
    numbers: cells.map((cell) => numberIn(wholeNumber(cell))),
    /** How many of the cells look like something else. */
    misfits: (meaning: Meaning): number => filled.filter((cell) => !looks[meaning]?.(cell, format)).length,
    all: (test: (cell: string) => boolean): boolean => filled.every(test),
    /** Most of the cells that hold anything look like this. */
    suit(meaning: Meaning): boolean {
      const test = looks[meaning === 'firstName' || meaning === 'lastName' ? 'bowler' : meaning]
      return filled.filter((cell) => test?.(cell, format)).length > filled.length / 2
    },
  }
}

export type Contents = ReturnType<typeof contentsOf>
