import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { tile } from '../attendant'
import { expect, test } from '../support'
import { root } from '../support/hosts'

const images = join(root, 'docs/images')

test.use({ autoStart: false })

test('the manual’s pictures, from the demo centre on a Friday evening', async ({ desk }) => {
  await desk.setClock(new Date(2026, 2, 6, 19, 18))
  await desk.start()
  const { page } = desk
  const shoot = (name, window = page) =>
    window.screenshot({ path: join(images, `${name}.png`), animations: 'disabled' })

  await page.getByRole('button', { name: 'Look around a demo centre' }).click()
  await expect(tile(desk, 9)).toBeVisible({ timeout: 30_000 })
  for (const pin of [3, 6, 10]) await page.getByRole('button', { name: `Pin ${pin}`, exact: true }).click()
  await page.keyboard.press('Enter')
  await expect(page.getByText(/^Saved: .* 7 pins/)).toBeVisible()
  await page.mouse.move(0, 0)
  await shoot('lanes')

  const pdf = desk.saveNextFileAs('sheet.pdf')
  await page.keyboard.type('l8\n')
  await page.keyboard.press('Control+p')
  await page.keyboard.press('Control+s')
  await expect.poll(() => existsSync(pdf), { timeout: 30_000 }).toBe(true)
  execFileSync('pdftoppm', ['-png', '-gray', '-r', '96', '-singlefile', pdf, join(images, 'score-sheet')])

  await tile(desk, 5).click()
  await page.getByRole('button', { name: 'Try a guest’s phone' }).click()
  const phone = await desk.window('console')
  await expect(phone.getByRole('group', { name: 'Keypad' })).toBeVisible()
  await shoot('console', phone)
})
