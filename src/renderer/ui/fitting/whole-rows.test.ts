import { expect, test } from 'vitest'
import { rowsAbove, wholeRowPx } from './whole-rows'

test.each([
  ['three and a half rows grow to three', 150, 50, 1],
  ['nearly four give way to four', 164, 41, 1],
  ['five fit as they are', 220, 44, 2],
  ['room for one is left alone', 60, 44, 0],
])('%s', (_, roomPx, rowPx, above) => {
  expect([wholeRowPx(roomPx, 44), rowsAbove(roomPx, rowPx)]).toEqual([rowPx, above])
})
