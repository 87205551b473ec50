import { goTo, openLane, tile } from '../attendant'
import { expect, test } from '../support'
import { day, openForBusiness } from './house'

test.use({ autoStart: false })

test('a hurried hand loses no money and no rates', { tag: '@till' }, async ({ desk }) => {
  const { page, type, press, click, dialog, billRow } = await openForBusiness(desk, { taxPercent: 0 })
  const paid = async () => (await desk.call('day.report', {})).totals.takingsCents

  await test.step('Take payment stops at a refused discount, even typed ahead of the refusal', async () => {
    await type('oMia, Dev\np')
    await expect(billRow(/^Due/)).toContainText('$11.00')
    // Long enough for the last Enter to come before the refusal on a busy machine too.
    await desk.delayCalls(1000)
    await page.getByLabel('Discount').focus()
    await type('12.5%\nd\n')
    await expect(dialog().getByRole('alert')).toContainText(
      'Nothing was taken. A discount is a whole percentage',
    )
    await desk.delayCalls(0)
    await click('Take payment')
    await expect(page.getByLabel('Discount')).toBeFocused()
    await page.getByLabel('Discount').fill('')
    await expect(dialog().getByRole('alert')).toBeHidden()
    await press('Enter')
  })

  await test.step('and at a charge that was typed but not added', async () => {
    await page.getByLabel('Other charge').fill('Socks')
    await page.getByLabel('Price', { exact: true }).fill('3')
    await click('Take payment')
    await expect(page.getByLabel('Other charge')).toBeFocused()
    expect(await paid()).toBe(0)
    await type('\n\n')
    await expect(page.getByText('Card payment of $14.00 recorded.')).toBeVisible()
  })

  await test.step('closing asks how many games were bowled, and the debt stays in sight', async () => {
    await type('c')
    await expect(dialog('How many games were bowled?').getByLabel('Games in all')).toHaveValue('2')
    await type('5\n')
    await expect(tile(desk, 1)).toContainText('$16.50 due')
    await desk.call('floor.open', { lanes: [1] })
    await desk.setClock('2026-03-07T12:00')
    await expect(page.getByRole('button', { name: 'Day', exact: true })).toContainText('1 due')
    await goTo(desk, 'Day')
    await expect(page.getByRole('table', { name: 'Bills to settle' })).toContainText('$16.50')
  })

  await test.step('leaving Rates asks about what was typed, and can save it', async () => {
    await goTo(desk, 'Settings')
    await page.getByText('Rates', { exact: true }).click()
    await page.getByLabel('Price of a game').fill('6')
    await press('Alt+1')
    await click('Save', dialog('Discard what you typed?'))
    await expect(tile(desk, 1)).toBeVisible()
    expect((await desk.call('billing.rates')).gameCents).toBe(600)
  })

  await test.step('Rates keeps the receipts and limits whose save lands after it has opened', async () => {
    await goTo(desk, 'Settings')
    await page.getByText('Rates', { exact: true }).click()
    await page.getByLabel('Price of a game').fill('7')
    const late = { hasRoll: false, receiptPrinter: 'Roll', discountLimitPercent: 15, refundLimitCents: 300 }
    await desk.call('billing.saveRates', { ...(await desk.call('billing.rates')), ...late })
    await press('Enter')
    await expect.poll(() => desk.call('billing.rates')).toMatchObject({ gameCents: 700, ...late })
  })
})

test('what is asked for keeps up with the clock and with the fields', { tag: '@till' }, async ({ desk }) => {
  const { page, type, press, click, dialog, billRow } = await openForBusiness(desk, {
    taxPercent: 0,
    gameCents: null,
    groups: [],
  })
  const giftCards = [{ number: '6001', cents: 1000 }]
  await desk.call('till.sell', { giftCards, tender: { method: 'card' } })

  await test.step('a bill with no time bought ticks on while it is open', async () => {
    await openLane(desk, 'Mia')
    await desk.letPass(1000)
    await type('p')
    await expect(billRow(/^Due/)).toContainText('$0.60')
    await desk.setClock(`${day}T12:49:59`)
    await expect(billRow(/^Due/)).toContainText('$30.00')
    await page.getByLabel('Minutes on each lane').fill('50')
    await press('Enter')
  })

  await test.step('one click pays from a mended discount, with the cash on top of a gift card', async () => {
    await type('20cg6001')
    await page.getByLabel('Discount').fill('12.5%')
    await click('Take payment')
    await expect(dialog().getByRole('alert')).toContainText('Nothing was taken.')
    await page.getByLabel('Discount').fill('10%')
    await dialog().getByRole('button', { name: 'Take payment' }).click({ delay: 200 })
    await expect(
      page.getByText('Gift card and cash payment of $27.00 recorded. Change: $3.00.'),
    ).toBeVisible()
  })

  await test.step('the counter drops a refusal once its cause is mended', async () => {
    await goTo(desk, 'Till')
    await click(/^Pizza/)
    await expect(page.getByRole('row', { name: /^Total/ })).toContainText('$14.56')
    await type('d20\n')
    await expect(dialog().getByRole('alert')).toContainText('Only cash gets change.')
    await type('c')
    await expect(dialog().getByRole('alert')).toBeHidden()
    await type('\n')
  })

  await test.step('paying out more than the drawer holds is asked about', async () => {
    await click('Paid out')
    await type('40')
    await press('Tab')
    await type('Ice\n')
    await expect(dialog('Is that right?')).toContainText('The drawer should hold $31.56')
    await press('Escape')
    await expect(dialog().getByRole('alert')).toHaveText('Nothing was paid out.')
    expect((await desk.call('day.report', {})).totals.paidOutCents).toBe(0)
  })
})
