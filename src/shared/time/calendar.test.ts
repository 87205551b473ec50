import { expect, test } from 'vitest'
import { businessDayOf, instantOf, isDay, isoInstant, isoText, minuteFrom, minuteOfDay, mondayOf } from '.'

const newYork = { timeZone: 'America/New_York', cutOverHour: 4 }

test.each([
  ['just before the cut-over', '2026-03-07T08:59Z', '2026-03-06'],
  ['at the cut-over', '2026-03-07T09:00Z', '2026-03-07'],
  ['at 04:00 after the clocks went forward', '2026-03-08T08:00Z', '2026-03-08'],
  ['at 03:30 after the clocks went back', '2026-11-01T08:30Z', '2026-10-31'],
])('the business day %s', (_, at, day) => {
  expect(businessDayOf(newYork, isoInstant(at))).toBe(day)
})

test.each([
  ['an evening', '2026-03-06', '19:00', '2026-03-07T00:00'],
  ['the small hours', '2026-03-06', '00:30', '2026-03-07T05:30'],
  ['a time that the clocks skip', '2026-03-07', '02:30', '2026-03-08T07:30'],
  ['a time that comes twice', '2026-10-31', '01:30', '2026-11-01T05:30'],
  ['the evening after a change', '2026-03-08', '19:00', '2026-03-08T23:00'],
])('the instant of %s', (_, day, time, at) => {
  expect(isoText(instantOf(newYork, day, minuteFrom(time))).slice(0, 16)).toBe(at)
})

test.each(['Asia/Kathmandu', 'Australia/Lord_Howe', 'Europe/London', 'Pacific/Apia'])(
  'the clock in %s agrees with Intl all year',
  (timeZone) => {
    const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' })
    for (let atMs = isoInstant('2026-01-01'); atMs < isoInstant('2027-01-01'); atMs += 431 * 60_000)
      expect(minuteOfDay({ timeZone }, atMs)).toBe(minuteFrom(clock.format(atMs)))
  },
)

test('days are counted without a zone', () => {
  expect(['2026-03-08', '2026-03-09'].map(mondayOf)).toEqual(['2026-03-02', '2026-03-09'])
  expect(['2028-02-29', '2026-02-29', '2026-13-01', '1 May'].map(isDay)).toEqual([true, false, false, false])
})
