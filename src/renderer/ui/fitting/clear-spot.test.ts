import { expect, test } from 'vitest'
import { clearSpot } from './clear-spot'

const box = (x, y, width, height) => ({ x, y, width, height })

test.each([
  ['at the top, in the middle', [], [400, 4]],
  ['beside the buttons at the top', [box(500, 0, 500, 40)], [292, 4]],
  ['at the foot, when the top is full', [box(0, 0, 1000, 40)], [400, 556]],
  ['where it covers least, when all is full', [box(0, 0, 1000, 580)], [400, 556]],
])('a toast goes %s', (_, controls, place) => {
  const { x, y } = clearSpot({ width: 200, height: 40 }, { width: 1000, height: 600 }, controls)
  expect([x, y]).toEqual(place)
})
