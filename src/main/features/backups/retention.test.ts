import { expect, test } from 'vitest'
import { surplus } from './retention'

const dayMs = 86_400_000
const startMs = Date.UTC(2025, 0, 1, 9)
const dayOf = ({ atMs }) => new Date(atMs).toISOString().slice(0, 10)

function withBackup(backups, atMs, reason = 'daily') {
  const all = [{ atMs, reason }, ...backups].sort((a, b) => b.atMs - a.atMs)
  const gone = surplus(all, atMs)
  return all.filter((backup) => !gone.includes(backup))
}

const afterDays = (count) =>
  Array.from({ length: count }).reduce((backups, _, day) => withBackup(backups, startMs + day * dayMs), [])

test('a year and a half thins out to a week of days, five weeks and twelve months', () => {
  expect(afterDays(531).map(dayOf).join(' ')).toBe(
    '2026-06-15 2026-06-14 2026-06-13 2026-06-12 2026-06-11 2026-06-10 2026-06-09 ' +
      '2026-06-03 2026-05-31 2026-05-27 2026-05-20 2026-04-30 2026-03-31 2026-02-28 2026-01-31 ' +
      '2025-12-31 2025-11-30 2025-10-31 2025-09-30 2025-08-31 2025-07-31',
  )
})

test('backups on request push out only each other', () => {
  const daily = afterDays(7)
  const all = [1, 2, 3, 4, 5].reduce(
    (backups, n) => withBackup(backups, startMs + 7 * dayMs + n, 'manual'),
    daily,
  )
  expect(all.slice(3)).toEqual(daily)
})

test.each([
  ['forward', Date.UTC(2099, 0, 1), 3],
  ['back', Date.UTC(2001, 0, 1), 0],
])('a clock put %s by decades costs no more than a day would', (_, atMs, mostLost) => {
  const before = afterDays(531)
  const after = withBackup(before, atMs)
  expect(after).toContainEqual({ atMs, reason: 'daily' })
  expect(before.filter((backup) => !after.includes(backup)).length).toBeLessThanOrEqual(mostLost)
})
