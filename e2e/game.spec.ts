import { expectMarks, expectTotals, expectUp, openLane, setUp, tile } from './attendant'
import { expect, expectAccessible, pdfText, test } from './support'

const classic = '816/xx359/x6/x7/9'
const classicTotals = [9, 29, 52, 70, 78, 98, 118, 138, 158, 177]

test(
  'a first game by keyboard alone, from an empty data folder to its PDF',
  { tag: '@smoke' },
  async ({ desk }) => {
    const { page } = desk
    await expect(page.getByLabel('Centre name')).toBeFocused()
    await expectAccessible(page)
    await page.keyboard.type(`\nO\n${classic}`)
    await expectTotals(page, 'Bowler 1', classicTotals)
    await expect(page.getByRole('status', { name: 'Result' })).toContainText('Bowler 1 bowled 177.')

    await page.keyboard.type('5')
    await expect(page.getByRole('alert')).toContainText('The game is over.')
    await expectTotals(page, 'Bowler 1', classicTotals)

    const path = await desk.saveNextFileAs('sheet.pdf')
    await page.keyboard.press('Control+p')
    await page.keyboard.press('Control+s')
    await expect(page.getByText(`Saved as ${path}`)).toBeVisible()
    expect(pdfText(path)).toMatch(new RegExp(classicTotals.join('\\s+')))
    expect(pdfText(path)).toContain('Sheet 1 · page 1 of 1')
  },
)

test('a click on a running total picks the ball above it', async ({ desk }) => {
  const { page } = desk
  await expect(page.getByLabel('Centre name')).toBeFocused()
  await page.keyboard.type('\nO\n7263')
  const total = page.getByRole('table', { name: 'Score sheet' }).getByText('9', { exact: true }).last()
  await expectTotals(page, 'Bowler 1', [9, 18])
  const { width } = await total.boundingBox()
  for (const [ball, x] of [2, width - 2].entries()) {
    await total.click({ position: { x, y: 5 } })
    await expect(page.getByText(`Correcting Bowler 1, frame 1. Key in ball ${ball + 1}.`)).toBeVisible()
  }
})

test('keys typed ahead of a slow desk all land, in order and on the right lanes', async ({ desk }) => {
  const { page } = desk
  await expect(page.getByLabel('Centre name')).toBeFocused()
  await desk.delayCalls(200)
  await page.keyboard.type(`\nO\n${classic}oMaria, Dev\n72x+1\nn9l2\n5`)
  await expect(page.getByText('Saved: Maria, frame 2, 5 pins')).toBeVisible()
  await expectMarks(page, 'Maria', '72 5')
  await expectMarks(page, 'Dev', 'X')

  await page.keyboard.press('PageUp')
  await expectMarks(page, 'Bowler 1', '9')
  await page.keyboard.press('Backspace')
  await page.keyboard.press('Backspace')
  await expectTotals(page, 'Bowler 1', classicTotals)
})

test('a killed desk comes back with every ball, the turn and the selected lane', async ({ desk }) => {
  await setUp(desk)
  await openLane(desk, 'Sam, Ana')
  await desk.page.keyboard.type(`x7oMaria\n${classic.slice(0, 9)}`)
  await expectMarks(desk.page, 'Maria', '81 6/ X X 35 9')

  await desk.kill()
  await desk.start()
  await expect(tile(desk, 2)).toHaveAttribute('aria-current', 'true')
  await desk.page.keyboard.type(classic.slice(9))
  await expectTotals(desk.page, 'Maria', classicTotals)

  await desk.page.keyboard.press('PageDown')
  await expectUp(desk, 'Ana')
  await desk.page.keyboard.press('Control+z')
  await expect(desk.page.getByText('Undone: Ana, frame 1, 7 pins')).toBeVisible()
})
