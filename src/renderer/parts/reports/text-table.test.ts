import { expect, test } from 'vitest'
import { inParts, withoutBlank } from './text-table'

test.each([
  ['fits its column', '555-0101', [24, 6]],
  ['wraps in a narrow column', '+49 30 1234 5678', [16, 14]],
])('a table whose text %s is parted so that no page cuts it off', (_, phone, lengths) => {
  const columns = [{ label: 'Name' }, { label: 'Phone', percent: 12 }]
  const parts = inParts({ heading: 'Bookings', columns, rows: Array(30).fill(['Kim', phone]) })
  expect(parts.map(({ rows }) => rows.length)).toEqual(lengths)
  expect(parts.map(({ heading }) => heading)).toEqual(['Bookings', 'Bookings, continued'])
})

test('a named column is left out only when all of it is blank', () => {
  const columns = ['Note', 'By', 'Approved by'].map((label) => ({ label }))
  const table = {
    heading: 'Payments',
    columns,
    rows: [
      ['', '', ''],
      ['', 'Ali', ''],
    ],
  }
  expect(withoutBlank(['By', 'Approved by'], table)).toEqual({
    ...table,
    columns: columns.slice(0, 2),
    rows: [
      ['', ''],
      ['', 'Ali'],
    ],
  })
})
