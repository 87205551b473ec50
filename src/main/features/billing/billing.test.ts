import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'
import { sell, taxRateOf, totalUp } from '../ledger'
import { everyDay, house, special } from './billing.testing'

const rates = {
  currency: 'USD',
  gameCents: 500,
  hourCents: 2000,
  shoeCents: 400,
  specials: [
    special('Friday late', [5], 23, 1, 800, 4200),
    special('Night', everyDay, 2, 6, null, 1000),
    special('Evening', everyDay, 18, 0, 650, 3000),
  ],
}

/** With one party just opened on lane 1. */
async function opened(at, opening = {}) {
  const desk = await house(at, rates)
  return { ...desk, ...(await desk.open(opening)) }
}

test.each([
  ['a rate change', '2026-03-05T17:35-05:00', 70, ['Lane time 25 833', 'Lane time, Evening 45 2250']],
  ['midnight', '2026-03-05T23:20-05:00', 60, ['Lane time, Evening 40 2000', 'Lane time 20 667']],
  [
    'midnight, in a rate that runs past it',
    '2026-03-06T22:30-05:00',
    180,
    ['Lane time, Evening 30 1500', 'Lane time, Friday late 120 8400', 'Lane time 30 1000'],
  ],
  [
    'the start of summer time',
    '2026-03-08T01:30-05:00',
    60,
    ['Lane time 30 1000', 'Lane time, Night 30 500'],
  ],
  ['the end of summer time', '2026-11-01T01:30-04:00', 120, ['Lane time 90 3000', 'Lane time, Night 30 500']],
])('an hourly bill across %s is the same before and after', async (_, at, minutes, items) => {
  const desk = await opened(at, { minutes })
  expect(await desk.items()).toEqual(items)
  desk.wait(minutes + 3)
  await desk.close()
  expect(await desk.items()).toEqual(items)
})

test('an outage stops the clock, through a transfer, and time that was not made up is not charged', async () => {
  const desk = await opened('2026-03-05T17:30-05:00', { minutes: 60 })
  desk.wait(20)
  await desk.call('lanes.takeOutOfService', { lane: 1, reason: 'jam' })
  desk.wait(15)
  await desk.call('lanes.transfer', { from: 1, to: 2 })
  expect((await desk.tile(2)).time).toEqual({
    minutes: 60,
    leftMs: 40 * 60_000,
    endsAtMs: desk.clock.atMs + 40 * 60_000,
  })
  expect(await desk.items()).toEqual(['Lane time 30 1000', 'Lane time, Evening 30 1500'])
  desk.wait(30)
  await desk.close(2)
  expect(await desk.items()).toEqual(['Lane time 30 1000', 'Lane time, Evening 20 1000'])
})

test('with no time bought every minute begun is charged, on each lane, and an extension can be undone', async () => {
  const desk = await opened('2026-03-05T12:00-05:00', { lanes: 2 })
  await desk.call('billing.edit', { visitId: desk.visitId, basis: 'hour' })
  desk.wait(14.5)
  expect(await desk.items()).toEqual(['Lane time 30 1000'])
  await desk.call('billing.extend', { lane: 2, minutes: 30 })
  expect(await desk.items()).toEqual(['Lane time 90 3000'])
  await desk.call('lanes.undo', { lane: 2 })
  expect((await desk.tile()).time).toBeNull()
})

test('games asked for keep the opening price, a further one takes its own, and new rates change neither', async () => {
  const desk = await opened('2026-03-05T17:50-05:00', { plannedGames: 2, shoes: 2 })
  expect(await desk.items()).toEqual(['Games 4 2000', 'Shoes 2 800'])
  await desk.call('billing.saveRates', { ...rates, gameCents: 9900, shoeCents: 9900, specials: [] })
  for (const balls of [2, 2, 1]) {
    for (let ball = 0; ball < balls; ball++) await desk.call('lanes.ball', { lane: 1, entry: { pins: 'X' } })
    desk.wait(20)
    await desk.call('lanes.nextGame', { lane: 1, confirmed: true })
  }
  await desk.close()
  expect(await desk.items()).toEqual(['Games 4 2000', 'Games, Evening 1 650', 'Shoes 2 800'])
  expect((await desk.tile()).dueCents).toBe(3450)
})

test('a visit on paper is charged for what was asked for, or for what the attendant says', async () => {
  const desk = await opened('2026-03-05T12:00-05:00', { plannedGames: 3, scoring: 'paper' })
  await desk.close()
  expect(await desk.items()).toEqual(['Games 6 3000'])
  await desk.call('billing.edit', { visitId: desk.visitId, games: 5 })
  expect(await desk.items()).toEqual(['Games 5 2500'])
})

test.each([
  [1000, 0, 0, 8.875, false, [0, 89, 1089]],
  [1010, 0, 0, 5, false, [0, 51, 1061]],
  [2345, 10, 0, 7, false, [235, 148, 2258]],
  [1200, 0, 0, 20, true, [0, 200, 1200]],
  [500, 0, 900, 10, false, [500, 0, 0]],
])(
  '%i less %i percent and %i, taxed at %f',
  (subtotal, discountPercent, discountCents, taxPercent, isTaxIncluded, expected) => {
    const totals = totalUp(
      sell(
        [101, subtotal - 101].map((amountCents) => ({ amountCents, taxRate: taxRateOf(taxPercent) })),
        { discountPercent, discountCents },
        isTaxIncluded,
      ),
    )
    expect([totals.discountedCents, totals.taxCents, totals.totalCents]).toEqual(expected)
  },
)

test('a payment makes the opening, the next game and the close final, but not a ball', async () => {
  const desk = await opened('2026-03-05T12:00-05:00')
  const undo = () => desk.answer('lanes.undo', { lane: 1 })
  const final = { code: 'cannot-undo', message: expect.stringContaining('payment') }
  const ball = () => desk.call('lanes.ball', { lane: 1, entry: { pins: 7 } })
  await ball()
  await desk.pay(100)
  expect(await undo()).toMatchObject({ ok: true })
  expect(await undo()).toMatchObject(final)
  await ball()
  for (const step of ['lanes.nextGame', 'lanes.close']) {
    desk.wait(1)
    await desk.call(step, { lane: 1, confirmed: true })
    expect(await undo()).toMatchObject({ ok: true })
    await desk.call('lanes.redo', { lane: 1 })
    expect(await desk.pay(100)).toMatchObject({ ok: true })
    expect(await undo()).toMatchObject(final)
  }
})

test('an unpaid opening is undone and redone with its bill, timer and charges', async () => {
  const desk = await opened('2026-03-05T12:00-05:00', { minutes: 30 })
  await desk.call('billing.addCharge', { visitId: desk.visitId, label: 'Socks', unitCents: 250 })
  for (const step of ['undo', 'undo']) await desk.call(`lanes.${step}`, { lane: 1 })
  expect(await desk.bill()).toBeNull()
  for (const step of ['redo', 'redo']) await desk.call(`lanes.${step}`, { lane: 1 })
  expect(await desk.items()).toEqual(['Lane time 30 1000', 'Socks 1 250'])
})

test('no more is taken than is due, nor refunded than was overpaid, and a void puts the debt back', async () => {
  const desk = await opened('2026-03-05T12:00-05:00')
  expect(await desk.pay(1001)).toMatchObject({ code: 'too-much' })
  expect(await desk.pay(-1)).toMatchObject({ code: 'too-much' })
  const payment = (await desk.pay(1000)).value
  await desk.call('billing.edit', { visitId: desk.visitId, discountPercent: 25 })
  expect(await desk.pay(-251)).toMatchObject({ code: 'too-much' })
  const refund = (await desk.pay(-250)).value
  const makeVoid = ({ entryId }) => desk.answer('billing.void', { paymentId: entryId, reason: 'Wrong lane' })
  expect(await makeVoid(payment)).toMatchObject({ code: 'refunded' })
  await makeVoid(refund)
  await makeVoid(payment)
  expect(await makeVoid(payment)).toMatchObject({ code: 'void' })
  expect(await desk.bill()).toMatchObject({ paidCents: 0, dueCents: 750 })
})

test('a deposit makes its booking final, and counts toward the bill', async () => {
  const desk = await opened('2026-03-05T12:00-05:00')
  const { id } = await desk.call('bookings.book', {
    name: 'Ruiz',
    day: '2026-03-05',
    startMinute: 780,
    minutes: 60,
    lanes: [5],
  })
  await desk.call('billing.deposit', { bookingId: id, method: 'card', amountCents: 1500 })
  expect(await desk.answer('bookings.undo')).toMatchObject({ code: 'cannot-undo' })
  const { visitId } = await desk.call('floor.open', { bookingId: id, minutes: 60 })
  expect(await desk.call('billing.bill', { visitId })).toMatchObject({
    lanes: [5],
    totalCents: 2000,
    dueCents: 500,
  })
})

test('with no rates a visit has no bill, and one can be started later', async () => {
  const desk = testDesk()
  const { visitId } = await desk.call('floor.open', {})
  expect(await desk.answer('billing.start', { visitId })).toMatchObject({ code: 'no-rates' })
  await desk.call('billing.saveRates', { currency: 'EUR', gameCents: 450, hourCents: null })
  expect(await desk.call('billing.bill', { visitId })).toBeNull()
  await desk.call('billing.start', { visitId })
  expect(await desk.call('billing.bill', { visitId })).toMatchObject({ dueCents: 450 })
  expect(await desk.answer('billing.edit', { visitId, basis: 'hour' })).toMatchObject({ code: 'no-price' })
})

test('a closed bill stands when the cut-over hour changes, or its sheet is typed up later', async () => {
  const desk = testDesk({ now: new Date(2026, 2, 7, 1, 0) })
  const saturday = {
    name: 'Saturday',
    weekdays: [6],
    fromMinute: 0,
    toMinute: 0,
    gameCents: 900,
    hourCents: null,
  }
  await desk.call('billing.saveRates', {
    currency: 'USD',
    gameCents: 500,
    hourCents: null,
    specials: [saturday],
  })
  const totalOf = async ({ visitId }) => (await desk.call('billing.bill', { visitId })).totalCents

  const live = await desk.call('floor.open', { lanes: [1] })
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 7 } })
  await desk.call('lanes.nextGame', { lane: 1, confirmed: true })
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 7 } })
  const unkeyed = await desk.call('floor.open', { lanes: [2], plannedGames: 3 })
  for (const lane of [1, 2]) await desk.call('lanes.close', { lane, confirmed: true })

  await desk.call('lanes.typeTotal', { lineId: unkeyed.selected.sheet.up.lineId, total: 120 })
  await desk.call('settings.save', { cutOverHour: 0 })
  expect([await totalOf(live), await totalOf(unkeyed)]).toEqual([2 * 900, 3 * 900])
})
