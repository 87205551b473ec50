import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { setUp } from './attendant'
import { expect, expectAccessible, test, type Desk } from './support'

async function goToImport({ page }: Desk) {
  await page.getByRole('navigation').getByRole('button', { name: 'Import' }).click()
  await expect(page.getByRole('heading', { name: 'Past imports' })).toBeVisible()
}

async function choose(desk: Desk, name: string, text: string) {
  writeFileSync(join(desk.scratchDir, name), text)
  desk.openNextFile(join(desk.scratchDir, name))
  await desk.page.keyboard.press('Control+o')
}

async function drop({ page }: Desk, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], name))
      return transfer
    },
    [name, text],
  )
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
}

function count(desk: Desk, table: string) {
  const db = new Database(join(desk.dataDir, 'lanedesk.sqlite'), { readonly: true })
  const { rows } = db.prepare(`SELECT count(*) AS rows FROM ${table}`).get()
  db.close()
  return rows
}

test('a club’s file is explained, imported, exported, found to be there already, and undone', async ({
  desk,
}) => {
  const { page } = desk
  await setUp(desk)
  const regularId = await desk.call('regulars.create', { name: 'María' })
  await goToImport(desk)
  await expectAccessible(page)

  await choose(
    desk,
    'club.csv',
    'Kto;Date;Gm1;Gm2;SS\nMaria;03/04/2025;154;171;325\nDev;05/04/2025;188;1888;\n',
  )
  await expect(page.getByRole('alert')).toContainText('could have the day or the month first')
  await page.getByLabel('Order of dates').selectOption('dmy')
  await expect(page.getByRole('alert')).toContainText('no name')
  await page.getByLabel('Meaning of Kto').selectOption('Bowler')
  await expect(page.getByRole('group', { name: 'New games' }).getByRole('row')).toHaveText([
    /Bowler/,
    /Maria.*Apr.*154/s,
    /171/,
    /Dev.*188/s,
  ])
  await page.getByText('Rejected · 1').click()
  await expect(page.getByRole('row', { name: '3 Gm2: “1888” is not a score from 0 to 300.' })).toBeVisible()
  await expectAccessible(page)
  await page.getByText('Regulars · 1').click()
  await page.getByRole('button', { name: 'Match them all' }).click()
  await expectAccessible(page)
  await expect(page.getByRole('button', { name: 'Import 3 games' })).toBeEnabled()
  await page.keyboard.press('Control+Enter')
  await expect(page.getByText('Imported 3 games from club.csv.')).toBeVisible()
  expect(await desk.call('regulars.report', { regularId })).toMatchObject({ games: 2, average: 162 })

  const exported = desk.saveNextFileAs('all.csv')
  await page.getByRole('button', { name: 'Export all games' }).click()
  await expectAccessible(page)
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await expect(page.getByText(/^Exported 3 games/)).toBeVisible()
  await drop(desk, 'all.csv', readFileSync(exported, 'utf8'))
  await expect(page.getByRole('radio', { name: 'Duplicates · 3' })).toBeChecked()
  await expect(page.getByRole('main').getByRole('button', { name: /^Import/ })).toBeDisabled()
  await drop(desk, 'scan.pdf', '%PDF-1.7')
  await expect(page.getByRole('alert')).toContainText('This is a PDF.')
  await page.keyboard.press('Escape')

  await page
    .getByRole('row', { name: /club.csv/ })
    .getByRole('button', { name: 'Undo' })
    .click()
  await expect(page.getByRole('row', { name: /club.csv.*Undone/ })).toBeVisible()
  expect(count(desk, 'visibleLines')).toBe(0)
})

test('balls go in during a long import, and a crash leaves none of the import', async ({ desk }) => {
  await setUp(desk)
  await desk.call('floor.open', { lanes: [1] })
  await goToImport(desk)
  await choose(desk, 'years.csv', `Name,Date,Score\n${'Maria,2026-03-01,150\n'.repeat(150_000)}`)
  await desk.page.getByRole('button', { name: /^Import 150/ }).click({ timeout: 60_000 })
  await expect(desk.page.getByRole('progressbar', { name: 'Importing' })).toBeVisible()
  await expect.poll(() => count(desk, 'lines')).toBeGreaterThan(1)
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 7 } })
  await desk.kill()

  await desk.start()
  expect(count(desk, 'visibleLines')).toBe(1)
  await expect.poll(() => count(desk, 'imports')).toBe(0)
  expect(count(desk, 'lines')).toBe(1)
})

test('a year is asked for, rows are mended, and an imported game is corrected', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  await goToImport(desk)
  await choose(desk, 'averages.csv', 'Name,Games,Pins\nBob,2,290\nAnn,1,100\n')
  await expect(page.getByRole('alert')).toContainText('It is a summary')

  await choose(
    desk,
    'league.csv',
    'Name,G1,G2\nSep 4\nBbo,150,160\nAnn,130,171\nBest,150,171\nSep 11\nAnn,140,141\nTotal,140,141\n',
  )
  await expect(page.getByRole('alert')).toContainText('“Sep 4” in row 2 has no year.')
  await page.getByLabel('Year').fill('2099')
  await expect(page.getByRole('alert')).toContainText('3 rows with a date in the future')
  await expectAccessible(page)
  await page.getByLabel('Year').fill('2025')
  await page
    .getByRole('group', { name: 'New games' })
    .getByRole('button', { name: 'Mend row 3' })
    .first()
    .click()
  await page.getByRole('dialog').getByLabel('Bowler').fill('Bob')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: 'New games' }).getByRole('rowheader')).toHaveText([
    'Bob',
    'Bob',
    'Ann',
    'Ann',
    'Ann',
    'Ann',
  ])
  await page.getByText('Rejected · 2').click()
  await page.getByRole('button', { name: 'Mend row 8' }).click()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('say whose')
  await page.keyboard.press('Escape')
  await page
    .getByRole('row', { name: /“Best” is taken for a footer/ })
    .getByRole('button', { name: 'Keep' })
    .click()
  await page.getByRole('button', { name: /^Import 8 games/ }).click()
  await expect(page.getByText('Imported 8 games from league.csv.')).toBeVisible()

  await page.getByRole('navigation').getByRole('button', { name: 'History' }).click()
  await page.getByRole('button', { name: 'Correct the imported game' }).click()
  await page.getByLabel('Score', { exact: true }).fill('301')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('from 0 to 300')
  await expectAccessible(page)
  await page.getByLabel('Score', { exact: true }).fill('214')
  await page.getByRole('dialog').getByLabel('Bowler').fill('Anne')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Anne' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Sheet' })).toContainText('214')
})
