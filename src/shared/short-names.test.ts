import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { publicNames, shortNames } from './short-names'

test.each([
  ['Dr. Patel, Maria Gomez', 'Dr. Patel, Maria Gomez'],
  ['Christopher Miller, Christopher Novak', 'Christopher M., Christopher N.'],
  ['Christopher Miller, Christopher Moore', 'C. Miller, C. Moore'],
  ['Dr. Ramanathan Iyer, The Smith family', 'Ramanathan Iy…, Smith family'],
  ['Wolfeschlegelstein, Wolfeschlegelsberg', 'Wolfes…elstein, Wolfes…elsberg'],
  ['Sam, Sam, Sam 2', 'Sam, Sam 2, Sam 2 1'],
])('in 14 letters, %s are %s', (names, expected) => {
  expect(shortNames(names.split(', '), 14).join(', ')).toBe(expected)
})

test('short names always fit, and no two are the same', () => {
  const word = fc.constantFrom('Christopher', 'Christophe', 'Dr.', 'M', 'Miller', 'Millerton', '2', '🎳')
  const name = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '))
  const property = fc.property(
    fc.array(name, { maxLength: 12 }),
    fc.integer({ min: 8, max: 20 }),
    (names, length) => {
      const short = shortNames(names, length)
      expect(new Set(short).size).toBe(names.length)
      expect(short.filter((each) => [...each].length > length || each.includes('undefined'))).toEqual([])
    },
  )
  fc.assert(property, { seed: 1 })
})

test.each([
  ['Ana Okafor, Patel', 'Ana, Patel'],
  [
    'The Smith family, Dr. Patel, Ava’s birthday, Team Rocket',
    'The Smith family, Dr. Patel, Ava’s birthday, Team Rocket',
  ],
  ['Ana Okafor, Ana Ruiz', 'Ana Okafor, Ana Ruiz'],
])('in public, %s are %s', (names, expected) => {
  expect(publicNames(names.split(', ')).join(', ')).toBe(expected)
})
