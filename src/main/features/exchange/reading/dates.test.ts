import { expect, test } from 'vitest'
import { read } from './reading.testing'

const datesOf = (dates, options?) =>
  read(`Date;Score\n${dates.map((date) => `${date};100`).join('\n')}`, options).all.map(
    (each) => each.code ?? each.date,
  )

test.each([
  '2026-03-16',
  '2026/3/16',
  '2026.03.16',
  '20260316',
  '2026-03-16T19:30:00Z',
  '2026-03-16T19:30:00.000+01:00',
  '2026-03-16 19:30',
  '16/3/2026',
  '3/16/2026',
  '3/16/26',
  '16.03.26',
  '16. 3. 2026',
  '3-16-2026 7:30 PM',
  '16 Mar 2026',
  '16-MAR-26',
  '16Mar2026',
  'March 16, 2026',
  'Monday, March 16th 2026',
  'Mon 16/03/2026',
  '16. März 2026',
  '16 de marzo de 2026',
  '2026年3月16日',
  '46097',
  '46097.8125',
])('%s', (date) => {
  expect(datesOf([date])).toEqual(['2026-03-16'])
})

test.each(['2026-02-30', '31/31/2026', 'Tuesday', '2026', '#####'])('%s is rejected', (date) => {
  expect(datesOf([date])).toEqual(['invalid-date'])
})

test('one date anywhere in the column settles the order for all', () => {
  expect(datesOf([...Array(500).fill('03/04/2026'), '13/04/2026'])[0]).toBe('2026-04-03')
  expect(datesOf(['03/04/2026', '04/13/2026'])[0]).toBe('2026-03-04')
})

test('an order that is not settled, or is contradicted, is asked for', () => {
  expect(() => datesOf(['2026-01-01', '03/04/2026'])).toThrow(
    '“03/04/2026” in row 3 could have the day or the month first.',
  )
  expect(() => datesOf(['13/04/2026', '04/13/2026'])).toThrow(
    /row 2 has the day first, but .* row 3 has the month first/,
  )
  expect(datesOf(['04/04/2026'])).toEqual(['2026-04-04'])
})

test('a given order holds for every row', () => {
  expect(datesOf(['03/04/2026', '04/13/2026'], { dateOrder: 'dmy' })).toEqual(['2026-04-03', 'invalid-date'])
})

test.each(['16 Mar', '3/16', 'Mon 16.3.', 'March 16th'])('%s takes a year that is asked for', (date) => {
  expect(() => datesOf([date])).toThrow(`“${date}” in row 2 has no year.`)
  expect(datesOf([date], { year: 2025 })).toEqual(['2025-03-16'])
  expect(datesOf(['2025-03-09', date])).toEqual(['2025-03-09', 'invalid-date'])
})

test.each([
  ['a season', ['Nov 20', 'Dec 18', 'Jan 8'], ['2025-11-20', '2025-12-18', '2026-01-08']],
  ['a season, newest first', ['Jan 8', 'Dec 18', 'Nov 20'], ['2026-01-08', '2025-12-18', '2025-11-20']],
  [
    'a season for each bowler',
    ['10/23', '1/8', '9/18', '1/8'],
    ['2025-10-23', '2026-01-08', '2025-09-18', '2026-01-08'],
  ],
  [
    'a year for each bowler',
    ['Jan 8', 'Jun 5', 'Nov 6', 'Jan 8'],
    ['2025-01-08', '2025-06-05', '2025-11-06', '2025-01-08'],
  ],
  ['months out of order', ['Mar 6', 'Feb 6', 'Apr 3'], ['2025-03-06', '2025-02-06', '2025-04-03']],
  ['a day that the year lacks', ['Feb 29'], ['invalid-date']],
])('the year of %s', (_, written, dates) => {
  expect(datesOf(written, { year: 2025 })).toEqual(dates)
})

test('an app’s instant is dated in the centre’s zone', () => {
  const dateIn = (timeZone) => datesOf(['1772848800000'], { timeZone })
  expect([dateIn('UTC'), dateIn('America/Chicago')]).toEqual([['2026-03-07'], ['2026-03-06']])
})
