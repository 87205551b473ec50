import { Linter } from 'eslint'
import { expect, test } from 'vitest'
import { noBackDoors } from './back-doors.mjs'

test.each([
  ['setTimeout(sweep, 2000).unref()', 1],
  ['store.transaction(work)', 1],
  ['const { runUnnoted } = store', 1],
  ['services.later(2000, sweep)', 0],
  ['services.write(caller, work)', 0],
])('%s has %i problems', (code, count) => {
  expect(new Linter().verify(code, { rules: noBackDoors })).toHaveLength(count)
})
