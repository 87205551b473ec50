import { expect, test } from 'vitest'
import { areaOf, between, shifted, slotOf, stretched } from './area'

const area = { lanes: [2, 4], offset: 30, minutes: 60 }

test('a time after midnight lies at the end of its day, and reads back the same', () => {
  const slot = { day: '2026-03-06', lanes: [1], startMinute: 30, minutes: 60 }
  expect(areaOf(slot, 4).offset).toBe(20 * 60 + 30)
  expect(slotOf(areaOf(slot, 4), slot.day, 4)).toEqual(slot)
})

test.each([
  ['moves with its gaps', shifted(area, 1, 15, 6), { lanes: [3, 5], offset: 45, minutes: 60 }],
  [
    'stops at the first lane and minute',
    shifted(area, -5, -90, 6),
    { lanes: [1, 3], offset: 0, minutes: 60 },
  ],
  ['stops at the last lane', shifted(area, 9, 0, 6), { lanes: [4, 6], offset: 30, minutes: 60 }],
  ['grows by a lane', stretched(area, 1, 15, 6), { lanes: [2, 4, 5], offset: 30, minutes: 75 }],
  [
    'never shrinks to nothing',
    stretched({ ...area, lanes: [2] }, -1, -90, 6),
    { lanes: [2], offset: 30, minutes: 15 },
  ],
  [
    'can be dragged out backwards',
    between({ lane: 3, offset: 60 }, { lane: 2, offset: 15 }),
    { lanes: [2, 3], offset: 15, minutes: 60 },
  ],
])('an area %s', (_, actual, expected) => {
  expect(actual).toEqual(expected)
})
