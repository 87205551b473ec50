import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectMarks, expectTotals, setUp, switchCentre } from './attendant'
import { expect, expectAccessible, pdfText, test } from './support'

const classic = '816/XX359/X6/X7/9'
const totals = [9, 29, 52, 70, 78, 98, 118, 138, 158, 177]

/** A visit so many days ago, in which each bowler has the classic game. */
async function bowled(desk, daysAgo, names, party = '') {
  const day = new Date(desk.now() - daysAgo * 86_400_000).toISOString().slice(0, 10)
  const bowlers = names.map((name) => ({ name }))
  const visitId = await desk.call('lanes.newSheet', { day, lane: 5, games: 1, party, bowlers })
  const { squads } = await desk.call('lanes.visit', { visitId })
  for (const { id: lineId } of squads[0].games[0].lines) {
    for (const mark of classic) await desk.call('lanes.typeMark', { lineId, mark })
  }
}

async function savedText(desk, name) {
  const path = desk.saveNextFileAs(name)
  await desk.page.getByRole('button', { name: 'Save as PDF' }).click()
  await expect(desk.page.getByText(`Saved as ${path}`)).toBeVisible()
  return pdfText(path)
}

test('a month-old sheet is reprinted in four actions, then corrected, deleted and restored', async ({
  desk,
}) => {
  const { page } = desk
  await setUp(desk)
  await bowled(desk, 31, ['Zoë'], 'Núñez')
  await bowled(desk, 3, ['Zoe Weiss'])
  await bowled(desk, 2, ['Dev'])

  // With slow answers and no pause between keys, each must still act on what was typed before it.
  await desk.delayCalls(200)
  await page.keyboard.press('Control+f')
  await page.keyboard.type('zoe')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Control+p')
  const reprint = await savedText(desk, 'reprint.pdf')
  expect(reprint).toMatch(new RegExp(totals.join('\\s+')))
  expect(reprint).toContain('Núñez')
  await desk.delayCalls(0)
  await expect(page.getByText('2 games, average 177, high 177')).toBeVisible()

  const sheet = page.getByRole('region', { name: 'Sheet' })
  await sheet.getByRole('button', { name: 'Correct Game 1' }).click()
  const correcting = page.getByRole('dialog', { name: /^Correct game/ })
  await correcting
    .getByRole('cell', { name: /^Frame 1:/ })
    .getByRole('button')
    .first()
    .click()
  await page.keyboard.type('7')
  await expectMarks(correcting, 'Zoë', '71 6/ X X 35 9/ X 6/ X 7/9')
  await correcting.getByRole('button', { name: 'Done' }).click()
  await expect(sheet.getByRole('table', { name: 'Corrections' })).toContainText(/= 177.*= 176/)
  await page.getByRole('button', { name: 'Filters' }).click()
  await expectAccessible(page)
  await page.keyboard.press('Control+p')
  expect(await savedText(desk, 'corrected.pdf')).toContain('Zoë †')

  const found = page.getByRole('listbox', { name: 'Games found' }).getByRole('option')
  await sheet.getByRole('button', { name: 'Delete' }).click()
  await expect(found).toHaveText([/Zoe Weiss/])
  await page.getByLabel('Deleted games').check()
  await expect(found).toHaveText([/Núñez/])
  await sheet.getByRole('button', { name: 'Restore' }).click()
  await page.getByRole('button', { name: 'Show all games' }).click()
  await expect(found).toHaveCount(3)

  // Deleting the last entry selects its neighbour, and does not jump to the top.
  await found.last().click()
  await sheet.getByRole('button', { name: 'Delete' }).click()
  await expect(found).toHaveCount(2)
  await expect(found.last()).toHaveAttribute('aria-selected', 'true')
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(found).toHaveCount(3)

  await page.getByLabel('Score up to').fill('176')
  await expect(found).toHaveCount(1)
  await page.getByRole('button', { name: 'Print the list' }).click()
  const list = await savedText(desk, 'list.pdf')
  expect(list).toMatch(/Zoë\s+71 6\/ X X 35 9\/ X 6\/ X 7\/9\s+176/)
  expect(list).not.toContain('Dev')
})

test('an imported game opens and prints, and older pages come as the list is walked', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  const days = Array.from({ length: 28 }, (_, index) => `2025-02-${`${index + 1}`.padStart(2, '0')}`)
  const file = join(desk.scratchDir, 'games.csv')
  writeFileSync(
    file,
    ['Name,Date,Marks', ...days.map((day, index) => `Ann ${index + 1},${day},${classic}`)].join('\n'),
  )
  desk.openNextFile(file)
  await page.getByRole('navigation').getByRole('button', { name: 'Import' }).click()
  await expect(page.getByRole('heading', { name: 'Past imports' })).toBeVisible()
  await page.keyboard.press('Control+o')
  await page.getByRole('button', { name: 'Import 28 games' }).click()
  await expect(page.getByText('Imported 28 games')).toBeVisible()
  expect(await desk.call('history.totals', {})).toMatchObject([{ games: 28 }])

  await page.keyboard.press('Control+f')
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('PageDown')
  const sheet = page.getByRole('region', { name: 'Sheet' })
  await expectTotals(sheet, 'Ann 4', totals)
  await page.getByLabel('Go to').fill('2025-02-10')
  await expectTotals(sheet, 'Ann 10', totals)
  await sheet.getByRole('button', { name: 'Print' }).click()
  expect(await savedText(desk, 'game.pdf')).toMatch(/February 10, 2025|10 February 2025/)

  await page.getByLabel('Go to').fill('')
  await page.getByRole('button', { name: 'Print the list' }).click()
  const list = await savedText(desk, 'list.pdf')
  expect(list.match(/Ann \d+/g)).toHaveLength(28)
  expect(list.match(/Frames/g)).toHaveLength(1)
})

test('a guest becomes a regular, is picked at a lane, gets a report, and is erased', async ({ desk }) => {
  test.slow()
  const { page } = desk
  await setUp(desk)
  await bowled(desk, 9, ['Sam'], 'Another Sam')
  await bowled(desk, 2, ['Sam', 'Dev'])

  await page.keyboard.press('Control+f')
  await page.getByRole('region', { name: 'Sheet' }).getByRole('button', { name: 'Sam' }).click()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Make a regular' }).click()
  await expect(page.getByRole('checkbox', { name: /with Dev/ })).toBeChecked()
  await expect(page.getByRole('checkbox', { name: /Another Sam/ })).not.toBeChecked()
  await expectAccessible(page)
  await page.keyboard.type('Sam Okafor\n')
  const statistics = page.getByRole('region', { name: 'Statistics' })
  await expect(statistics).toContainText(/Average\s*177\s*Games\s*1/)
  await expectAccessible(page)

  await page.keyboard.press('Control+p')
  await expect(page.getByRole('dialog', { name: 'Print preview' })).toContainText('1 page')
  await expectAccessible(page)
  expect(await savedText(desk, 'report.pdf')).toMatch(/Sam Okafor[^]*4 of 11/)
  await page.getByRole('button', { name: 'Certificate' }).click()
  expect(await savedText(desk, 'certificate.pdf')).toMatch(/Sam Okafor[^]*177/)
  await page.getByLabel('Honour board').check()
  await page.getByLabel('All time').check()
  await expect(page.getByRole('table', { name: 'High games' }).getByRole('row')).toHaveCount(3)
  await expectAccessible(page)

  await page.keyboard.press('Alt+1')
  await page.keyboard.type('osam')
  await expect(page.getByRole('option', { name: 'Sam Okafor' })).toBeVisible()
  await page.keyboard.press('ArrowDown')
  await expectAccessible(page)
  await page.keyboard.type('\nSam Okafor\nx')
  await expectMarks(page, 'Sam Okafor', 'X')
  const { squads } = await desk.call('lanes.visit', { visitId: 3 })
  expect(squads[0].games[0].lines.map(({ regularId }) => regularId)).toEqual([1, null])
  await desk.call('lanes.close', { lane: squads[0].lanes[0], confirmed: true })

  await page.getByRole('button', { name: 'Bowlers' }).click()
  await page.getByRole('button', { name: 'Erase' }).click()
  await expect(page.getByRole('group', { name: 'With the whole name' })).toBeVisible()
  await page.getByLabel('I understand').check()
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: 'Erased in part' })).toContainText(
    'A guest’s games “Sam Okafor”',
  )
  await page.keyboard.press('Escape')
  await expect(page.getByRole('heading', { name: 'No regulars yet' })).toBeVisible()
})

test('names are mended on a closed sheet, and a person is erased from the places that are ticked', async ({
  desk,
}) => {
  test.slow()
  const { page } = desk
  const sheet = page.getByRole('region', { name: 'Sheet' })
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  await setUp(desk)
  await bowled(desk, 9, ['Olga'])
  await bowled(desk, 2, ['Olga', 'Dve'], 'Wroks')
  await desk.call('regulars.create', { name: 'Olga Petrov', lineIds: [1, 2] })
  const day = new Date(desk.now() + 3 * 86_400_000).toISOString().slice(0, 10)
  for (const [index, name] of ['Olga', 'olga petrov'].entries()) {
    const slot = { day, startMinute: 1080, minutes: 60, lanes: [index + 1] }
    await desk.call('bookings.book', { ...slot, name, headCount: 4, phone: `555-010${index}` })
  }

  await page.keyboard.press('Control+f')
  await press('Party name')
  await page.keyboard.type('Olga Petrov’s 40th\n')
  await expect(sheet.getByRole('heading').first()).toHaveText('Sheet 2 · Olga Petrov’s 40th')
  await press('Dve')
  await press('Rename')
  await page.keyboard.type('Dev\n')
  await press('Olga Petrov')
  await press('This was someone else')
  await expectAccessible(page)
  await page.keyboard.type('Rosa\n')
  await expect(sheet.getByRole('table', { name: 'Game 1' }).getByRole('rowheader')).toHaveText([
    'Rosa',
    'Dev',
  ])

  await press('Bowlers')
  await press('Erase')
  const [whole, part] = ['the whole', 'a part of the'].map((how) =>
    page.getByRole('group', { name: `With ${how} name` }),
  )
  await expect(whole).toContainText(/Olga Petrov’s 40th/)
  await expect(part).toContainText(/Booking\s*Olga.*555-0100/)
  await whole.getByRole('button', { name: 'Tick all' }).click()
  await page.getByLabel('I understand').check()
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: 'Erased', exact: true })).toContainText(
    /and 2 other places.*A part of it stands in 1 place/s,
  )
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await page.keyboard.press('Control+f')
  await page.keyboard.type('petrov')
  await expect(page.getByText('No games found')).toBeVisible()
})

test('anyone may look up and print a game, and a demo’s sheet says that it is one', async ({ desk }) => {
  test.slow()
  const { page } = desk
  await setUp(desk)
  await bowled(desk, 2, ['Sam'])
  const password = 'pins and needles'
  await desk.call('accounts.add', { username: 'Mo', password, role: 'manager' })
  await desk.call('accounts.add', { username: 'Al', password, role: 'attendant' })
  await desk.call('accounts.signOut')
  await page.keyboard.press('Control+f')
  await page.keyboard.type('sam\n')
  const real = await savedText(desk, 'real.pdf')
  expect(real).toMatch(/Sam[^]*177/)
  expect(real).not.toMatch(/demo/i)

  await desk.call('accounts.signIn', { username: 'Mo', password })
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('button', { name: 'Demo centre' }).click()
  await switchCentre(page, 'Look around a demo centre')
  await expect(page.getByRole('button', { name: /Leave the demo/i })).toBeVisible({ timeout: 60_000 })
  await page.keyboard.press('Control+f')
  await page.keyboard.press('Enter')
  expect(await savedText(desk, 'demo.pdf')).toMatch(/Demo: made-up data/)
})

test('in the dark theme, a regular takes past games, is renamed, merged and parted again', async ({
  desk,
}) => {
  const { page } = desk
  const press = (name) => page.getByRole('main').getByRole('button', { name, exact: true }).click()
  const regulars = page.getByRole('listbox', { name: 'Regulars' }).first().getByRole('option')
  const statistics = page.getByRole('region', { name: 'Statistics' })
  await setUp(desk, { theme: 'dark' })
  await bowled(desk, 9, ['Dev'])
  await bowled(desk, 2, ['Devin'])
  await desk.call('regulars.create', { name: 'Dev' })
  await desk.call('regulars.create', { name: 'Devin', lineIds: [2] })
  await page.getByRole('navigation').getByRole('button', { name: 'Bowlers' }).click()

  await press('Add past games')
  await page.getByRole('checkbox', { name: /177/ }).check()
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(statistics).toContainText(/Games\s*1/)
  await press('Rename')
  await expectAccessible(page)
  await page.keyboard.type('Dev Patel\n')
  await expect(regulars).toHaveText([/Dev Patel/, /Devin/])

  await press('Merge')
  await page.getByRole('dialog').getByRole('option', { name: 'Devin' }).click()
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(statistics).toContainText(/Games\s*2/)
  await press('Undo merge')
  await expect(regulars).toHaveText([/Dev Patel/, /Devin/])

  await statistics.getByRole('table', { name: 'Latest games' }).getByRole('button').click()
  await expectTotals(page.getByRole('region', { name: 'Sheet' }), 'Dev Patel', totals)
  await expectAccessible(page)
})
