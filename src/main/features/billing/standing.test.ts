// What has been charged stands, whatever happens to the scores, the clock or the runtime.
import { expect, onTestFinished, test, vi } from 'vitest'
import { formatMoney } from '../../../shared/money'
import { everyDay, house, special } from './billing.testing'

const day = '2026-03-05'
const at = (time) => `${day}T${time}-05:00`
const evening = {
  hourCents: 3000,
  taxPercent: 8.25,
  specials: [special('Evening', everyDay, 18, 0, null, 4200)],
}
/** But for the two fields that say what day it is now. */
const record = async (desk) => ({ ...(await desk.report(day)), today: null, isOver: null })

test('a closed day is the same in another time zone, the PC’s or the centre’s', async () => {
  const desk = await house(at('16:30'), evening)
  const party = await desk.open({ lanes: 2, minutes: 70 })
  await party.pay()
  desk.wait(70)
  await desk.close(1, true)
  await desk.call('day.close', { day })
  const before = await record(desk)
  expect(before.totals.billedCents).toBe(7578)

  desk.wait(24 * 60)
  vi.stubEnv('TZ', 'Europe/London')
  desk.restart()
  expect(await record(desk)).toEqual(before)
  await desk.call('settings.save', { timeZone: 'Europe/London' })
  expect([await record(desk), await party.bill()]).toMatchObject([before, { totalCents: 7578, dueCents: 0 }])
})

test.each([
  ['a blank game is added', 'paper', (desk) => desk.call('lanes.addSheetGame', { squadId: 1 })],
  ['a total is typed', 'paper', (desk) => desk.call('lanes.typeTotal', { lineId: 1, total: 120 })],
  [
    'a game’s only ball is cleared',
    'live',
    (desk) => desk.call('lanes.correctClear', { lineId: 1, frame: 0, position: 0, confirmed: true }),
  ],
])('a paid bill and its closed day stand when %s the next day', async (_, scoring, change) => {
  const desk = await house(at('12:00'), { gameCents: 500 })
  const party = await desk.open({ scoring, bowlers: [{ name: 'Ada' }] })
  if (scoring === 'live') await desk.call('lanes.ball', { lane: 1, entry: { pins: 7 } })
  await party.pay()
  await desk.close()
  await desk.call('day.close', { day })
  const [report, lines] = [await record(desk), desk.rows('SELECT * FROM lines')]
  desk.wait(24 * 60)
  await change(desk)
  expect(desk.rows('SELECT * FROM lines')).not.toEqual(lines)
  expect(await party.bill()).toMatchObject({ totalCents: 500, dueCents: 0 })
  expect(await record(desk)).toEqual(report)
})

test.each([
  ['has paid', true, 0],
  ['has not paid', false, 4980],
])('a party seated from the waiting list that keys nothing and %s', async (_, pays, dueCents) => {
  const desk = await house(at('12:00'), { gameCents: 830 })
  await desk.call('floor.addWaiting', { name: 'Ruiz', headCount: 6 })
  const party = desk.billOf((await desk.call('floor.seat', { confirmed: true })).visitId)
  expect(await party.due()).toBe(4980)
  if (pays) await party.pay()
  const { question } = await desk.answer('lanes.close', { lane: 1 })
  expect(question.detail.gamesToCount).toEqual({ visitId: party.visitId, bowlers: 6, games: 6 })
  await desk.close()
  expect(await party.bill()).toMatchObject({ totalCents: 4980, dueCents })
})

test('games that were paid for stay charged when only one ball is keyed', async () => {
  const desk = await house(at('12:00'), { gameCents: 500 })
  const party = await desk.open({ plannedGames: 2 })
  await party.pay()
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 7 } })
  await desk.close()
  expect([await party.items(), await party.due()]).toEqual([['Games 4 2000'], 0])
})

test('more time is charged only on the lanes that are still open', async () => {
  const desk = await house(at('12:00'), { hourCents: 3250, taxPercent: 8.25 })
  const party = await desk.open({ lanes: 2, minutes: 120 })
  await party.pay()
  desk.wait(110)
  await desk.close(1)
  await desk.call('billing.extend', { lane: 2, minutes: 30 })
  expect(await party.due()).toBe(1759)
  await desk.call('lanes.undo', { lane: 2 })
  expect(await party.due()).toBe(0)
  await desk.call('lanes.redo', { lane: 2 })
  desk.wait(40)
  await desk.close(2)
  expect(await party.due()).toBe(1759)
})

test('an outage does not push time that was bought into a dearer rate', async () => {
  const desk = await house(at('22:00'), {
    hourCents: 3000,
    specials: [special('Late', everyDay, 23, 2, null, 4350)],
  })
  const party = await desk.open({ minutes: 60 })
  await party.pay()
  desk.wait(20)
  await desk.call('lanes.takeOutOfService', { lane: 1, reason: 'Jam' })
  desk.wait(10)
  await desk.call('lanes.returnToService', { lane: 1 })
  expect(await party.due()).toBe(0)
  desk.wait(40)
  await desk.close()
  expect([await party.items(), await party.due()]).toEqual([['Lane time 60 3000'], 0])
})

test.each(['card', 'cash'])(
  'closing again after a %s payment keeps the count and the shortage',
  async (method) => {
    const desk = await house(at('12:00'), { gameCents: 1000 })
    const party = await desk.open()
    await party.pay(1000)
    await desk.call('day.close', { day, floatCents: 10000, countedCents: 10950 })
    await party.pay(1000, method)
    await desk.call('day.close', { day })
    expect((await desk.report()).days[0].close).toMatchObject({
      floatCents: 10000,
      countedCents: 10950,
      expectedCents: 11000,
      takingsCents: 2000,
    })
  },
)

test('an attendant needs a manager to give a paid bill away and to refund it, and both are named', async () => {
  const desk = await house(at('12:00'), { gameCents: 500 })
  const approve = await desk.staff()
  const party = await desk.open()
  await party.pay(1000)
  await desk.close()
  for (const step of [() => party.edit({ discountPercent: 100 }), () => party.pay(-1000)]) {
    expect(await step()).toMatchObject({ code: 'needs-manager' })
    await approve()
    expect(await step()).toMatchObject({ ok: true })
  }
  expect(await desk.report()).toMatchObject({
    discounted: [{ by: 'Ali', approvedBy: 'Mo', discountedCents: 1000 }],
    payments: [
      { by: 'Ali', approvedBy: null },
      { kind: 'refund', by: 'Ali', managerId: 1, approvedBy: 'Mo' },
    ],
  })
  await desk.answer('accounts.activity')
  await approve()
  expect((await desk.call('accounts.activity')).slice(0, 2)).toMatchObject([
    { what: 'Refund, sheet 1', by: 'Ali', approvedBy: 'Mo' },
    { what: 'Discount, sheet 1', by: 'Ali', approvedBy: 'Mo' },
  ])
})

test.each([
  [[60], 'Mo'],
  [[60, 10], null],
])(
  'after discounts of %j percent, a bill that is paid later names %s as approving',
  async (percents, approvedBy) => {
    const desk = await house(at('12:00'), { gameCents: 500 })
    const approve = await desk.staff()
    const party = await desk.open()
    for (const discountPercent of percents) {
      if ((await party.edit({ discountPercent })).ok) continue
      await approve()
      await party.edit({ discountPercent })
    }
    await party.pay()
    expect(await desk.report()).toMatchObject({
      discounted: [{ by: 'Ali', approvedBy }],
      payments: [{ approvedBy: null }],
    })
  },
)

test('one approval saves the paper and the receipts together', async () => {
  const desk = await house(at('12:00'), { gameCents: 500 })
  const approve = await desk.staff()
  const input = { hasRoll: true, receiptPrinter: 'Roll', sheets: { paper: 'a4' } }
  expect(await desk.answer('billing.saveReceipts', input)).toMatchObject({ code: 'needs-manager' })
  await approve()
  await desk.call('billing.saveReceipts', input)
  expect(await desk.call('billing.rates')).toMatchObject({
    gameCents: 500,
    hasRoll: true,
    receiptPrinter: 'Roll',
  })
  expect(await desk.call('settings.get')).toMatchObject({ paper: 'a4' })
})

test('a payment that is made void names the manager who allowed that', async () => {
  const desk = await house(at('12:00'), { gameCents: 500 })
  const approve = await desk.staff()
  const { value } = await (await desk.open()).pay(1000)
  const voiding = () => desk.answer('billing.void', { paymentId: value.entryId, reason: 'Wrong bill' })
  await voiding()
  await approve()
  await voiding()
  expect((await desk.report()).payments).toMatchObject([
    { by: 'Ali', voidReason: 'Wrong bill', approvedBy: 'Mo' },
  ])
})

test('within the house’s limits an attendant needs nobody, and small refunds count together', async () => {
  const desk = await house(at('12:00'), { gameCents: 500, discountLimitPercent: 50, refundLimitCents: 300 })
  await desk.staff()
  const party = await desk.open()
  await party.pay()
  const codes = []
  for (const cents of [501, 500]) codes.push((await party.edit({ discountCents: cents })).code)
  for (const cents of [-200, -100, -1]) codes.push((await party.pay(cents)).code)
  expect(codes).toEqual(['needs-manager', undefined, undefined, undefined, 'needs-manager'])
})

test('an unpaid bill stays in sight past the next party and the night, until it is paid', async () => {
  const desk = await house(at('12:00'), { gameCents: 500 })
  const party = await desk.open({ party: 'Ruiz' })
  await desk.close()
  await (await desk.open({ lanes: [1] })).pay()
  await desk.call('day.close', { day })
  desk.wait(24 * 60)
  const unpaid = { visitId: party.visitId, party: 'Ruiz', businessDay: day, dueCents: 1000 }
  expect(await desk.call('billing.unpaid')).toEqual({ count: 1, bills: [unpaid] })
  expect((await desk.report()).unsettled).toEqual([unpaid])
  const before = await record(desk)
  await party.pay()
  expect(await desk.call('billing.unpaid')).toEqual({ count: 0, bills: [] })
  expect(await record(desk)).toEqual(before)
})

test.each(['HUF', 'IDR', 'RSD'])(
  'amounts in %s are the same on a runtime with other decimals',
  async (currency) => {
    const desk = await house(at('12:00'), { currency, gameCents: 150_000 })
    const party = await desk.open()
    await party.pay()
    const shown = async () => {
      const [bill, report] = [await party.bill(), await desk.report()]
      return [formatMoney(bill.totalCents, bill.rates), formatMoney(report.totals.cashCents, report.currency)]
    }
    const before = await shown()
    const { decimals } = await desk.call('billing.rates')
    const runtime = vi.spyOn(Intl.NumberFormat.prototype, 'resolvedOptions')
    runtime.mockReturnValue({ maximumFractionDigits: 2 - decimals })
    onTestFinished(() => runtime.mockRestore())
    desk.restart()
    await desk.call('billing.saveRates', { currency, gameCents: 150_000, hourCents: null })
    expect([await shown(), (await desk.call('billing.rates')).decimals]).toEqual([before, decimals])
  },
)

test('a later change or void is a new row on its own day, with its reason', async () => {
  const desk = await house(at('12:00'), { gameCents: 500 })
  const party = await desk.open()
  const { entryId } = (await party.pay()).value
  await desk.close()
  await desk.call('day.close', { day })
  const before = await record(desk)
  desk.wait(24 * 60)
  await party.edit({ games: 1, reason: 'Bo did not bowl' })
  await desk.call('billing.void', { paymentId: entryId, reason: 'Wrong lane' })
  expect(await record(desk)).toEqual(before)
  expect((await desk.report()).totals).toMatchObject({
    salesCents: -500,
    cashCents: -1000,
    voidedCents: 1000,
  })
  expect(desk.rows(`SELECT note FROM ledgerEntries WHERE businessDay > '${day}'`)).toEqual([
    { note: 'Bo did not bowl' },
    { note: 'Wrong lane' },
  ])

  expect(await desk.answer('day.close', { day, countedCents: 1 })).toMatchObject({ code: 'sealed' })
  desk.wait(-24 * 60)
  await party.pay()
  expect(await record(desk)).toEqual(before)
})

test('a visit that another feature closes is posted too, and undoing an unpaid close takes it out again', async () => {
  const desk = await house(at('12:00'), { gameCents: 500 })
  await desk.open()
  const { lanes } = desk.features()
  desk.act((action) => lanes.seating.leaveLane(action, lanes.read.onLane(1)))
  expect((await desk.report()).totals.salesCents).toBe(1000)
  await desk.open({ lanes: [2] })
  await desk.close(2)
  for (const step of ['undo', 'undo']) await desk.call(`lanes.${step}`, { lane: 2 })
  expect((await desk.report()).totals).toMatchObject({ visits: 1, salesCents: 1000, owedCents: 1000 })
})
