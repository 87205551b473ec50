import { expect, test } from 'vitest'
import { caughtUp, rowsOf } from './line-up'

const linesOf = (names) =>
  names.map((name, at) => ({ bowlerNo: at + 1, name: name || `Bowler ${at + 1}`, presence: 'here' }))

test.each([
  ['takes a free row', ['', ''], ['Kid'], ['Mum', ''], ['Mum', 'Kid']],
  ['takes a new row', [''], ['Kid'], ['Mum'], ['Mum', 'Kid']],
  ['is not there twice', [''], ['mum', 'Kid', 'Dad'], ['Mum', 'Dad'], ['Mum', 'Dad', 'Kid']],
  ['leaves a name its own row', ['', '', ''], ['Kid', 'Dad'], ['Mum', '', ''], ['Mum', 'Dad', 'Kid']],
  [
    'does not bring back a name that was changed',
    ['Bob', 'Al'],
    ['Bob', 'Alf'],
    ['Rob', 'Al'],
    ['Rob', 'Alf'],
  ],
])('a name typed while another phone saved %s', (_, before, typed, now, expected) => {
  const form = rowsOf(linesOf(before))
  typed.forEach((name, at) => (form[at] = { ...form[at], name }))
  expect(caughtUp(form, linesOf(now)).map(({ name }) => name)).toEqual(expected)
})
