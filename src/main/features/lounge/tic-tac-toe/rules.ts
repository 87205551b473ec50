import type { Random } from '../../../scoring'

export type Mark = 'X' | 'O'

/** Nine squares, row by row from the top left. */
export type Board = readonly (Mark | null)[]

export const levels = ['easy', 'medium', 'unbeatable'] as const
export type Level = (typeof levels)[number]

export const emptyBoard: Board = Array<null>(9).fill(null)

const lines: readonly (readonly [number, number, number])[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
]

export const otherMark = (mark: Mark): Mark => (mark === 'X' ? 'O' : 'X')

export const freeSquares = (board: Board): number[] => board.flatMap((mark, square) => (mark ? [] : square))

export const withMark = (board: Board, square: number, mark: Mark): Board =>
  board.map((each, index) => (index === square ? mark : each))

export function winningLine(board: Board, mark: Mark): (typeof lines)[number] | undefined {
  return lines.find((line) => line.every((square) => board[square] === mark))
}

export const isOver = (board: Board): boolean =>
  !board.includes(null) || winningLine(board, 'X') !== undefined || winningLine(board, 'O') !== undefined

const knownWorth = new Map<string, number>()

/** What a board is worth to the mark that has just moved, with best play. A sooner win is worth more. */
function worthTo(mark: Mark, board: Board): number {
  const free = freeSquares(board)
  if (winningLine(board, mark)) return 1 + free.length
  if (free.length === 0) return 0
  const key = mark + board.join()
  const other = otherMark(mark)
  const worth =
    knownWorth.get(key) ?? -Math.max(...free.map((square) => worthTo(other, withMark(board, square, other))))
  knownWorth.set(key, worth)
  return worth
}

/** The squares among which the computer picks. Easy takes a win, medium blocks one too. */
export function candidates(level: Level, board: Board, mark: Mark): number[] {
  const free = freeSquares(board)
  if (level === 'unbeatable') {
    // Every opening draws, so there is nothing to search.
    if (free.length === board.length) return free
    const worths = free.map((square) => worthTo(mark, withMark(board, square, mark)))
    return free.filter((_, index) => worths[index] === Math.max(...worths))
  }
  const winsFor = (player: Mark): number[] =>
    free.filter((square) => winningLine(withMark(board, square, player), player))
  const blocks = level === 'medium' ? winsFor(otherMark(mark)) : []
  return [winsFor(mark), blocks].find((squares) => squares.length > 0) ?? free
}

/** The board after the computer's move. */
export function computerMoves(level: Level, board: Board, mark: Mark, random: Random): Board {
  const squares = candidates(level, board, mark)
  return withMark(board, squares[Math.floor(random() * squares.length)] ?? -1, mark)
}
