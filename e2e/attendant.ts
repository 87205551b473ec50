import { expect, pdfText, type Desk } from './support'

/** Gets past the first-run form, with any settings that the test needs. */
export async function setUp(desk: Desk, settings = {}) {
  await desk.call('settings.save', { centreName: 'Maple Lanes', laneCount: 16, paper: 'letter', ...settings })
  await expect(desk.page.getByRole('group', { name: 'Lanes' })).toBeVisible()
}

/** Opens the suggested lane from the keyboard. `names` has commas between. */
export async function openLane({ page }: Desk, names = '') {
  await page.keyboard.type(`o${names}\n`)
  await expect(page.getByText(/^Saved: opened lane/)).toBeVisible()
}

export const tile = ({ page }: Desk, lane: number) =>
  page.getByRole('group', { name: 'Lanes' }).getByRole('button', { name: new RegExp(`^Lane ${lane},`) })

export const rowOf = (within, name: string) =>
  within
    .getByRole('row')
    .filter({ has: (within.page?.() ?? within).getByRole('rowheader', { name }) })
    .first()

/** A bowler's row as it is drawn: `81 6/ X`, and its running totals. */
async function readRow(within, name: string) {
  const frames = await rowOf(within, name)
    .getByRole('cell', { name: /^Frame/ })
    .evaluateAll((cells) =>
      cells.map((cell) =>
        [...cell.firstElementChild.children].map((part) => part.textContent.replace(/\s/g, '')),
      ),
    )
  return {
    marks: frames
      .map(([marks]) => marks.replaceAll('–', '-'))
      .join(' ')
      .trim(),
    totals: frames
      .map(([, total]) => total)
      .filter((total) => /^\d+$/.test(total))
      .map(Number),
  }
}

export const expectMarks = (within, name: string, marks: string) =>
  expect.poll(async () => (await readRow(within, name)).marks).toBe(marks)

export const expectTotals = (within, name: string, totals: number[]) =>
  expect.poll(async () => (await readRow(within, name)).totals).toEqual(totals)

/** Who the keypad says is up. */
export const expectUp = ({ page }: Desk, name: string) =>
  expect(page.getByRole('complementary', { name: 'Ball entry' }).getByRole('heading')).toHaveText(name)

/** Saves the sheet in the print preview as a PDF, and reads it back with single spaces. */
export async function savePreview(desk: Desk, name: string) {
  const { page } = desk
  const path = desk.saveNextFileAs(name)
  await expect(page.getByRole('dialog', { name: 'Print preview' }).getByRole('article').first()).toBeVisible()
  await page.keyboard.press('Control+s')
  await expect(page.getByText(`Saved as ${path}`)).toBeVisible()
  return pdfText(path).replace(/ +/g, ' ')
}

/** Into the demo or out of it. The old page may draw the new centre before it is loaded afresh. */
export const switchCentre = (page, name: string) =>
  Promise.all([page.waitForEvent('load', { timeout: 60_000 }), page.getByRole('button', { name }).click()])

export const goTo = ({ page }, name: string) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click()
