import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'

const rates = { currency: 'USD', gameCents: 500, hourCents: 3000, shoeCents: 400 }

test('a day counts its bowling and its money, and its close keeps the drawer as it was', async () => {
  const desk = testDesk({ now: new Date(2026, 2, 6, 23, 30) })
  await desk.call('billing.saveRates', rates)
  const { visitId } = await desk.call('floor.open', { party: 'Ruiz', minutes: 90, shoes: 2 })
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 7 } })
  await desk.call('billing.edit', { visitId, discountCents: 300 })
  desk.wait(90)
  await desk.call('billing.pay', { visitId, method: 'cash', amountCents: 2000 })
  await desk.call('day.close', { day: '2026-03-06', floatCents: 10000, countedCents: 11950 })
  await desk.call('billing.pay', { visitId, method: 'card', amountCents: 1000 })

  const report = await desk.call('day.report', {})
  expect(report).toMatchObject({
    from: '2026-03-06',
    totals: {
      games: 1,
      laneHours: 1.5,
      shoes: 2,
      billedCents: 5000,
      discountedCents: 300,
      takingsCents: 3000,
    },
    openLanes: [{ lane: 1, party: 'Ruiz' }],
    unsettled: [{ visitId, dueCents: 2000 }],
    days: [{ close: { countedCents: 11950, cashCents: 2000, takingsCents: 2000 } }],
    usualFloatCents: 10000,
  })
  expect([report.byHour[23], report.byHour[0], report.byHour[1]]).toEqual([0.5, 1, 0])
})

test.each([
  ['day.report', { from: '2026-03-06', to: '2026-03-05' }, 'before the first'],
  ['day.report', { from: '2024-01-01', to: '2026-03-05' }, '366 days'],
  ['day.report', { from: '2026-02-30' }, 'Choose a date'],
  ['day.close', { day: '2026-03-07' }, 'not begun'],
])('%s refuses %j', async (name, input, message) => {
  expect(await testDesk().answer(name, input)).toMatchObject({
    ok: false,
    message: expect.stringContaining(message),
  })
})

test('each day’s takings equal the sum of its payments, and a range the sum of its days', async () => {
  const desk = testDesk()
  await desk.call('billing.saveRates', rates)
  const { visitId } = await desk.call('floor.open', { lanes: 12, minutes: 1440 })
  const booking = await desk.call('bookings.book', {
    name: 'Ruiz',
    day: '2026-04-01',
    startMinute: 600,
    minutes: 60,
    lanes: [1],
  })
  const step = fc.record({
    kind: fc.constantFrom('pay', 'pay', 'deposit', 'refund', 'void'),
    method: fc.constantFrom('cash', 'card', 'other'),
    cents: fc.integer({ min: 1, max: 9000 }),
    minutes: fc.integer({ min: 0, max: 120 }),
  })
  const taken = []
  for (const { kind, method, cents, minutes } of await fc.sample(step, { seed: 6, numRuns: 120 })) {
    desk.wait(minutes)
    const earlier = taken[cents % taken.length]
    const amountCents = kind === 'refund' ? -cents : cents
    const input = {
      visitId,
      bookingId: booking.id,
      paymentId: earlier?.entryId,
      method,
      amountCents,
      reason: 'Slip',
    }
    const { ok, value } = await desk.answer(`billing.${kind === 'refund' ? 'deposit' : kind}`, input)
    const money =
      kind === 'void' ? { ...earlier, amountCents: -earlier?.amountCents } : { method, amountCents }
    if (ok) taken.push({ ...money, ...value, day: desk.features().settings.today() })
  }
  const sumOf = (keep) => taken.filter(keep).reduce((sum, { amountCents }) => sum + amountCents, 0)

  const range = await desk.call('day.report', { from: '2026-03-01', to: '2026-03-31' })
  expect(range.days.length).toBeGreaterThan(3)
  expect(range.totals.voidedCents).not.toBe(0)
  expect(range.totals.takingsCents).toBe(sumOf(() => true))
  for (const { day } of range.days) {
    const { totals } = await desk.call('day.report', { from: day })
    expect(totals.takingsCents).toBe(sumOf((one) => one.day === day))
    for (const method of ['cash', 'card', 'other']) {
      expect(totals[`${method}Cents`]).toBe(sumOf((one) => one.day === day && one.method === method))
    }
  }
})

test('rates, voids and changes to an earlier day need a manager, and paying its bill does not', async () => {
  const desk = testDesk()
  await desk.call('billing.saveRates', rates)
  const { visitId } = await desk.call('floor.open', { minutes: 60 })
  await desk.call('lanes.close', { lane: 1, confirmed: true })
  const day = '2026-03-06'
  const { id } = await desk.call('bookings.book', {
    name: 'Ruiz',
    day,
    startMinute: 1200,
    minutes: 60,
    lanes: [1],
  })
  await desk.call('accounts.add', { username: 'mo', password: 'pins and needles', role: 'manager' })
  await desk.call('accounts.signOut')
  const codeOf = async (name, input?) => {
    const answer = await desk.answer(name, input)
    return answer.ok ? 'ok' : answer.code
  }
  let shoes = 0
  const changes = async (unclosed) => [
    await codeOf('billing.edit', { visitId, shoes: ++shoes }),
    await codeOf('bookings.cancel', { id }),
    await codeOf('bookings.undo'),
    await codeOf('day.close', { day: unclosed }),
  ]

  expect(await changes(day)).toEqual(Array(4).fill('ok'))
  desk.wait(24 * 60)
  expect(await changes('2026-03-05')).toEqual(Array(4).fill('needs-manager'))
  expect(await codeOf('billing.pay', { visitId, method: 'cash', amountCents: 100 })).toBe('ok')
  expect(await codeOf('billing.void', { paymentId: 1, reason: 'Slip' })).toBe('needs-manager')
  expect(await codeOf('billing.saveRates', rates)).toBe('needs-manager')
})
