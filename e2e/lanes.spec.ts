import { expectMarks, expectUp, openLane, rowOf, setUp, tile } from './attendant'
import { expect, expectAccessible, test } from './support'

// Where a comment gives a number of actions, the task is done in that many. Typing names is free.

const box = (page, name, frame, ball) =>
  rowOf(page, name).getByRole('button', { name: `Frame ${frame}, ball ${ball}` })

test('balls by keyboard, keypad and pin deck, with refusals, undo and redo', async ({ desk }) => {
  const { page } = desk
  const keypad = page.getByRole('group', { name: 'Keypad' })
  await setUp(desk)
  await page.keyboard.type('oMaria, Dev\n') // open a lane: 2

  await page.keyboard.type('68') // a ball: 1
  await expect(page.getByRole('alert')).toHaveText('Only 4 pins are standing.')
  await expectMarks(page, 'Maria', '6')
  await expect(keypad.getByRole('button', { name: '5' })).toBeDisabled()
  await expect(keypad.getByRole('button', { name: 'strike' })).toBeDisabled()
  await expectAccessible(page)
  await keypad.getByRole('button', { name: 'spare' }).click()
  await expectUp(desk, 'Dev')

  await page.getByRole('button', { name: 'Pin 7' }).click()
  await page.getByRole('button', { name: 'Pin 10' }).click()
  await page.keyboard.press('Enter')
  await expect(rowOf(page, 'Dev').getByRole('cell', { name: 'Frame 1: 8 split' })).toBeVisible()
  await expect(page.getByRole('button', { name: 'Pin 5' })).toBeDisabled()

  await page.keyboard.type('f10')
  await expect(page.getByRole('status')).toContainText('Ten pins is X')
  await page.keyboard.type('7s')
  await expect(rowOf(page, 'Dev').getByRole('cell', { name: 'Frame 2: 7 split' })).toBeVisible()

  await page.keyboard.press('Backspace') // undo: 1
  await page.keyboard.press('Backspace')
  await expectMarks(page, 'Dev', '8F')
  await page.keyboard.press('Control+y')
  await expectMarks(page, 'Dev', '8F 7')

  // A held key acts once, and the number pad works without Num Lock, where its 2 is an arrow.
  await page.keyboard.down('Numpad2')
  await page.keyboard.down('Numpad2')
  await page.keyboard.up('Numpad2')
  await page.keyboard.press('NumpadMultiply')
  await expectMarks(page, 'Dev', '8F 72')
  await expectMarks(page, 'Maria', '6/ 1- X')
})

test('correcting earlier balls leaves the turn where it was', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  await openLane(desk, 'Maria, Dev')
  await page.keyboard.type('72x7/815')
  await expectMarks(page, 'Maria', '72 7/ 5')

  await box(page, 'Maria', 2, 1).click() // fix an earlier ball: 2
  await page.keyboard.type('6')
  await expectMarks(page, 'Maria', '72 6/ 5')

  await box(page, 'Dev', 1, 1).click()
  await page.keyboard.type('8')
  await expect(page.getByRole('status')).toHaveText('Correcting Dev, frame 1. Key in ball 2.')
  await page.keyboard.press('Escape')
  await expectMarks(page, 'Dev', '8? 81')
  await expectUp(desk, 'Maria')

  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', '1'])
    await page.keyboard.press(key)
  await expectMarks(page, 'Dev', '81 81')

  await box(page, 'Maria', 3, 1).click()
  await page.keyboard.type('m\n')
  await expectMarks(page, 'Dev', '81 81 5')
  await expectMarks(page, 'Maria', '72 6/')
  await expectUp(desk, 'Dev')
})

test('people come and go, and the lane breaks, without losing a ball', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  await openLane(desk, 'Maria, Dev')
  await page.keyboard.type('x9-')

  await page.keyboard.type('k') // skip: 1
  await expect(rowOf(page, 'Maria')).toContainText('skipped')
  await page.keyboard.type('81aZoë\n') // add a late bowler: 2
  await expectUp(desk, 'Zoë')
  await page.keyboard.type('b\n')
  await expectUp(desk, 'Maria')

  await page.keyboard.type('7e2Devika\n')
  await expectMarks(page, 'Devika', '9- 81')

  await page.keyboard.type('uPinsetter jam\n')
  await page.keyboard.type('t5\n') // transfer: 3
  await expect(page.getByRole('heading', { name: 'Lane 5' })).toBeVisible()
  await expect(tile(desk, 1)).toHaveAccessibleName('Lane 1, Out of service, Pinsetter jam')
  await page.keyboard.type('/')
  await expectMarks(page, 'Maria', 'X 7/')

  await page.keyboard.type('l99\n')
  await expect(page.getByRole('alert')).toHaveText('There is no lane 99. Lanes go from 1 to 16.')
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Close lane' }).press('Enter')
  await expect(page.getByRole('alertdialog')).toContainText(
    'Maria, Devika and Zoë have not finished this game.',
  )
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Lane 5 is free' })).toBeVisible()
  await page.keyboard.press('Backspace')
  await expectMarks(page, 'Maria', 'X 7/')
})

test('a three-lane party opens from a pasted list, with one leaderboard and one print job', async ({
  desk,
}) => {
  const { page } = desk
  await setUp(desk)
  const names = Array.from(
    { length: 14 },
    (_, index) => `${index + 1}. Guest ${String.fromCharCode(65 + index)}`,
  )

  await page.keyboard.press('o') // 1
  await page.getByLabel('Bowlers').evaluate((input, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true })) // 2
  }, names.join('\r\n'))
  await page.keyboard.press('Tab') // 3
  await page.keyboard.type('Ava’s birthday')
  await expectAccessible(page)
  await page.keyboard.press('Enter') // 4
  await expect(tile(desk, 3)).toHaveAccessibleName(/Ava’s birthday.*4 ppl/)

  await page.keyboard.type('72+3\nxr')
  const leaders = page.getByRole('table', { name: 'Leaderboard' }).getByRole('rowheader')
  await expect(leaders).toHaveCount(14)
  await expect(leaders.first()).toHaveText('Guest K')
  await page.keyboard.press('Escape')

  await page.keyboard.press('Control+p')
  await expect(page.getByRole('region', { name: 'Pages' }).getByRole('heading', { level: 2 })).toHaveText([
    'Lane 1 · Ava’s birthday',
    'Lane 2 · Ava’s birthday',
    'Lane 3 · Ava’s birthday',
    'Lanes 1, 2, 3 · Ava’s birthday',
  ])
})

test('five-pin is keyed on its deck, and candlepin has its ten-box', async ({ desk }) => {
  const { page } = desk
  await setUp(desk, { format: 'fivepin' })
  await openLane(desk, 'Anne')
  await page.keyboard.type('1245\n/x15\n3')
  await expect(page.getByRole('alert')).toHaveText('Pin 3 is down already.')
  await page.keyboard.type('5f-')
  await expectMarks(page, 'Anne', 'H/ X A2F-')
  await expect(rowOf(page, 'Anne')).toContainText('fouls −15')

  await desk.call('settings.save', { format: 'candlepin' })
  await openLane(desk, 'Ben')
  await page.keyboard.type('33/7/')
  await expect(rowOf(page, 'Ben').getByRole('cell', { name: 'Frame 1: 3 3 ten-box, total 10' })).toBeVisible()
  await expect(rowOf(page, 'Ben').getByRole('cell', { name: 'Frame 2: 7 spare, total 20' })).toBeVisible()
})

test('tiles catch up in one step with the balls that came while the window was hidden', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  await openLane(desk, 'Maria')
  await expect(tile(desk, 1)).toHaveAccessibleName(/fr 1/)
  await tile(desk, 1).evaluate((button) => {
    const held = new Map()
    let lastId = 0
    const { requestAnimationFrame, cancelAnimationFrame } = window
    window.requestAnimationFrame = (draw) => (held.set(++lastId, draw), lastId)
    window.cancelAnimationFrame = (id) => held.delete(id)
    window.showAgain = () => {
      Object.assign(window, { requestAnimationFrame, cancelAnimationFrame })
      held.forEach((draw) => window.requestAnimationFrame(draw))
    }
    window.drawnCount = 0
    new MutationObserver(() => window.drawnCount++).observe(button, { attributeFilter: ['aria-label'] })
  })
  for (let ball = 0; ball < 5; ball++) await desk.call('lanes.ball', { lane: 1, entry: { pins: 10 } })
  await expectMarks(page, 'Maria', 'X X X X X')
  await page.evaluate(() => window.showAgain())
  await expect(tile(desk, 1)).toHaveAccessibleName(/fr 6/)
  expect(await page.evaluate(() => window.drawnCount)).toBe(1)
})

test('the system’s own colours still show what is chosen', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  await openLane(desk, 'Maria')
  await page.emulateMedia({ forcedColors: 'active' })
  await page.getByRole('button', { name: 'Pin 7' }).click()
  await page.getByRole('button', { name: 'Open a lane' }).click()
  const rail = (name) => page.getByRole('navigation').getByRole('button', { name })
  for (const [chosen, other] of [
    [tile(desk, 1), tile(desk, 2)],
    [rail('Lanes'), rail('History')],
    ['Pin 7', 'Pin 8'].map((name) => page.getByRole('button', { name })),
    ['Live', 'On paper'].map((name) => page.getByRole('radio', { name })),
  ]) {
    await expect(chosen).toHaveCSS('outline-style', 'solid')
    await expect(other).toHaveCSS('outline-style', 'none')
  }
})
