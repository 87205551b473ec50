import { existsSync } from 'node:fs'
import { expectMarks, rowOf, setUp } from './attendant'
import { expect, expectAccessible, pdfText, test } from './support'

test('a blank sheet is handed out, and typed up by its number the next day', async ({ desk }) => {
  const { page } = desk
  await setUp(desk, { paper: 'a4' })
  await page.keyboard.type('oMaria, Dev')
  await page.getByLabel('Games').fill('2')
  await page.getByRole('radio', { name: 'On paper' }).check()
  await page.keyboard.press('Enter')

  const path = await desk.saveNextFileAs('blank.pdf')
  await page.getByRole('button', { name: 'Save as PDF' }).click()
  await expect.poll(() => existsSync(path), { timeout: 20_000 }).toBe(true)
  expect(pdfText(path)).toMatch(/Sheet 1 · Lane 1.*Game 1.*Maria.*Dev.*Game 2.*Maria.*Dev/s)
  await page.keyboard.type('c')
  await expect(page.getByRole('heading', { name: 'Lane 1 is free' })).toBeVisible()

  await desk.setClock(Date.now() + 24 * 3_600_000)
  await page.getByRole('button', { name: 'Paper' }).click()
  await expect(page.getByLabel('Sheet number')).toBeFocused()
  await page.keyboard.type('1\n816/xx359/x6/x7/9175\n68x9/')

  const [game1, game2] = ['Game 1', 'Game 2'].map((name) => page.getByRole('table', { name }))
  await expect(page.getByRole('alert')).toContainText('Only 4 pins are standing. The row is halted')
  await expectMarks(game1, 'Dev', '6')
  await expect(rowOf(game1, 'Maria')).toContainText('pencilled 175')
  await expectAccessible(page)

  await page.keyboard.press('Backspace')
  await page.keyboard.type('3kx')
  await expect(page.getByRole('alert')).toContainText('“K” is not a mark')
  await page.keyboard.type(`\n${'9-'.repeat(9)}\n`)
  await expectMarks(game1, 'Dev', `63${' 9-'.repeat(9)}`)

  await page.keyboard.press('F4')
  await page.keyboard.type('201\n\n88\n')
  await expect(rowOf(game2, 'Dev')).toContainText('88')
  await page.keyboard.press('Control+p')
  await expect(page.getByRole('table', { name: 'Series' }).getByRole('row')).toContainText([
    'Bowler',
    /Maria\s*177\s*201\s*378/,
    /Dev\s*90\s*88\s*178/,
  ])
})
