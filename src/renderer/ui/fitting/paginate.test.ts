import { expect, test } from 'vitest'
import { paginate } from './paginate'

test.each([
  ['blocks share a page while they fit', [40, 60, 1], [[0, 1], [2]]],
  ['a block is never cut', [70, 70, 20], [[0], [1, 2]]],
  ['a block can ask for a page of its own', [10, -10, 10], [[0], [1, 2]]],
  ['an empty sheet still has a page', [], [[]]],
])('%s', (_, heights, pages) => {
  const blocks = heights.map((height) => ({ heightPx: Math.abs(height), startsPage: height < 0 }))
  expect(paginate(blocks, 100)).toEqual(pages)
})
