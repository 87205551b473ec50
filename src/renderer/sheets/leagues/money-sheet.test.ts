import { expect, test } from 'vitest'
import { duesPages } from './money-sheet'

test.each([
  ['teams share one table', [4, 4, 4], [[4, 4, 4]]],
  ['no team is parted', [6, 6, 6, 6], [[6, 6, 6], [6]]],
  ['a list longer than a page goes on', [2, 30], [[2], [23], [7]]],
])('on the dues sheet, %s', (_, sizes, pages) => {
  const groups = sizes.map((size) => ({ bowlers: Array(size).fill('Ann') }))
  expect(duesPages(groups).map((page) => page.map(({ bowlers }) => bowlers.length))).toEqual(pages)
})
