import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { keepUnchanged } from './unchanged'

test('only the way down to a change is new', () => {
  const sheet = (mark) => ({ lines: [{ boxes: ['7', mark] }, { boxes: ['X'] }], up: null })
  const before = sheet('')
  const after = keepUnchanged(before, sheet('/'))
  expect(after).toEqual(sheet('/'))
  expect(after.lines[1]).toBe(before.lines[1])
  expect(keepUnchanged(before, sheet(''))).toBe(before)
})

test('the result always equals the new value', () => {
  const data = fc.anything({
    key: fc.constantFrom('a', 'b', '0'),
    values: [fc.constantFrom(1, null, undefined)],
  })
  fc.assert(
    fc.property(data, data, (previous, next) => {
      expect(keepUnchanged(previous, next)).toStrictEqual(next)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
