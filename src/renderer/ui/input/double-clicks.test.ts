import { expect, test } from 'vitest'
import { followsOn } from './double-clicks'

test.each([
  ['130 ms later', 130, 0, true],
  ['250 ms later, by a finger that wandered', 250, 9, true],
  ['half a second later', 500, 0, false],
  ['at once, on the next button', 130, 40, false],
])('a press %s', (_, timeStamp, clientX, isSecondHalf) => {
  expect(followsOn({ clientX: 0, clientY: 0, timeStamp: 0 }, { clientX, clientY: 0, timeStamp })).toBe(
    isSecondHalf,
  )
})
