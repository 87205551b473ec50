import { expectTotals, openLane, setUp } from './attendant'
import { test as base, expect, expectAccessible, pdfText } from './support'
import { startCups } from './support/cups'

const totals = [9, 29, 52, 70, 78, 98, 118, 138, 158, 177]
const totalsOnPaper = new RegExp(totals.join('\\s+'))

const test = base.extend({
  async cups({ desk }, use) {
    base.skip(process.platform !== 'linux', 'It needs a CUPS server of its own.')
    const cups = await startCups(desk.scratchDir)
    await use(cups)
    await cups.stop()
  },
})

async function bowlAGame(desk) {
  await setUp(desk)
  await openLane(desk, 'Maria')
  await desk.page.keyboard.type('816/xx359/x6/x7/9')
  await expectTotals(desk.page, 'Maria', totals)
}

async function printSheet({ page }) {
  await page.keyboard.press('Control+p')
  await expect(page.getByRole('dialog', { name: 'Print preview' })).toContainText('1 page')
  await page.keyboard.press('Enter')
}

async function takeThePdfInstead(desk) {
  const path = desk.saveNextFileAs('sheet.pdf')
  await desk.page.getByRole('button', { name: 'Save as PDF' }).click()
  await expect(desk.page.getByText(`Saved as ${path}`)).toBeVisible()
  expect(pdfText(path)).toMatch(totalsOnPaper)
}

test('a sheet reaches the usual printer once, and a paused printer is reported', async ({ desk, cups }) => {
  const atTheBar = await cups.addPrinter('Bar')
  const atTheDesk = await cups.addPrinter('Desk')
  await cups.run('lpadmin', '-d', 'Desk')
  await bowlAGame(desk)
  await printSheet(desk)
  await expect(desk.page.getByText(/^Sent .* to Desk/)).toBeVisible({ timeout: 40_000 })
  expect(atTheDesk.map(pdfText)).toEqual([expect.stringMatching(totalsOnPaper)])

  await cups.run('cupsdisable', 'Desk')
  await printSheet(desk)
  await expect(desk.page.getByText('The printer Desk is paused or switched off.')).toBeVisible()
  expect(await cups.run('lpstat', '-o')).toBe('')
  expect([atTheBar.length, atTheDesk.length]).toEqual([0, 1])
})

test(
  'with a printer that never answers, the desk goes on, says so and offers the PDF',
  { tag: '@long' },
  async ({ desk, cups }) => {
    await cups.addPrinter('Desk', { answers: false })
    await bowlAGame(desk)
    await printSheet(desk)
    await expect(desk.page.getByRole('dialog')).toBeHidden()
    await openLane(desk, 'Dev')
    await desk.page.keyboard.type('72')
    await expectTotals(desk.page, 'Dev', [9])
    // The news comes up over a dialog, where it must still be in reach.
    await desk.page.keyboard.press('o')
    await expect(desk.page.getByRole('dialog').getByText('The printer Desk did not answer.')).toBeVisible({
      timeout: 60_000,
    })
    expect(await cups.run('lpstat', '-o')).toBe('')
    await takeThePdfInstead(desk)
  },
)

test('with no printer, the desk says so and offers the PDF', async ({ desk }) => {
  test.skip(process.platform === 'win32', 'The printers of Windows cannot be hidden from the app.')
  await bowlAGame(desk)
  await printSheet(desk)
  await expect(desk.page.getByRole('dialog').getByRole('alert')).toContainText('no printer')
  await takeThePdfInstead(desk)
})

test('the address and the paper in Settings are those of the test page', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  await page.getByRole('navigation').getByText('Settings').click()
  await page.getByLabel('Address and phone').fill('12 Example Street')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByText('Settings saved.')).toBeVisible()

  await page.getByRole('button', { name: 'Printing' }).click()
  await page.getByLabel('A4').check()
  await page.getByRole('button', { name: 'Save' }).click()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Test page' }).click()
  await expect(page.getByRole('region', { name: 'Pages' })).toContainText(/12 Example Street[^]*for A4 paper/)

  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Keys' }).click()
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible()
  await page.keyboard.press('Control+p')
  await expect(page.getByRole('region', { name: 'Pages' })).toContainText('Keys at the desk')
})
