import { readFileSync } from 'node:fs'
import { goTo, savePreview, tile } from '../attendant'
import { dollars } from '../friday/arithmetic'
import { expect, expectAccessible, test } from '../support'
import { day, openForBusiness, price } from './house'

test.use({ autoStart: false })

const [deposit, giftCard, supplier, float] = [5000, 3000, 1850, 15000]

/** The house's 8%, and 4% on food. A half goes up. */
const tax = (cents, percent = 8) => Math.floor((cents * percent + 50) / 100)
const units = (cents) => String(cents / 100)

test('a day at the till, and its month end', { tag: ['@till', '@long'] }, async ({ desk }) => {
  test.slow()
  const { page, type, press, click, choose, dialog, billRow, at } = await openForBusiness(desk)
  let receipts = 0

  async function typeAcross(first, ...fields) {
    await type(first)
    for (const text of fields) await press('Tab').then(() => type(text))
  }

  async function closeAndBill() {
    await type('c')
    await expect(page.getByRole('alertdialog')).toBeVisible()
    await type('\np')
  }

  /** Prints from the last toast, or with the button given, and finds these lines in order, however the PDF spaces them. */
  async function expectReceipt(
    lines,
    button = page.getByRole('button', { name: 'Receipt', exact: true }).last(),
  ) {
    await button.click()
    const text = (await savePreview(desk, `receipt-${++receipts}.pdf`)).replace(/\s/g, '')
    const parts = lines
      .flat()
      .map((part) => (typeof part === 'number' ? dollars(part) : part.replaceAll(' ', '')))
    expect(text).toMatch(new RegExp(parts.map((part) => part.replace(/[$.]/g, '\\$&')).join('.*')))
  }

  await test.step('the owner adds a drink and a special', async () => {
    await goTo(desk, 'Settings')
    await page.getByText('Rates', { exact: true }).click()
    await click('Add an item')
    await typeAcross('Cola', '2.75', 'Drink')
    await page.getByLabel('Tax on item 2, percent').fill('')
    await click('Add a package')
    await type('Two games and shoes')
    const special = page.getByRole('group', { name: 'Two games and shoes' })
    await special.getByLabel('Price').fill('13')
    await special.getByLabel('Games a bowler').fill('2')
    await expectAccessible(page)
    await press('Enter')
    await expect(page.getByText(/^Rates saved/)).toBeVisible()
  })

  await test.step('a birthday is booked with its package and a deposit', async () => {
    await goTo(desk, 'Bookings')
    await click('New booking')
    await type('Ava')
    await dialog().getByLabel('People').fill('6')
    await dialog().getByLabel('Start').fill('15:00')
    await dialog().getByLabel('Minutes').fill('90')
    await dialog().getByLabel('Lanes', { exact: true }).fill('9')
    await choose('Package', 'Birthday · $95.00 a lane')
    await click(/^Book\b/, dialog())
    await expect(dialog()).toBeHidden()
    await click(/^Ava/, page.getByRole('complementary'))
    await click('Deposit')
    await type('50d\n')
    await expect(dialog()).toHaveCount(1)
    await press('Escape')
    await expectReceipt([['Ava'], ['Deposit for booking 1', deposit], ['Total', deposit], ['Card', deposit]])
  })

  const drink = price.cola + tax(price.cola)
  await test.step('a spectator has a drink in three actions, and someone buys a gift card', async () => {
    await goTo(desk, 'Till')
    await click(/^Cola/)
    await expect(page.getByRole('row', { name: /^Total/ })).toContainText(dollars(drink))
    await expectAccessible(page)
    await type('c5\n')
    await expect(
      page.getByText(`Sale of ${dollars(drink)} recorded. Change: ${dollars(500 - drink)}.`),
    ).toBeVisible()
    await expectReceipt([
      ['Cola', price.cola],
      ['Tax 8%', tax(price.cola)],
      ['Cash', drink],
      ['Cash tendered', 500],
      ['Change', 500 - drink],
    ])

    await click('Sell a gift card')
    await type('6001-0042\n30\n')
    await expect(dialog()).toBeHidden()
    await expect(page.getByRole('row', { name: /^Total/ })).toContainText(dollars(giftCard))
    await type('d\n')
    await expect(page.getByText(`Sale of ${dollars(giftCard)} recorded.`)).toBeVisible()
    await expectReceipt([
      ['Gift card …0042', giftCard],
      ['Total', giftCard],
      ['Card', giftCard],
    ])
  })

  const bowling = 3 * price.special + price.junior
  const threeWays = bowling + tax(bowling) + price.pizza + tax(price.pizza, 4)
  const shares = [0, 1, 2].map((payer) => Math.floor(threeWays / 3) + (payer < threeWays % 3 ? 1 : 0))
  await test.step('three take the special, one bowls an extra game, and they split the bill', async () => {
    await goTo(desk, 'Lanes')
    await type('oMia, Dev, Sam,')
    await choose('Package', 'Two games and shoes · $13.00 a person')
    await choose('Price group of Mia', 'Junior')
    await expectAccessible(page)
    await click(/^Open\b/, dialog())
    await expect(tile(desk, 1)).toContainText('Mia')
    for (const balls of ['-'.repeat(60), '-'.repeat(60), '7']) {
      for (const pins of balls) await desk.call('lanes.ball', { lane: 1, entry: { pins: Number(pins) || 0 } })
      if (balls !== '7') await desk.call('lanes.nextGame', { lane: 1 })
    }
    await goTo(desk, 'Till')
    await click(/^Pizza/)
    await expect(page.getByRole('row', { name: /^Total/ })).toContainText(
      dollars(price.pizza + tax(price.pizza, 4)),
    )
    await type('l1\n')
    await expect(page.getByText('Put on the bill of Mia · Lane 1.')).toBeVisible()

    await goTo(desk, 'Lanes')
    await at('13:30')
    await closeAndBill()
    await expect(billRow(/^Due/)).toContainText(dollars(threeWays))
    await choose('Split', '3 ways')
    await expectAccessible(page)
    await page.getByLabel('Amount received').focus()
    await type('30c\n')
    await expect(dialog()).toContainText(`Change: ${dollars(3000 - shares[0])}.`)
    await expect(dialog()).toContainText(`Share 2 of 3: ${dollars(shares[1])}.`)
    await type('d\n')
    await expect(billRow(/^Due/)).toContainText(dollars(shares[2]))
    await type('o\n')
    await expect(dialog()).toBeHidden()

    await type('p')
    const items = [
      ['Two games and shoes', 3 * price.special],
      ['Shoes, included', 0],
      ['Games, Junior', price.junior],
      ['Pizza', price.pizza],
    ]
    const taxes = [
      ['Tax 4%', tax(price.pizza, 4)],
      ['Tax 8%', tax(bowling)],
      ['Total', threeWays],
    ]
    const payments = [
      ['Cash', shares[0], 'Change', 3000 - shares[0], 'Due', shares[1] + shares[2]],
      ['Paid earlier', shares[0], 'Card', shares[1], 'Due', shares[2]],
      ['Paid earlier', shares[0] + shares[1], 'Other', shares[2], 'Nothing due'],
    ]
    for (const [payer, paid] of payments.entries())
      await expectReceipt(
        [[`Share ${payer + 1} of 3`], ...items, ...taxes, paid],
        page.getByRole('button', { name: /^Print receipt/ }).nth(payer),
      )
    await press('Escape')
  })

  const party = price.birthday + tax(price.birthday)
  const half = giftCard / 2
  await test.step('the birthday pays what its deposit left, some of it with half the gift card', async () => {
    await at('15:00')
    await goTo(desk, 'Bookings')
    await click(/^Ava/, page.getByRole('complementary'))
    await click('Check in')
    await expect(page.getByRole('combobox', { name: 'Package' })).toHaveValue('Birthday')
    await press('Enter')
    await expect(tile(desk, 9)).toContainText('Ava')
    await at('16:30')
    await closeAndBill()
    await expect(billRow(/^Due/)).toContainText(dollars(party - deposit))
    await type('15g60010042\n')
    await expect(billRow(/^Due/)).toContainText(dollars(party - deposit - half))
    const items = [
      ['Birthday', price.birthday],
      ['Pizza, included', '2 ×'],
      ['Shoes, included', '6 ×'],
      ['Total', party],
    ]
    await expectReceipt(
      [...items, ['Paid earlier', deposit], ['Gift card', half], ['now holds', giftCard - half]],
      page.getByRole('button', { name: /^Print receipt/ }).last(),
    )
    await page.getByLabel('Amount received').focus()
    await type('d\n')
    await expect(dialog()).toBeHidden()
    await expectReceipt([
      ...items,
      ['Paid earlier', deposit + half],
      ['Card', party - deposit - half],
      ['Nothing due'],
    ])
  })

  const cash = drink + shares[0]
  const card = deposit + giftCard + shares[1] + party - deposit - half
  await test.step('a supplier is paid from the drawer, and the day is closed', async () => {
    await goTo(desk, 'Till')
    await click('Paid out')
    await typeAcross('18.50', 'Bakery\n')
    await expectReceipt(
      [['Paid out'], ['Bakery', `-${dollars(supplier)}`]],
      page.getByRole('button', { name: 'Slip' }),
    )
    await goTo(desk, 'Day')
    await expect(page.getByRole('region', { name: 'Takings' })).toContainText(
      `Total ${dollars(cash + card + shares[2])}`,
    )
    await typeAcross(`c${units(float + cash - supplier)}`, units(float))
    await expect(dialog()).toContainText('It does.')
    await press('Enter')
    await expect(page.getByText('The day is closed and backed up.')).toBeVisible()
  })

  await test.step('the month’s books agree', async () => {
    await click('Month end')
    const sold = bowling + price.birthday
    await expect(dialog().getByRole('row', { name: /^Bowling/ })).toContainText(dollars(sold))
    await expectAccessible(page)
    const path = desk.saveNextFileAs('books.csv')
    await click('Export the books')
    await expect(page.getByText(/^Saved as .*books\.csv/)).toBeVisible()

    const [soldTax, foodTax, drinkTax] = [
      tax(bowling) + tax(price.birthday),
      tax(price.pizza, 4),
      tax(price.cola),
    ]
    const row = (...cells) => cells.map((cell) => (typeof cell === 'number' ? units(cell) : cell)).join(',')
    const sales = (name, net, taxed) => row(name, net, taxed, net + taxed)
    const [departments, items, ...rest] = readFileSync(path, 'utf8')
      .trim()
      .split('\r\n\r\n')
      .map((table) => table.split('\r\n').slice(2))
    expect([departments, ...rest]).toEqual([
      [
        sales('Bowling,0', sold, soldTax),
        sales('Drink,0', price.cola, drinkTax),
        sales('Food,0', price.pizza, foodTax),
        sales('Shoes,0', 0, 0),
      ],
      [sales('4', price.pizza, foodTax), sales('8', sold + price.cola, soldTax + drinkTax)],
      [row('Cash', cash), row('Card', card), row('Other', shares[2])],
      [row('Deposits', 0, deposit, deposit, 0), row('Gift cards', 0, giftCard, half, half)],
      [
        row(day, 'Cash', cash - supplier, ''),
        row(day, 'Card', card, ''),
        row(day, 'Other payments', shares[2], ''),
        row(day, 'Paid out', supplier, ''),
        row(day, 'Sales: Bowling', '', sold),
        row(day, 'Sales: Drink', '', price.cola),
        row(day, 'Sales: Food', '', price.pizza),
        row(day, 'Tax 4%', '', foodTax),
        row(day, 'Tax 8%', '', soldTax + drinkTax),
        row(day, 'Held: gift cards', '', half),
      ],
    ])
    expect(items).toEqual([
      sales('Bowling,Birthday,1,0', price.birthday, tax(price.birthday)),
      sales('Bowling,"Games, Junior",1,0', price.junior, tax(bowling) - tax(3 * price.special)),
      sales('Bowling,Two games and shoes,3,0', 3 * price.special, tax(3 * price.special)),
      sales('Drink,Cola,1,0', price.cola, drinkTax),
      sales('Food,Pizza,1,0', price.pizza, foodTax),
      sales('Food,"Pizza, included",2,0', 0, 0),
      sales('Shoes,"Shoes, included",9,0', 0, 0),
    ])
  })
})
