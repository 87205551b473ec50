import { expect, test } from 'vitest'
import {
  ballFor,
  formats,
  isSplit,
  newRack,
  pinSet,
  printMarks,
  readFrame,
  bowl,
  parseMarks,
  replaceBall,
  scoreLine,
} from '.'

const { tenpin, fivepin } = formats

function corrected(marks, { index, position, pins }) {
  const { line } = bowl(tenpin, parseMarks(tenpin, '--'.repeat(index) + marks))
  const balls = replaceBall(tenpin, index, line[index].balls, position, { pins })
  const score = scoreLine(tenpin, line.with(index, { balls }))
  return (
    printMarks(tenpin, score).split(' ')[index] + (readFrame(tenpin, index, balls).next ? ' and asks' : '')
  )
}

test.each([
  ['72', 0, 0, 6, '62'],
  ['72', 0, 0, 10, 'X'],
  ['72', 0, 0, 8, '8 and asks'],
  ['72', 0, 0, 9, '9 and asks'],
  ['7/', 0, 0, 6, '6/'],
  ['(7)/', 0, 0, 6, '6/'],
  ['7F', 0, 0, 9, '9F'],
  ['X', 0, 0, 8, '8 and asks'],
  ['XXX', 9, 0, 7, '7 and asks'],
  ['7/9', 9, 0, 6, '6/9'],
  ['7/9', 9, 0, 10, 'X and asks'],
  ['7/9', 9, 1, 2, '72'],
  ['72', 9, 1, 3, '7/ and asks'],
  ['X7/', 9, 1, 5, 'X5/'],
  ['XX7', 9, 1, 5, 'X5 and asks'],
])('%s in frame index %i, ball %i changed to %i, is %s', (marks, index, position, pins, result) => {
  expect(corrected(marks, { index, position, pins })).toBe(result)
})

test('correcting a first ball clears the leave that was recorded for it', () => {
  const balls = [
    { pins: 7, standing: pinSet([3, 6, 10]) },
    { pins: 2, standing: pinSet([10]) },
  ]
  expect(replaceBall(tenpin, 0, balls, 0, { pins: 6 })).toEqual([{ pins: 6 }, { pins: 2 }])
})

test('459 of the 1,023 leaves are splits', () => {
  expect(Array.from({ length: 1023 }, (_, index) => index + 1).filter(isSplit)).toHaveLength(459)
})

test.each([
  [[7, 10], true],
  [[3, 10], true],
  [[5, 6], true],
  [[4, 6, 7, 10], true],
  [[2, 8], false],
  [[1, 2, 10], false],
  [[2, 4, 5], false],
  [[6, 10], false],
])('leaving %j on the deck is a split: %s', (pins, split) => {
  expect(ballFor(tenpin, newRack(tenpin), { standing: pinSet(pins) }).split ?? false).toBe(split)
})

test.each([
  [tenpin, [{ pins: 6 }], { pins: 8 }, 'Only 4 pins are standing.'],
  [tenpin, [{ pins: 9 }], { pins: 'X' }, 'Only 1 pin is standing. A spare is /.'],
  [tenpin, [], { pins: '/' }, 'A spare needs a first ball. A strike is X.'],
  [tenpin, [], { pins: 9, split: true }, 'A split leaves at least two pins.'],
  [
    tenpin,
    [{ pins: 8, standing: pinSet([7, 10]) }],
    { standing: pinSet([5]) },
    'Those pins were not all standing.',
  ],
  [fivepin, [], { pins: 14 }, 'No set of the standing pins is worth 14.'],
  [fivepin, [{ pins: 11 }], { pins: 3 }, 'No set of the standing pins is worth 3.'],
])('an impossible ball is refused with its reason (%#)', (format, balls, entry, reason) => {
  expect(ballFor(format, readFrame(format, 0, balls).next, entry)).toBe(reason)
})
