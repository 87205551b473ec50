import { expect, test } from 'vitest'
import { candidates, emptyBoard, freeSquares, isOver, otherMark, winningLine, withMark } from './rules'

const boardOf = (text) => [...text.replaceAll(' ', '')].map((mark) => (mark === '.' ? null : mark))

/** How the games can end, over every move of the player's and every one that the computer might pick. */
function endings(level, computer, first) {
  const seen = new Set()
  const found = new Set()
  function explore(board, up) {
    if (seen.has(board.join())) return
    seen.add(board.join())
    if (isOver(board)) {
      found.add(
        winningLine(board, computer) ? 'wins' : winningLine(board, otherMark(computer)) ? 'loses' : 'draws',
      )
      return
    }
    const squares = up === computer ? candidates(level, board, up) : freeSquares(board)
    expect(squares.length > 0 && squares.every((square) => !board[square])).toBe(true)
    for (const square of squares) explore(withMark(board, square, up), otherMark(up))
  }
  explore(emptyBoard, first)
  return [...found].sort()
}

test.each([
  ['X', 'X'],
  ['X', 'O'],
  ['O', 'X'],
  ['O', 'O'],
])('as %s, with %s first, only the hardest level never loses', (computer, first) => {
  expect(endings('unbeatable', computer, first)).toEqual(['draws', 'wins'])
  expect(endings('medium', computer, first)).toContain('loses')
  expect(endings('easy', computer, first)).toContain('loses')
})

test.each([
  ['easy', 'takes a win', 'OO. XX. X..', [2]],
  ['easy', 'overlooks a threat', 'XX. O.X OXO', [2, 4]],
  ['medium', 'blocks a threat', 'XX. .O. ...', [2]],
  ['medium', 'would rather win than block', 'XX. OO. X..', [5]],
  ['unbeatable', 'sees a fork coming', 'X.. .O. ..X', [1, 3, 5, 7]],
  ['unbeatable', 'wins at once', 'OX. OX. ..X', [6]],
])('%s %s', (level, _, board, squares) => {
  expect(candidates(level, boardOf(board), 'O')).toEqual(squares)
})
