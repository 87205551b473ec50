import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectMarks, goTo, openLane, rowOf, savePreview, setUp, tile } from './attendant'
import { expect, expectAccessible, test } from './support'

test.use({ autoStart: false })

const friday = '2026-03-06'
const rates = { currency: 'USD', gameCents: 550, hourCents: 3000, shoeCents: 400 }

async function startAtSeven(desk, settings = {}) {
  await desk.setClock(`${friday}T19:00`)
  await desk.start()
  await setUp(desk, settings)
}

async function typeFields({ page }, first, ...rest) {
  await page.keyboard.type(first)
  for (const text of rest) {
    await page.keyboard.press('Tab')
    await page.keyboard.type(text)
  }
}

test('a party waits, is warned of, and is seated in two keys', { tag: '@bookings' }, async ({ desk }) => {
  await startAtSeven(desk, { laneCount: 1 })
  const { page } = desk
  await desk.call('floor.open', { party: 'Nguyen', minutes: 45 })
  await expect(tile(desk, 1)).toContainText('45 min left')
  await expect(page.getByRole('button', { name: 'Bill' })).toBeHidden()

  await page.keyboard.type('w')
  await expect(page.getByRole('dialog')).toBeVisible()
  await typeFields(desk, 'Ruiz', '3\n')
  await expect(page.getByText(/Ruiz is on the waiting list. Start: about 7:45/)).toBeVisible()
  await page.keyboard.type('h')
  await expect(page.getByRole('dialog')).toContainText('1 party is waiting for a lane.')
  await page.keyboard.type('15\n')
  await expect(tile(desk, 1)).toContainText('60 min left')
  await page.keyboard.type('w')
  await expect(page.getByRole('row', { name: /Ruiz/ })).toContainText('about 8:00')
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  // Closing, seating and the first ball are all typed ahead of the screen.
  await desk.delayCalls(60)
  await page.keyboard.type('c\nw\nx')
  await expect(tile(desk, 1)).toHaveAccessibleName(/Ruiz.*3 ppl/)
  await expectMarks(page, 'Bowler 1', 'X')
  await expect(page.getByRole('button', { name: /^Waiting list/ })).not.toContainText('1')
})

test('lanes are booked, moved, refused on a clash and checked in', { tag: '@bookings' }, async ({ desk }) => {
  await startAtSeven(desk)
  const { page } = desk
  const timeline = page.getByRole('application', { name: 'Timeline' })
  const listed = (name) =>
    page.getByRole('complementary', { name: 'List of bookings' }).getByRole('button', { name })
  await desk.call('bookings.book', {
    name: 'Patel',
    day: friday,
    startMinute: 1170,
    minutes: 120,
    lanes: [3],
  })

  // Three actions: the screen, B, and Enter.
  await goTo(desk, 'Bookings')
  await expect(timeline).toBeFocused()
  await typeFields(desk, 'bLindqvist', '555-0101', '9\n')
  await expect(listed('Lindqvist')).toContainText('Lanes 1–2 · 9 people')
  const first = await listed('Lindqvist').textContent()
  await page.getByRole('button', { name: 'Print confirmation' }).click()
  expect(await savePreview(desk, 'booking.pdf')).toMatch(/Lindqvist[^]*Lanes +1–2[^]*555-0101/)

  await timeline.focus()
  for (const key of ['m', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('alert')).toContainText('Lane 3 is booked for Patel')

  const box = await timeline.getByText('Lindqvist').boundingBox()
  const lanePx = (await timeline.boundingBox()).height / 16
  await page.mouse.move(box.x + 10, box.y + 5)
  await page.mouse.down()
  await page.mouse.move(box.x + 10, box.y + 5 + 6 * lanePx, { steps: 3 })
  await page.mouse.up()
  await expect(listed('Lindqvist')).toContainText('Lanes 7–8')
  await page.keyboard.press('Control+z')
  await expect(listed('Lindqvist')).toHaveText(first)
  await expectAccessible(page)

  await page.keyboard.press('Control+p')
  expect(await savePreview(desk, 'plan.pdf')).toMatch(/Day plan[^]*2 bookings[^]*Patel/)

  await listed('Patel').click()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Cancel booking' }).click()
  await expect(listed('Patel')).toContainText('Cancelled')
  await desk.call('bookings.book', {
    name: 'Okafor',
    day: friday,
    startMinute: 1260,
    minutes: 60,
    lanes: [3],
  })

  await listed('Lindqvist').click()
  await page.getByRole('button', { name: 'Check in' }).click()
  await expect(page.getByRole('dialog', { name: 'Check in Lindqvist' })).toBeVisible()
  await page.keyboard.type('Ada, Bo\n')
  await expect(tile(desk, 1)).toHaveAccessibleName(/Lindqvist.*5 ppl · 60 min left/)
  await expect(tile(desk, 2)).toHaveAccessibleName(/Lindqvist.*4 ppl/)
  await expect(tile(desk, 3)).toContainText('Free until 9:00')
})

test(
  'rates are set, a bill is paid in parts, and the day is closed',
  { tag: '@bookings' },
  async ({ desk }) => {
    await startAtSeven(desk)
    const { page } = desk
    await goTo(desk, 'Settings')
    await page.getByRole('button', { name: 'Rates' }).click()
    await page.getByLabel('Price of a game').fill('5')
    await page.getByLabel('Price of shoes').fill('4')
    await page.getByLabel('Tax, percent').fill('10')
    await page.getByRole('button', { name: 'Add a rate' }).click()
    await page.getByLabel('Name', { exact: true }).fill('Evening')
    await page.getByLabel('A game', { exact: true }).fill('6.50')
    await expectAccessible(page)
    await page.keyboard.press('Enter')
    await expect(page.getByText(/^Rates saved/)).toBeVisible()
    await page.getByRole('button', { name: 'Printing' }).click()
    await page.getByLabel('Receipts go on an 80 mm roll').check()
    await page.keyboard.press('Enter')
    await expect(page.getByText('Settings saved.')).toBeVisible()
    expect(await desk.call('billing.rates')).toMatchObject({ hasRoll: true, gameCents: 500 })

    await goTo(desk, 'Lanes')
    await openLane(desk, 'Maria, Dev')
    await page.keyboard.type('p')
    const bill = page.getByRole('table', { name: 'Bill' })
    await page.getByLabel('Pairs of shoes').fill('2')
    await page.keyboard.press('Enter')
    await expect(bill.getByRole('row', { name: /^Total/ })).toContainText('$23.10')
    await page.keyboard.type('10d\n')
    await expect(bill.getByRole('row', { name: /^Due/ })).toContainText('$13.10')
    await expectAccessible(page)
    await page.keyboard.type('20c\n')
    await expect(page.getByText('Cash payment of $13.10 recorded. Change: $6.90.')).toBeVisible()
    await page.getByRole('button', { name: 'Receipt' }).click()
    expect(await savePreview(desk, 'receipt.pdf')).toMatch(
      /Games, Evening[^]*\$13\.00[^]*\$23\.10[^]*Nothing due/,
    )

    // A payment in three actions, typed ahead: P, D for card, and Enter.
    await desk.call('billing.saveRates', rates)
    await desk.delayCalls(60)
    await page.keyboard.type('oSam\npd\n')
    await expect(page.getByText('Card payment of $5.50 recorded.')).toBeVisible()
    await desk.delayCalls(0)
    await page.keyboard.press('Control+z')
    await expect(page.getByRole('alert')).toContainText('a payment has been taken')
    await openLane(desk, 'Zoë')
    await page.keyboard.type('7c\n')
    await expect(tile(desk, 3)).toContainText('$5.50 due')

    // The day's close in three: the screen, C, and Enter.
    await goTo(desk, 'Day')
    await expect(page.getByRole('table', { name: 'Bills to settle' })).toContainText('Zoë')
    await expect(page.getByRole('region', { name: 'Takings' })).toContainText('Total $28.60')
    await page.keyboard.type('c1310\n\n')
    await expect(page.getByRole('dialog', { name: 'Is that right?' })).toContainText(
      '$1,310.00 is far from the $13.10',
    )
    await page.keyboard.press('Escape')
    await page.getByLabel('Cash counted').fill('13')
    await expect(page.getByRole('dialog')).toContainText('Short by $0.10')
    await page.keyboard.press('Enter')
    await expect(page.getByText('The day is closed and backed up.')).toBeVisible()
    expect(readdirSync(join(desk.dataDir, 'backups')).length).toBeGreaterThan(0)
    await expectAccessible(page)

    await page.keyboard.press('Control+p')
    expect(await savePreview(desk, 'day.pdf')).toMatch(/Bills to settle[^]*Short +\$0\.10[^]*Closed/)
    const csv = desk.saveNextFileAs('payments.csv')
    await page.getByRole('button', { name: 'Export payments' }).click()
    await expect(page.getByText(/^Saved as .*payments\.csv/)).toBeVisible()
    expect(readFileSync(csv, 'utf8')).toMatch(/Maria,bill,card,10,[^]*Maria,bill,cash,13\.1,/)

    await page.getByLabel('Through this day').fill('2026-03-08')
    await expect(page.getByRole('table', { name: 'Day by day' })).toContainText('$28.60')
  },
)

test('a weekly booking is dragged out, and one week is a no-show', { tag: '@bookings' }, async ({ desk }) => {
  await startAtSeven(desk)
  const { page } = desk
  const timeline = page.getByRole('application', { name: 'Timeline' })
  const listed = page.getByRole('complementary', { name: 'List of bookings' }).getByRole('button')
  await goTo(desk, 'Bookings')

  // From 18:00 on lane 2 to 19:30 on lane 3. The timeline begins at 04:00.
  const { x, y, width, height } = await timeline.boundingBox()
  const pointAt = (hour, lane) =>
    [x + ((hour - 4) * width) / 24 + 5, y + ((lane - 0.5) * height) / 16] as const
  await page.mouse.move(...pointAt(18, 2))
  await page.mouse.down()
  await page.mouse.move(...pointAt(19.25, 3), { steps: 3 })
  await page.mouse.up()
  await page.keyboard.type('Seniors')
  await page.getByLabel('Weeks running').fill('3')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: 'Is that right?' })).toContainText('has already passed')
  await page.keyboard.press('y')
  await expect(listed).toHaveText(/Seniors\s+6:00\s–\s7:30\sPM\s+Lanes 2–3/)

  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'No-show' }).click()
  await expect(listed).toContainText('No-show')
  await page.getByLabel('Find a booking').fill('senior')
  await expect(listed).toHaveText([/No-show\s+Mar 6/, /Seniors\s+Mar 13/, /Seniors\s+Mar 20/])

  // A booking for another day takes the cursor there, so that Enter opens it.
  await timeline.press('b')
  await page.keyboard.type('Kim')
  await page.getByLabel('Date').fill('2026-03-13')
  await page.getByLabel('Lanes', { exact: true }).fill('9')
  await page.keyboard.press('Enter')
  await expect(page.getByText(/^Friday, March 13, 2026 · 2 bookings/)).toBeVisible()
  await expect(page.getByText(/^Lane 9, .*: Kim/)).toBeVisible()
})

test(
  'a timed lane warns of its end and of a booking, and gets a bill late',
  { tag: '@bookings' },
  async ({ desk }) => {
    await startAtSeven(desk)
    const { page } = desk
    await desk.call('floor.open', { minutes: 30 })
    await desk.call('bookings.book', { name: 'Kim', day: friday, startMinute: 1200, minutes: 60, lanes: [1] })
    await desk.call('billing.saveRates', rates)
    await desk.setClock(`${friday}T19:31:30`)
    await expect(tile(desk, 1)).toHaveAccessibleName(/Time is up, 1 person · 1 min over/)

    await page.keyboard.type('h45')
    await expect(page.getByRole('dialog')).toContainText('Lane 1 is booked for Kim at 8:00')
    await page.keyboard.press('Enter')
    await expect(tile(desk, 1)).toContainText('44 min · booked 8:00')

    await page.keyboard.type('p')
    await expect(page.getByRole('button', { name: 'Start a bill' })).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(page.getByRole('row', { name: /^Due/ })).toContainText('$37.50')
    await expect(page.getByLabel('Amount received')).toBeFocused()
  },
)

test(
  'the desk’s screens and dialogs are accessible, in both themes',
  { tag: ['@bookings', '@long'] },
  async ({ desk }) => {
    test.slow()
    await startAtSeven(desk)
    const { page } = desk
    const dialogs = page.getByRole('dialog')
    const click = (name) => page.getByRole('button', { name }).first().click()
    const bowlers = ['Maria', 'Dev', 'Zoë', 'Joe', 'Ann', 'Sam'].map((name) => ({ name }))
    await desk.call('billing.saveRates', rates)
    const booking = { name: 'Kim', day: friday, startMinute: 1155, minutes: 60, lanes: [9] }
    const { id: bookingId } = await desk.call('bookings.book', booking)
    await desk.call('billing.deposit', { bookingId, method: 'cash', amountCents: 1000 })
    await desk.call('floor.open', { lanes: [2], minutes: 5 })
    await desk.call('floor.open', { lanes: [3], scoring: 'paper' })
    await desk.call('floor.open', { lanes: [1], bowlers })
    await desk.call('lanes.takeOutOfService', { lane: 4, reason: 'Pinsetter jam' })
    await desk.call('floor.addWaiting', { name: 'Ruiz', headCount: 3 })

    /** Checks the dialog that has just been opened over `under` others, and closes it. */
    async function checkDialog(under = 0) {
      await expect(dialogs).toHaveCount(under + 1)
      await expectAccessible(page)
      await page.keyboard.press('Escape')
      await expect(dialogs).toHaveCount(under)
    }

    for (const theme of ['light', 'dark']) {
      await desk.call('settings.save', { theme })
      await goTo(desk, 'Lanes')
      await page.keyboard.type('l1\n')
      await expect(rowOf(page, 'Sam')).toBeInViewport({ ratio: 0.99 })
      await expectAccessible(page)
      for (const keys of ['o', 'w', 'p', 'h', 't', 'a', 'b', 'e1', 'v', 'u', 'r', '?']) {
        await page.keyboard.type(keys)
        await checkDialog()
      }

      await goTo(desk, 'Bookings')
      await click(/^Kim/)
      await click('Deposit')
      await click('Void')
      for (const under of [2, 1, 0]) await checkDialog(under)
      await expectAccessible(page)

      await goTo(desk, 'Paper')
      await click('New sheet')
      await checkDialog()
      await expectAccessible(page)

      await goTo(desk, 'Day')
      await click('Close the day')
      await checkDialog()
      await expectAccessible(page)
    }
  },
)
