import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { testDesk } from '../../desk.testing'

const at8 = { day: '2026-03-06', startMinute: 20 * 60, minutes: 60, lanes: [5] }
const names = async (desk, day = at8.day) =>
  (await desk.call('bookings.day', { day })).bookings.map(({ name, status }) => `${name} ${status}`)

test('a clash is refused, naming the other booking, and back to back is no clash', async () => {
  const desk = testDesk()
  await desk.call('bookings.book', { ...at8, name: 'Lindqvist' })
  expect(
    await desk.answer('bookings.book', { ...at8, name: 'Ruiz', lanes: [4, 5], startMinute: 1259 }),
  ).toMatchObject({
    code: 'clash',
    message: expect.stringMatching(/^Lane 5 is booked for Lindqvist on .*8:00.* to 9:00/),
  })
  await desk.call('bookings.book', { ...at8, name: 'Patel', lanes: [4, 5], startMinute: 1260 })
  expect(await names(desk)).toEqual(['Lindqvist booked', 'Patel booked'])
})

test('a repeat is booked whole or not at all, and its later weeks move and cancel together', async () => {
  const desk = testDesk()
  await desk.call('bookings.book', { ...at8, name: 'Ruiz', day: '2026-03-27' })
  expect(await desk.answer('bookings.book', { ...at8, name: 'Club', weeks: 4 })).toMatchObject({
    code: 'clash',
  })
  expect(await names(desk)).toEqual([])

  const { id } = await desk.call('bookings.book', { ...at8, name: 'Club', lanes: [1], weeks: 3 })
  const moved = await desk.call('bookings.change', {
    id,
    withLaterWeeks: true,
    slot: { ...at8, lanes: [1], day: '2026-03-13' },
  })
  expect((await desk.call('bookings.get', { id: moved.id })).laterDays).toEqual(['2026-03-20', '2026-03-27'])
  await desk.call('bookings.cancel', { id: id + 1, withLaterWeeks: true })
  expect(await names(desk, '2026-03-13')).toEqual(['Club booked'])
  expect(await names(desk, '2026-03-27')).toEqual(['Ruiz booked', 'Club cancelled'])
})

test('a repeat keeps its hour across summer time, and a time after midnight stays on its evening', async () => {
  vi.stubEnv('TZ', 'America/New_York')
  onTestFinished(() => void vi.unstubAllEnvs())
  const desk = testDesk()
  await desk.call('bookings.book', { ...at8, name: 'Club', weeks: 2 })
  await desk.call('bookings.book', { ...at8, name: 'Owls', startMinute: 30 })
  expect(
    desk
      .rows('SELECT businessDay, fromMs FROM bookings')
      .map((row) => [row.businessDay, new Date(row.fromMs).toISOString()]),
  ).toEqual([
    ['2026-03-06', '2026-03-07T01:00:00.000Z'],
    ['2026-03-13', '2026-03-14T00:00:00.000Z'],
    ['2026-03-06', '2026-03-07T05:30:00.000Z'],
  ])
})

test('undoing a cancellation is refused once a league has the lane', async () => {
  const desk = testDesk()
  const { id } = await desk.call('bookings.book', { ...at8, name: 'Ruiz' })
  await desk.call('bookings.cancel', { id })
  const { bookings } = desk.features()
  const week = desk.act((action) => bookings.book(action, { ...at8, kind: 'league', name: 'Pin Pals' }))
  expect(await desk.answer('bookings.undo')).toMatchObject({ message: expect.stringContaining('Pin Pals') })
  expect(await desk.answer('bookings.cancel', { id: week })).toMatchObject({ code: 'league' })
  desk.act((action) => bookings.cancel(action, week))
  await desk.call('bookings.undo')
  expect(await names(desk)).toEqual(['Ruiz booked', 'Pin Pals cancelled'])
})

test('a no-show frees the lane, but only once the party is due', async () => {
  const desk = testDesk()
  const { id } = await desk.call('bookings.book', { ...at8, name: 'Ruiz' })
  expect(await desk.answer('bookings.noShow', { id })).toMatchObject({ code: 'not-due' })
  desk.wait(75)
  await desk.call('bookings.noShow', { id })
  await desk.call('bookings.book', { ...at8, name: 'Patel' })
  expect(await names(desk)).toEqual(['Ruiz no-show', 'Patel booked'])
})

test('names, phones and notes stay out of the journal, and can be searched', async () => {
  const desk = testDesk()
  const { id } = await desk.call('bookings.book', { ...at8, name: 'Zoë', phone: '555-0101', note: 'cake' })
  await desk.call('bookings.change', { id, slot: at8, details: { name: 'Zoë Ruiz', phone: '555-0202' } })
  expect(JSON.stringify(desk.rows('SELECT * FROM journal'))).not.toMatch(/Zo|555-|cake/)
  expect(await desk.call('bookings.search', { text: 'zoe r' })).toMatchObject([{ id }])
  await desk.call('bookings.undo')
  expect(await desk.call('bookings.search', { text: '0101' })).toMatchObject([{ name: 'Zoë', note: 'cake' }])
})

test('no sequence of bookings, moves, repeats, cancellations and undos double-books a lane', async () => {
  const slot = fc.record({
    day: fc.constantFrom('2026-03-06', '2026-03-07', '2026-03-13'),
    startMinute: fc.constantFrom(180, 240, 1140, 1170, 1200),
    minutes: fc.constantFrom(30, 60, 120, 600),
    lanes: fc.subarray([1, 2, 3], { minLength: 1 }),
  })
  const step = fc.record({
    slot,
    name: fc.constant('Ruiz'),
    call: fc.constantFrom('book', 'book', 'change', 'change', 'cancel', 'undo', 'league'),
    id: fc.integer({ min: 1, max: 6 }),
    weeks: fc.integer({ min: 1, max: 3 }),
    withLaterWeeks: fc.boolean(),
  })
  const outcomes = new Set()
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 25 }), async (steps) => {
      const desk = testDesk()
      const { bookings } = desk.features()
      for (const { call, ...input } of steps) {
        if (call === 'league') {
          const booking = { ...input.slot, lanes: [1], kind: 'league', name: 'League' } as const
          if (bookings.read.holders(1, bookings.spanOf(booking)).length > 0) continue
          desk.act((action) => bookings.book(action, booking))
        } else {
          const answer = await desk.answer(
            `bookings.${call}`,
            call === 'undo' ? undefined : { ...input, ...input.slot },
          )
          outcomes.add(`${call} ${answer.ok ? 'ok' : answer.code}`)
        }
        expect(
          desk.rows(`WITH kept AS (SELECT bookings.id, value AS lane, fromMs, toMs FROM bookings, json_each(lanes) WHERE status = 'booked')
            SELECT a.id FROM kept a JOIN kept b ON a.id < b.id AND a.lane = b.lane AND a.fromMs < b.toMs AND b.fromMs < a.toMs`),
        ).toEqual([])
      }
    }),
    { seed: 6, numRuns: 20 },
  )
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['book clash', 'change clash', 'change ok', 'undo ok']),
  )
})
