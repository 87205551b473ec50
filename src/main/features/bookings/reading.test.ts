import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'

const ruiz = {
  name: 'Ruiz',
  phone: '(555) 010-2030',
  day: '2026-03-06',
  startMinute: 19 * 60,
  minutes: 60,
  lanes: [1],
}

test.each([
  ['5550102030', 1],
  ['555.010.2030', 1],
  ['010 20', 1],
  ['0102031', 0],
  ['-', 0],
])('a search for %s finds %i', async (text, count) => {
  const desk = testDesk()
  await desk.call('bookings.book', ruiz)
  expect(await desk.call('bookings.search', { text })).toHaveLength(count)
})

test('a party is shown on the lane where it checked in, follows a transfer, and goes back on an undo', async () => {
  const desk = testDesk()
  const { id } = await desk.call('bookings.book', ruiz)
  const lanes = async () => (await desk.call('bookings.day', {})).bookings[0].lanes
  await desk.call('floor.open', { bookingId: id, lanes: [5] })
  expect(await lanes()).toEqual([5])
  await desk.call('lanes.transfer', { from: 5, to: 7 })
  expect(await lanes()).toEqual([7])
  for (const lane of [7, 5]) await desk.call('lanes.undo', { lane })
  expect(await lanes()).toEqual([1])
})
