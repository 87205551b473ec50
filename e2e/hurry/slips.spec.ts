import { readFileSync } from 'node:fs'
import { expectMarks, expectUp, goTo, openLane, rowOf, savePreview, setUp, tile } from '../attendant'
import { expect, expectAccessible, test } from '../support'
import { doubleClick, doubleEnter } from './double-click'

const friday = '2026-03-06'
const button = (page, name) => page.getByRole('button', { name }).first()
test.beforeEach(async ({ desk }) => {
  await setUp(desk, { printer: 'Front desk' })
})

test('a double click counts once, except on a ball’s key', { tag: '@hurry' }, async ({ desk }) => {
  const { page } = desk
  const dialog = page.getByRole('dialog')
  const closed = () => expect(dialog).toBeHidden()
  await openLane(desk, 'Maria, Dev, Zoë, Joe, Ann')
  await page.keyboard.type('xxxxx')

  await test.step('on the preview’s Print, and on a name in Who’s next', async () => {
    await page.keyboard.press('Control+p')
    await doubleClick(button(dialog, /^Print$/), closed)
    await page.keyboard.type('b')
    await doubleClick(button(dialog, 'Ann'), closed, 1)
    await expectUp(desk, 'Ann')
    await doubleClick(page.getByRole('group', { name: 'Keypad' }).getByRole('button', { name: '3' }), () =>
      expectMarks(page, 'Ann', 'X 3'),
    )
    await expectMarks(page, 'Ann', 'X 33')
    await expectMarks(page, 'Maria', 'X')
  })

  await test.step('on History’s Delete', async () => {
    await page.keyboard.type('c\noSam\nxc\n')
    await expect(page.getByText('0 busy')).toBeVisible()
    await goTo(desk, 'History')
    await doubleClick(
      button(page, /^Delete$/),
      () => expect(page.getByRole('heading', { name: 'Sheet 1' })).toBeVisible(),
      1,
    )
    expect((await desk.call('history.sheet', { visitId: 1 })).apart).toEqual([])
  })
})

test(
  'a double Enter neither accepts what a button opens, nor opens it again',
  { tag: '@hurry' },
  async ({ desk }) => {
    const { page } = desk
    const dialog = page.getByRole('dialog')
    const opener = button(page, /^Open a lane/)
    await opener.focus()
    await doubleEnter(page, () => expect(dialog).toBeVisible())
    await page.keyboard.type('Maria')
    await doubleEnter(page, () => expect(page.getByText(/^Saved: opened lane/)).toBeVisible())
    await page.keyboard.type('x')
    await expectMarks(page, 'Maria', 'X')
    await expect(dialog).toBeHidden()
    await expect(page.getByText('1 busy')).toBeVisible()
  },
)

test(
  'the arcade takes a double tap as one, and keeps its final scores',
  { tag: ['@hurry', '@long'] },
  async ({ desk }) => {
    await desk.call('lounge.open')
    const lounge = await desk.window('lounge')
    await lounge.emulateMedia({ reducedMotion: 'reduce' })
    await button(lounge, /^Arcade/).click()
    await lounge.getByRole('textbox').fill('Pip')
    await doubleClick(button(lounge, /^Start/), () => expect(button(lounge, 'Bowl!')).toBeEnabled())
    await expect(button(lounge, 'Bowl!')).toBeEnabled()
    await expectMarks(lounge, 'Pip', '')

    const finalScores = lounge.getByRole('region', { name: 'Final scores' })
    const bowlOut = () =>
      expect(async () => {
        await lounge.keyboard.press('Space')
        expect(await finalScores.isVisible()).toBe(true)
      }).toPass({ intervals: [50] })
    // The tap lands the moment that the scores appear.
    await lounge.evaluate(() => {
      const observer = new MutationObserver(() => {
        const again = document.querySelector('[aria-label="Final scores"] button')
        if (again) observer.disconnect()
        again?.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true }))
      })
      observer.observe(document.body, { childList: true, subtree: true })
    })
    await bowlOut()
    await button(lounge, 'Play again').click()
    await expect(finalScores).toBeHidden()
    await bowlOut()

    await goTo(desk, 'Lounge')
    const bins = desk.page.getByRole('button', { name: /^Remove Pip/ })
    await expect(bins).toHaveCount(2)
    await doubleClick(bins.first(), () => expect(bins).toHaveCount(1))
    expect((await desk.call('lounge.highScores')).slow).toHaveLength(1)
  },
)

test('what is typed is saved, or the desk asks', { tag: '@hurry' }, async ({ desk }) => {
  const { page } = desk
  const question = page.getByRole('dialog', { name: 'Discard what you typed?' })

  await test.step('Esc on a list of names', async () => {
    await page.keyboard.type('oMaria, Dev,')
    await page.keyboard.press('Escape')
    await expectAccessible(page)
    await question.press('Escape')
    await page.keyboard.type('Zoë\n')
    await expect(tile(desk, 1)).toHaveAccessibleName(/3 ppl/)
    await page.keyboard.type('aSam')
    await page.keyboard.press('Escape')
    await page.keyboard.type('\nx')
    await expectMarks(page, 'Maria', 'X')
    await expect(tile(desk, 1)).toHaveAccessibleName(/3 ppl/)
  })

  await test.step('a name edited before Move to a lane', async () => {
    await desk.call('floor.open', { lanes: [2] })
    await tile(desk, 1).click()
    await page.keyboard.type('e2Devi')
    await button(page, 'Move to a lane').click()
    await page.keyboard.type('2\nl2\n')
    await expect(rowOf(page, 'Bowler 1')).toBeVisible()
    await expect(rowOf(page, 'Devi')).toBeVisible()
  })

  await test.step('Centre and Rates', async () => {
    await goTo(desk, 'Settings')
    await page.getByLabel('Centre name').fill('Birch Lanes')
    await button(page, 'Rates').click()
    await button(question, 'Save').click()
    await page.getByLabel('Price of a game').fill('5.5.5')
    await page.keyboard.press('Alt+1')
    await button(question, 'Save').click()
    await expect(page.getByLabel('Price of a game')).toHaveValue('5.5.5')
    await goTo(desk, 'Lanes')
    await button(question, 'Discard').click()
    await expect(page.getByRole('heading', { name: 'Birch Lanes' })).toBeVisible()
  })

  await test.step('a booking’s edits before Confirmation and Check in', async () => {
    await desk.call('bookings.book', { name: 'Kim', day: friday, startMinute: 1155, minutes: 60, lanes: [9] })
    await goTo(desk, 'Bookings')
    await button(page, /^Kim/).click()
    await page.getByLabel('Note').fill('Bring the cake')
    await page.keyboard.press('Control+p')
    await expect(page.getByRole('article')).toContainText('Bring the cake')
    await page.keyboard.press('Escape')
    await page.getByLabel('Name', { exact: true }).fill('Kim Lee')
    await button(page, 'Check in').click()
    await expect(page.getByRole('dialog', { name: 'Check in Kim Lee' })).toBeVisible()
  })
})

test(
  'a likely slip in a booking is questioned, and the small hours get their own date',
  { tag: '@hurry' },
  async ({ desk }) => {
    const { page } = desk
    const question = page.getByRole('dialog', { name: 'Is that right?' })
    await goTo(desk, 'Bookings')
    await button(page, 'New booking').click()
    await page.keyboard.type('Ruiz')
    await page.getByLabel('People').fill('30')
    await page.getByLabel('Lanes').fill('3')
    await page.getByLabel('Start').fill('07:30')
    await page.keyboard.press('Enter')
    await expect(question).toContainText(/30 people on 1 lane.*7:30.AM has already passed/s)
    await page.keyboard.press('Escape')

    await page.getByLabel('Lanes').fill('3-7')
    await page.getByLabel('Date').fill('2027-03-06')
    await page.keyboard.press('Enter')
    await expect(question).toContainText('Mar 6, 2027 is about a year or more from today.')
    await page.keyboard.press('Escape')

    await page.getByLabel('Date').fill(friday)
    await page.getByLabel('Start').fill('00:30')
    await expect(page.getByText('After midnight, so early on Mar 7, 2026.')).toBeVisible()
    await page.keyboard.press('Enter')

    await expect(button(page, 'Print confirmation')).toBeVisible()
    const covered = () =>
      page.evaluate(() => {
        const toast = document.querySelector('.toasts').getBoundingClientRect()
        return [...document.querySelectorAll('main :is(button, input)')].filter((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect()
          return left < toast.right && toast.left < right && top < toast.bottom && toast.top < bottom
        }).length
      })
    await expect.poll(covered, { message: 'controls under the toast' }).toBe(0)
    await button(page, 'Print confirmation').click()
    expect(await savePreview(desk, 'booking.pdf')).toContain(
      'Saturday, March 7, 2026 (Friday night, after midnight)',
    )
  },
)

test(
  'Day and Bookings move on overnight, and export and book the day that they show',
  { tag: '@hurry' },
  async ({ desk }) => {
    const { page } = desk
    await goTo(desk, 'Bookings')
    await button(page, 'Today').click()
    await desk.setClock(new Date(2026, 2, 7, 9, 0))
    await expect(page.getByText('Saturday, March 7, 2026')).toBeVisible()
    await page.keyboard.type('bRuiz\n')
    await expect
      .poll(async () => (await desk.call('bookings.day', { day: '2026-03-07' })).bookings)
      .toHaveLength(1)

    await desk.call('floor.open', {})
    await goTo(desk, 'Day')
    await expect(page.getByLabel('First day')).toHaveValue('2026-03-07')
    await desk.setClock(new Date(2026, 2, 8, 9, 0))
    await expect(page.getByText('Sunday, March 8, 2026')).toBeVisible()
    await page.keyboard.press('PageUp')
    await expect(page.getByText('Saturday, March 7, 2026')).toBeVisible()
    await desk.setClock(new Date(2026, 2, 9, 9, 0))
    const path = desk.saveNextFileAs('day.csv')
    await button(page, 'Export figures').click()
    await expect(page.getByText(`Saved as ${path}`)).toBeVisible()
    expect(readFileSync(path, 'utf8').match(/^2026-03-\d\d/gm)).toEqual(['2026-03-07'])
  },
)

test(
  'a queue and a booking are warned of, and a name turns no score round',
  { tag: '@hurry' },
  async ({ desk }) => {
    const { page } = desk
    await desk.call('settings.save', { laneCount: 1 })
    await openLane(desk, 'Eve\u202e')
    await page.keyboard.type('x'.repeat(12))
    await expect(page.getByText('Eve bowled 300.')).toBeVisible()
    expect(await page.evaluate(() => document.body.innerHTML)).not.toContain('\u202e')

    await desk.call('floor.addWaiting', { name: 'Ruiz', headCount: 3 })
    await page.keyboard.type('n')
    await expect(page.getByRole('alert')).toContainText('1 party is waiting for a lane.')

    await desk.call('bookings.book', { name: 'Kim', day: friday, startMinute: 1160, minutes: 60, lanes: [1] })
    await desk.call('lanes.undo', { lane: 1 })
    await page.keyboard.type('c')
    await expect(page.getByRole('heading', { name: /Kim/ })).toBeVisible()
    await page.keyboard.type('w')
    await button(page, 'Seat Ruiz now').click()
    await expect(page.getByRole('alertdialog')).toContainText('Lane 1 is booked for Kim at 7:20')
    await page.keyboard.press('Enter')
    await expect(tile(desk, 1)).toHaveAccessibleName(/Ruiz/)
  },
)
