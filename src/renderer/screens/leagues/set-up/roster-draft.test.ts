import { expect, test } from 'vitest'
import { choose, draftOf, isTypedOver, personOf, typeName } from './roster-draft'

const ann = { id: 1, name: 'Ann Le', enteringAverage: 150, carriedPins: 5002, carriedGames: 30 }
const sue = { id: 2, name: 'Sue', enteringAverage: 120 }

function typed(...names) {
  const row = draftOf(ann)
  for (const name of names) typeName(row, name, [ann, sue])
  return row
}

test.each([
  ['replace', { name: 'Zoe', renames: null, enteringAverage: null, carriedPins: 0 }],
  ['rename', { name: 'Zoe', renames: 1, enteringAverage: 150, carriedPins: 5002 }],
])('a name that is typed over asks, and %s decides whose the figures are', (change, person) => {
  const row = typed('Zoe')
  expect([isTypedOver(row), row.carriedPins]).toEqual([true, null])
  choose(row, change)
  expect(personOf(row)).toMatchObject(person)
})

test.each([
  [['Sue'], { renames: null, enteringAverage: 120, carriedPins: 0 }],
  [['Ann L', 'Ann Le'], { renames: null, carriedPins: 5002 }],
  [['Ann Lê'], { renames: 1, carriedPins: 5002 }],
])('%j needs no question', (names, person) => {
  const row = typed(...names)
  expect([isTypedOver(row), personOf(row)]).toMatchObject([false, person])
})
