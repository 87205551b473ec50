import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../session/session.testing'
import { house } from '../billing/billing.testing'

const cola = { label: 'Cola', unitCents: 275, department: 'Drink' }
const pizza = { label: 'Pizza', unitCents: 1400, department: 'Food', taxPercent: 0 }
const cash = { method: 'cash' }

async function counter(options?) {
  const desk = await house('2026-03-05T12:00-05:00', { gameCents: 500, taxPercent: 10 }, options)
  const receipt = async (answer) => desk.call('till.receipt', (await answer).value)
  return { ...desk, receipt, sell: (sale, tender = cash) => desk.answer('till.sell', { ...sale, tender }) }
}

test('a sale taxes each item at its own rate, and its receipt has the cash handed over', async () => {
  const { sell, receipt, report } = await counter()
  const items = [{ ...cola, quantity: 3 }, pizza]
  expect(await sell({ items }, { ...cash, tenderedCents: 2000 })).toMatchObject({ code: 'too-little' })
  expect(await receipt(sell({ items }, { ...cash, tenderedCents: 5000 }))).toMatchObject({
    totalCents: 2308,
    taxes: [{ taxRate: 10000, netCents: 825, taxCents: 83 }],
    payment: { amountCents: 2308, tenderedCents: 5000 },
  })
  expect((await report()).departments).toMatchObject([
    { department: 'Drink', netCents: 825 },
    { department: 'Food', netCents: 1400 },
  ])
})

test('a gift card is held untaxed, pays what it can, and is not void once it is spent', async () => {
  const desk = await counter()
  const sold = await desk.sell({ giftCards: [{ number: ';6001-0042?', cents: 2000 }] })
  expect((await desk.report()).totals).toMatchObject({ salesCents: 0, heldCents: 2000, cashCents: 2000 })
  const giftCard = '6001 0042'
  await (await desk.open()).pay(1100, undefined, { method: undefined, giftCard })
  expect(await desk.sell({ items: [pizza] }, { giftCard })).toMatchObject({
    message: 'The gift card has $9.00 on it. Choose how $5.00 is paid.',
  })
  expect(await desk.receipt(desk.sell({ items: [pizza] }, { giftCard, method: 'card' }))).toMatchObject({
    payment: { giftCents: 900, amountCents: 500 },
    giftCards: [{ name: 'Gift card …0042', balanceCents: 0 }],
    held: [],
  })
  expect(await desk.sell({ items: [pizza] }, { giftCard: '999' })).toMatchObject({ code: 'no-gift-card' })
  expect(await desk.answer('billing.void', { paymentId: sold.value.entryId, reason: 'Slip' })).toMatchObject({
    code: 'too-much',
  })
  expect((await desk.report()).totals).toMatchObject({ salesCents: 2400, heldCents: 0, takingsCents: 2500 })
})

test('a sale is given back piece by piece at what was paid, and never more than once', async () => {
  const desk = await counter()
  const { entryId } = (await desk.sell({ items: [{ ...cola, quantity: 3 }], discountPercent: 10 })).value
  const back = (quantities) => desk.answer('till.refund', { entryId, reason: 'Flat', quantities })
  expect(
    [await back([1]), await back([3]), await back(undefined), await back([2]), await back([1])].map(
      ({ code }) => code,
    ),
  ).toEqual([undefined, 'too-much', 'refunded', undefined, 'too-much'])
  expect(await desk.report()).toMatchObject({ totals: { cashCents: 0, refundedCents: 816 }, departments: [] })
})

test('a gift card gets back what it paid, and the rest goes back as cash', async () => {
  const desk = await counter()
  await desk.sell({ giftCards: [{ number: '6001', cents: 2000 }] })
  const tender = { ...cash, giftCard: '6001' }
  const { entryId } = (await desk.sell({ items: [{ ...pizza, quantity: 3 }] }, tender)).value
  for (const [giftCents, amountCents] of [
    [1400, 0],
    [600, 800],
    [0, 1400],
  ]) {
    const one = { entryId, quantities: [1] }
    expect(await desk.call('till.refundQuote', one)).toMatchObject({ giftCents, amountCents })
    const { payment } = await desk.receipt(desk.answer('till.refund', { ...one, reason: 'Cold' }))
    expect(payment).toMatchObject({ giftCents: 0 - giftCents, amountCents: 0 - amountCents })
  }
  expect((await desk.report()).totals).toMatchObject({ heldCents: 2000, cashCents: 2000 })
})

test('the items and the gift cards of one sale are given back apart, each once', async () => {
  const desk = await counter()
  const { entryId } = (await desk.sell({ items: [pizza], giftCards: [{ number: '6001', cents: 2000 }] }))
    .value
  const back = (given) => desk.answer('till.refund', { entryId, reason: 'Slip', ...given })
  const cardAlone = { quantities: [0], withGiftCards: true }
  await back({ quantities: [1] })
  expect((await desk.report()).totals).toMatchObject({ heldCents: 2000, cashCents: 2000 })
  await back(cardAlone)
  expect((await desk.report()).totals).toMatchObject({ heldCents: 0, cashCents: 0 })
  await desk.sell({ giftCards: [{ number: '6001', cents: 2000 }] })
  expect(await back(cardAlone)).toMatchObject({ code: 'empty' })
})

test('a receipt stays as it was when the bill changes later', async () => {
  const desk = await counter()
  const party = await desk.open()
  const paid = party.pay(500, 'card', { bowlerNo: 2 })
  const first = await desk.receipt(paid)
  expect(first).toMatchObject({ payer: 'Bo', totalCents: 1100, dueCents: 600 })
  await desk.call('till.putOnBill', { visitId: party.visitId, items: [pizza] })
  expect(await desk.receipt(party.pay())).toMatchObject({ totalCents: 2500, earlierCents: 500, dueCents: 0 })
  expect(await desk.receipt(paid)).toEqual(first)
})

test('a deposit is held until it is spent, kept or made void', async () => {
  const desk = await counter()
  const deposit = async (lane) => {
    const { id } = await desk.call('bookings.book', {
      name: 'Ruiz',
      day: '2026-03-05',
      startMinute: 780,
      minutes: 60,
      lanes: [lane],
    })
    return (await desk.call('billing.deposit', { bookingId: id, method: 'card', amountCents: 550 })).entryId
  }
  const [paymentId] = [await deposit(1), await deposit(2)]
  const party = await desk.open({ bookingId: 1 })
  expect((await desk.report()).totals).toMatchObject({ heldCents: 1100, salesCents: 0 })
  await desk.close()
  await desk.call('billing.keepDeposit', { bookingId: 2, department: 'Parties' })
  expect((await desk.report()).departments).toMatchObject([
    { department: 'Bowling', netCents: 1000 },
    { department: 'Parties', netCents: 500 },
  ])
  expect((await desk.report()).totals).toMatchObject({ heldCents: 0, salesCents: 1500, owedCents: 550 })
  await desk.call('billing.void', { paymentId, reason: 'Declined' })
  expect([await party.due(), (await desk.report()).totals.heldCents]).toEqual([1100, 0])
})

test('paying out more than the drawer holds is asked about, and its float counts once it is known', async () => {
  const desk = await counter()
  await desk.sell({ items: [pizza] })
  const payOut = (cents, more = {}) =>
    desk.answer('till.moveCash', { way: 'out', cents, reason: 'Ice', ...more })
  expect(await payOut(1401)).toMatchObject({
    message: 'The drawer should hold $14.00, apart from any float. $14.01 is more than that.',
  })
  expect(await payOut(1400)).toMatchObject({ ok: true })
  await desk.call('day.close', { day: '2026-03-04', floatCents: 5000 })
  expect(await payOut(5001)).toMatchObject({ code: 'drawer-short' })
  expect(await payOut(5000)).toMatchObject({ ok: true })
  expect(await payOut(100, { confirmed: true })).toMatchObject({ ok: true })
  expect((await desk.report()).totals.paidOutCents).toBe(6500)
})

test('cash paid in and out is in the drawer and the journal, and is no sale', async () => {
  const path = join(scratchFolder(), 'journal.csv')
  const desk = await counter({ shell: { chooseFileToSave: async () => path } })
  await desk.sell({ items: [cola] })
  await desk.call('till.moveCash', { way: 'in', cents: 5000, reason: 'Change' })
  await desk.call('till.moveCash', { way: 'out', cents: 1200, reason: 'Ice' })
  const slip = await desk.call('till.moveCash', { way: 'out', cents: 99, reason: 'Ice' })
  await desk.call('billing.void', { paymentId: slip.entryId, reason: 'Twice' })
  await desk.call('day.close', { day: '2026-03-05', floatCents: 10000, countedCents: 14100 })
  expect(await desk.report()).toMatchObject({
    totals: { takingsCents: 303 },
    days: [{ close: { expectedCents: 14103 } }],
  })
  await desk.call('day.export', { of: 'journal' })
  expect(
    readFileSync(path, 'utf8')
      .trim()
      .split('\r\n')
      .map((row) => row.replace('2026-03-05,', '')),
  ).toEqual([
    'Day,Account,Debit,Credit',
    'Cash,41,',
    'Paid out,12,',
    'Cash over or short,0.03,',
    'Paid in,,50',
    'Sales: Drink,,2.75',
    'Tax 10%,,0.28',
  ])
})
