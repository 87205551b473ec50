import { expect, test } from 'vitest'
import { firstPairs, laneList, parseLanes } from './lane-list'

test.each([
  [[5], '5'],
  [[3, 4], '3, 4'],
  [[9, 10, 11], '9-11'],
  [[1, 2, 5], '1, 2, 5'],
])('lanes %j are written %s, and read back', (lanes, text) => {
  expect(laneList(lanes)).toBe(text)
  expect(parseLanes(text)).toEqual(lanes)
})

test.each([
  { free: [1, 2, 3, 4], count: 2, lanes: [1, 2] },
  { free: [2, 3, 4, 5, 6], count: 4, lanes: [3, 4, 5, 6] },
  { free: [1, 3, 4], count: 2, lanes: [3, 4] },
  { free: [2, 3], count: 2, lanes: [1, 2] },
  { free: [5, 6], doubtful: [1, 2], count: 2, lanes: [5, 6] },
  { free: [3], doubtful: [4], count: 2, lanes: [3, 4] },
])(
  'of the free lanes $free, the first $count in pairs are $lanes',
  ({ free, doubtful = [], count, lanes }) => {
    expect(firstPairs({ free, doubtful }, count)).toEqual(lanes)
  },
)
