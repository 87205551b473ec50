import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'

const book = (desk, name, lanes, hour, minutes = 60) =>
  desk.call('bookings.book', { name, lanes, minutes, day: '2026-03-06', startMinute: hour * 60 })

async function houseOf(laneCount) {
  const desk = testDesk()
  await desk.call('settings.save', { laneCount })
  return desk
}

const starts = async (desk) =>
  (await desk.call('floor.waiting')).map(
    ({ name, start }) =>
      `${name} ${start && new Date(start.atMs).toTimeString().slice(0, 5)} ${start?.lanes}`,
  )

test.each([
  ['stays free long enough', { laneCount: 1, minutes: 90 }, [2]],
  ['is the selected one, if the party will be gone in time', { laneCount: 1, minutes: 60 }, [1]],
  ['has its neighbours for a party', { laneCount: 2, minutes: 90 }, [4, 5]],
  ['is the one booked furthest off, when none stays free', { laneCount: 4, minutes: 90 }, [1, 2, 4, 5]],
])('the suggested lane %s', async (_, wish, lanes) => {
  const desk = await houseOf(5)
  await book(desk, 'Ruiz', [1], 20)
  await book(desk, 'Patel', [3], 19.5)
  expect(await desk.call('floor.suggest', wish)).toEqual(lanes)
})

test('a booking is steered away from a lane that is out of service, or has bought time until then', async () => {
  const desk = await houseOf(5)
  await desk.call('floor.open', { lanes: [1], minutes: 120 })
  await desk.call('lanes.takeOutOfService', { lane: 2, reason: '' })
  await book(desk, 'Ruiz', [3], 20)
  await desk.call('floor.open', { lanes: [4], minutes: 30 })
  const wanted = { day: '2026-03-06', startMinute: 20 * 60, minutes: 60 }
  expect(await desk.call('floor.freeLanes', wanted)).toEqual({
    free: [4, 5],
    doubtful: [1, 2],
    suggested: [4],
  })
})

test('a league that has started keeps the lanes of a pair that has not, and gives up those it has left', async () => {
  const desk = await houseOf(5)
  const leagueId = await desk.call('leagues.create', {
    name: 'Singles',
    firstDay: '2026-03-06',
    startMinute: 19 * 60,
    minutes: 120,
    weekCount: 3,
    firstLane: 1,
    rules: { teamSize: 1 },
    teams: ['Ann', 'Bob', 'Cy', 'Di'].map((name) => ({ name, bowlers: [{ name }] })),
    substitutes: [],
  })
  const { week, matches } = await desk.call('leagues.week', { leagueId })
  const pairs = [{ matchId: matches[0].id, lane: 1, teamIds: matches[0].canStart }]
  await desk.call('leagues.start', { weekId: week.id, scoring: 'live', pairs })
  const kept = async () =>
    (await desk.call('floor.get')).tiles.filter(({ booking }) => booking).map(({ lane }) => lane)
  expect(await kept()).toEqual([3, 4])
  expect(await desk.call('floor.suggest', { laneCount: 1 })).toEqual([5])

  desk.wait(60)
  await desk.call('lanes.close', { lane: 1, confirmed: true })
  expect(await kept()).toEqual([3, 4])
  expect(await desk.call('floor.suggest', { laneCount: 1 })).toEqual([1])
})

test('a booking in the small hours follows a change of the cut-over to its new day', async () => {
  const desk = await houseOf(2)
  const { id: bookingId } = await book(desk, 'Ruiz', [2], 1)
  await desk.call('settings.save', { cutOverHour: 0 })
  expect((await desk.call('bookings.day', {})).bookings).toEqual([])
  desk.wait(6 * 60)
  expect(await desk.call('bookings.day', {})).toMatchObject({
    day: '2026-03-07',
    bookings: [{ name: 'Ruiz' }],
  })
  expect((await desk.call('floor.open', { bookingId })).selected.tile.lane).toBe(2)
})

test('estimates follow the finishes, the bookings and those ahead in the queue', async () => {
  const desk = await houseOf(2)
  await desk.call('floor.open', { lanes: [1], minutes: 20 })
  await desk.call('floor.open', { lanes: [2], minutes: 45 })
  await book(desk, 'Club', [1], 20, 30)
  for (const [name, headCount] of [
    ['Ana Ruiz', 2],
    ['Patel', 3],
    ['Okafor', 8],
  ])
    await desk.call('floor.addWaiting', { name, headCount })
  expect(await starts(desk)).toEqual(['Ana Ruiz 19:45 2', 'Patel 20:30 1', 'Okafor 21:30 1,2'])
  expect(desk.features().floor.publicWaitingList()[0]).toEqual({
    firstName: 'Ana',
    startsAtMs: new Date(2026, 2, 6, 19, 45).getTime(),
  })
  await desk.call('lanes.takeOutOfService', { lane: 1, reason: '' })
  expect(await starts(desk)).toEqual(['Ana Ruiz 19:45 2', 'Patel 20:45 2', 'Okafor null undefined'])
})

test('seating takes the first party that is ready, undo gives back its place, and the list ends with the day', async () => {
  const desk = await houseOf(1)
  for (const name of ['Ruiz', 'Patel']) await desk.call('floor.addWaiting', { name, headCount: 3 })
  expect((await desk.call('floor.seat', {})).selected.tile.play).toMatchObject({
    party: 'Ruiz',
    headCount: 3,
  })
  expect(await desk.answer('floor.seat', {})).toMatchObject({ code: 'no-free-lane' })
  await desk.call('lanes.undo', { lane: 1 })
  expect(await starts(desk)).toEqual(['Ruiz 19:00 1', 'Patel 20:00 1'])
  expect(JSON.stringify(desk.rows('SELECT * FROM journal'))).not.toMatch(/Ruiz|Patel/)
  desk.wait(12 * 60)
  expect(await starts(desk)).toEqual([])
})

test('a party that has checked in keeps the lane it is on, and undoing that never double-books', async () => {
  const desk = await houseOf(3)
  const { id } = await book(desk, 'Ruiz', [1], 19)
  await desk.call('floor.open', { bookingId: id, lanes: [2] })
  expect(await desk.answer('floor.open', { bookingId: id })).toMatchObject({ code: 'arrived' })
  await expect(book(desk, 'Patel', [2], 19.5)).rejects.toThrow('booked for Ruiz')
  const patel = await book(desk, 'Patel', [1], 19.5)
  expect(await desk.answer('lanes.undo', { lane: 2 })).toMatchObject({ code: 'clash' })
  await desk.call('bookings.cancel', { id: patel.id })
  await desk.call('lanes.undo', { lane: 2 })
  expect((await desk.call('floor.get')).tiles.map(({ booking }) => booking?.name)).toEqual([
    'Ruiz',
    undefined,
    undefined,
  ])
})

test('a league’s booking is not checked in, nor is another day’s', async () => {
  const desk = await houseOf(3)
  const { bookings } = desk.features()
  const slot = { name: 'Pin Pals', day: '2026-03-06', startMinute: 1200, minutes: 60, lanes: [1] }
  const league = desk.act((action) => bookings.book(action, { ...slot, kind: 'league' }))
  const tomorrow = await desk.call('bookings.book', { ...slot, day: '2026-03-07', lanes: [2] })
  expect(await desk.answer('floor.open', { bookingId: league })).toMatchObject({ code: 'league' })
  expect(await desk.answer('floor.open', { bookingId: tomorrow.id })).toMatchObject({ code: 'not-today' })
  expect((await desk.call('floor.lanes', [2]))[0].tile.booking).toBeNull()
})
