import { expectMarks, openLane, rowOf, savePreview, setUp } from './attendant'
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
  await expect(page.getByText(`Saved as ${path}`)).toBeVisible()
  expect(pdfText(path)).toMatch(/Sheet 1 · Lane 1.*Game 1.*Maria.*Dev.*Game 2.*Maria.*Dev/s)
  await page.keyboard.type('c')
  await expect(page.getByRole('heading', { name: 'Lane 1 is free' })).toBeVisible()

  await desk.letPass(24 * 3_600_000)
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
  await page.keyboard.press('Backspace')
  await page.keyboard.type(`${'9-'.repeat(9)}\n`)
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

test('a game that cannot be added halts no row', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  await openLane(desk, 'Maria')
  await page.getByRole('button', { name: 'Paper' }).click()
  await expect(page.getByLabel('Sheet number')).toBeFocused()
  await page.keyboard.type('1\n')
  const addGame = page.getByRole('button', { name: 'Add a game' })
  await expect(addGame).toBeVisible()

  await desk.call('test.hold')
  await addGame.click()
  await expect(page.getByText('The test is holding every call.')).toBeVisible()
  await expect(page.getByText('The row is halted')).toBeHidden()
})

test('typing without looking never puts a score in the wrong place', async ({ desk }) => {
  test.slow()
  const { page } = desk
  const { keyboard } = page
  const button = (name) => page.getByRole('button', { name, exact: true })
  const totalsOf = async (visitId) =>
    (await desk.call('lanes.visit', { visitId })).series
      .map(({ name, games }) => [name, ...games.map((game) => game?.total ?? '-')].join(' '))
      .sort()
  const expectStored = (visitId, totals) => expect.poll(() => totalsOf(visitId)).toEqual(totals)
  async function typeUp(visitId) {
    await page.getByLabel('Sheet number').fill(`${visitId}`)
    await keyboard.press('Enter')
    await expect(page.getByRole('table', { name: 'Game 1' })).toBeVisible()
  }
  await setUp(desk)

  await test.step('a paper lane has no keypad, and takes no ball', async () => {
    await keyboard.type('oTom, Uma')
    await page.getByRole('radio', { name: 'On paper' }).check()
    await keyboard.press('Enter')
    expect(await savePreview(desk, 'blank.pdf')).toMatch(/Game 1.*Tom.*Uma.*Game 2.*Tom.*Uma/s)
    await expect(page.getByRole('complementary', { name: 'Ball entry' }).getByRole('button')).toHaveText([
      'Type up the sheet',
      'Score it live instead',
    ])
    await expect(page.getByText('Up now')).toHaveCount(0)
    await keyboard.type('7')
    await expect(page.getByRole('alert')).toContainText('Lane 1 is scored on paper')
  })

  await test.step('the screen has the games that were printed, and takes nothing past them', async () => {
    await button('Type up the sheet').click()
    await expect(page.getByRole('rowheader')).toHaveText([/Tom/, /Uma/, /Tom/, /Uma/])
    expect((await desk.call('lanes.visit', { visitId: 1 })).squads[0].games).toHaveLength(1)
    await keyboard.press('F4')
    await keyboard.type('150\n160\n120\n130\n99\n')
    await expect(page.getByRole('alert')).toContainText('no more rows')
    await expectStored(1, ['Tom 150 160', 'Uma 120 130'])
    await keyboard.press('Escape')
    await expect(page.getByText('No sheet is waiting')).toBeVisible()
  })

  await test.step('it opens again as totals, and a total with no Enter survives Print and leaving', async () => {
    await typeUp(1)
    await keyboard.type('145')
    await keyboard.press('Control+p')
    await expect(page.getByRole('table', { name: 'Series' })).toContainText('145')
    await keyboard.press('Escape')
    await keyboard.type('\n1660\n121\n131')
    await button('History').click()
    await expectStored(1, ['Tom 145 160', 'Uma 121 131'])
  })

  await test.step('Correct on a game of totals leads to its row', async () => {
    await button('Correct Game 2').click()
    await expect(page.getByText('Flagged: 1660 is more than a perfect 300.')).toBeVisible()
    await keyboard.type('166\n')
    await expectStored(1, ['Tom 145 166', 'Uma 121 131'])
    await keyboard.press('Escape')
  })

  await test.step('a row with a stray / is flagged, and the others get their own balls', async () => {
    const bowlers = ['Ann', 'Bob', 'Cy'].map((name) => ({ name }))
    const { businessDay: day } = await desk.call('lanes.visit', { visitId: 1 })
    await desk.call('lanes.newSheet', { day, lane: null, games: 1, bowlers })
    await typeUp(2)
    await keyboard.type(`8181/${'81'.repeat(8)}\n${'9-'.repeat(10)}\n${'x'.repeat(12)}\n`)
    await expectStored(2, ['Ann 18', 'Bob 90', 'Cy 300'])
    await expect(rowOf(page, 'Ann')).toContainText('check')
    await expectAccessible(page)
    await keyboard.press('Escape')
    await expect(page.getByRole('row', { name: /^2 / })).toContainText('2 of 3 rows, 1 flagged')
    await typeUp(2)
    await keyboard.press('Delete')
    await keyboard.type(`${'81'.repeat(10)}\n`)
    await expectStored(2, ['Ann 90', 'Bob 90', 'Cy 300'])
  })

  await test.step('a mistyped number does not change a live game', async () => {
    await button('Lanes').click()
    await expect(page.getByRole('group', { name: 'Lanes' })).toBeVisible()
    await openLane(desk, 'Liv')
    await keyboard.type('x')
    await expectMarks(page, 'Liv', 'X')
    await button('Paper').click()
    await typeUp(3)
    await keyboard.type('8181\n72\n')
    await expect(page.getByRole('alert')).toContainText('is being scored live on lane')
    await keyboard.press('Escape')
    await expect(page.getByLabel('Sheet number')).toBeVisible()
    await expectStored(3, ['Liv 10'])
  })

  await test.step('a total that was typed as balls is put right by typing it again after F4', async () => {
    const { businessDay: day } = await desk.call('lanes.visit', { visitId: 1 })
    await desk.call('lanes.newSheet', { day, lane: null, games: 1, bowlers: [{ name: 'Val' }] })
    await typeUp(4)
    await keyboard.type('150\n')
    await expect(page.getByText('For totals, press F4.')).toBeVisible()
    for (const key of ['F4', 'ArrowUp']) await keyboard.press(key)
    await keyboard.type('150\n')
    await expectStored(4, ['Val 150'])
  })

  await test.step('one Backspace too many says which total it took', async () => {
    for (const key of ['Backspace', 'Backspace']) await keyboard.press(key)
    await expect(page.getByText('Val’s game 1 was 150, and is now empty.')).toBeVisible()
  })
})
