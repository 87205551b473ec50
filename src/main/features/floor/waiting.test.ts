import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'

async function oneLane() {
  const desk = testDesk()
  await desk.call('settings.save', { laneCount: 1 })
  return desk
}

const three = ['Ann', 'Bob', 'Cy'].map((name) => ({ name }))

const waits = async (desk) =>
  (await desk.call('floor.waiting')).map(({ start }) => (start.atMs - desk.clock.now()) / 60_000)

async function expectQuoteKept(desk, minutes) {
  for (const name of ['Ruiz', 'Patel']) await desk.call('floor.addWaiting', { name, headCount: 3 })
  expect(await waits(desk)).toEqual([0, minutes])
  await desk.call('floor.seat', {})
  expect(await waits(desk)).toEqual([minutes])
}

test('seating the party ahead does not move a quote', async () => {
  await expectQuoteKept(await oneLane(), 60)
})

test('quotes follow the house’s own visits, but not a lane opened by mistake or left open', async () => {
  const desk = await oneLane()
  for (const minutes of [90, 1, 80, 2, 100, 600, 90, 1, 95]) {
    await desk.call('floor.open', { bowlers: three })
    desk.wait(minutes)
    await desk.call('lanes.close', { lane: 1, confirmed: true })
  }
  await expectQuoteKept(desk, 90)
})

test('seating a party on a lane that is booked soon asks first', async () => {
  const desk = await oneLane()
  await desk.call('bookings.book', {
    name: 'Kim',
    day: '2026-03-06',
    startMinute: 19 * 60 + 20,
    minutes: 60,
    lanes: [1],
  })
  const { id } = await desk.call('floor.addWaiting', { name: 'Ruiz', headCount: 3 })
  expect((await desk.answer('floor.seat', { id })).message).toMatch(/^Lane 1 is booked for Kim at 7:20.PM.$/)
  expect(await desk.call('floor.waiting')).toHaveLength(1)
  await desk.call('floor.seat', { id, confirmed: true })
  expect(await desk.call('floor.waiting')).toEqual([])
})

test('the lounge calls a family by more than its first word', async () => {
  const desk = await oneLane()
  await desk.call('floor.addWaiting', { name: 'The Smith family', headCount: 3 })
  expect((await desk.call('lounge.lobby', undefined, 'lounge')).waiting[0].firstName).toBe('The Smith family')
})
