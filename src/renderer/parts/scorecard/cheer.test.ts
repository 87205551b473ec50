import { expect, test } from 'vitest'
import { scorecardView } from '../../../main/features/lanes'
import { formats, readGame } from '../../../main/scoring'
import { cheerFor } from './cheer'

test.each([
  ['tenpin', 'X 7', 1, null],
  ['tenpin', 'X 7/', 1, 'Spare!'],
  ['tenpin', '7/ X', 1, 'Strike!'],
  ['tenpin', '7- X X X', 3, 'Turkey!'],
  ['tenpin', 'X'.repeat(11), 9, '11 in a row!'],
  ['tenpin', 'X'.repeat(12), 9, 'Perfect game!'],
  ['369', '7- 7- X', 1, null],
])('%s %s', (id, marks, frame, cheer) => {
  expect(cheerFor(scorecardView(formats[id], readGame(formats[id], marks).line), frame)).toBe(cheer)
})
