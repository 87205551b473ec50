import { expect, test } from 'vitest'
import { usablePlacement } from './placement'

const main = { x: 0, y: 0, width: 1920, height: 1040 }
const second = { ...main, x: 1920 }
const at = (x) => ({ x, y: 40, width: 1366, height: 768, maximized: false })

test.each([
  ['on the main display', at(100), [main], true],
  ['across two displays', at(1300), [main, second], true],
  ['on a display that has been unplugged', at(2000), [main], false],
  ['mostly off the edge', at(1300), [main], false],
  ['not a placement', { x: 'left' }, [main], false],
])('a saved placement %s', (_, saved, workAreas, isUsed) => {
  expect(usablePlacement(saved, workAreas)).toEqual(isUsed ? saved : undefined)
})
