import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'

test.each([
  [new Date(2026, 2, 6, 23, 59), '2026-03-06'],
  [new Date(2026, 2, 7, 3, 59), '2026-03-06'],
  [new Date(2026, 2, 7, 4, 0), '2026-03-07'],
  [new Date(2027, 0, 1, 0, 30), '2026-12-31'],
])('%s belongs to %s', (at, day) => {
  expect(testDesk().features().settings.businessDay(at.getTime())).toBe(day)
})

test('a lane that is in use cannot be removed', async () => {
  const desk = testDesk()
  await desk.call('floor.open', { lanes: [12] })
  expect((await desk.answer('settings.save', { laneCount: 8 })).message).toBe(
    'Lane 12 is in use. Close it before removing it.',
  )
  expect((await desk.call('settings.get')).laneCount).toBe(12)
})

test('a lane cannot be removed until its bookings are past', async () => {
  const desk = testDesk()
  await desk.call('bookings.book', {
    name: 'Ruiz',
    day: '2026-03-07',
    startMinute: 600,
    minutes: 60,
    lanes: [12],
  })
  expect((await desk.answer('settings.save', { laneCount: 8 })).message).toBe(
    'Lane 12 is booked for Ruiz on 2026-03-07. Move them before removing it.',
  )
  desk.wait(24 * 60)
  await desk.call('settings.save', { laneCount: 8 })
  expect((await desk.call('settings.get')).laneCount).toBe(8)
})

test('the usual format cannot be put away, and games of one that is put away still open', async () => {
  const desk = testDesk()
  const { visitId } = await desk.call('floor.open', { format: 'duckpin' })
  await desk.call('settings.save', { putAwayFormats: ['duckpin'] })
  expect(await desk.call('lanes.visit', { visitId })).toMatchObject({ format: 'duckpin' })
  expect(await desk.answer('settings.save', { format: 'duckpin' })).toMatchObject({ code: 'usual-format' })
})

test.each([
  ['data:image/svg+xml,<svg onload="x"/>', 'A logo is stored as a PNG picture.'],
  ['logo.png', 'A logo is stored as a PNG picture.'],
  [`data:image/png;base64,iVBORw0KGgo${'A'.repeat(700_000)}`, 'That picture is too large for a logo.'],
])('bad logo %# is refused', async (logo, message) => {
  expect((await testDesk().answer('settings.saveLogo', { logo })).message).toContain(message)
})
