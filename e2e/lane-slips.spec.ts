import { expectMarks, expectUp, openLane, rowOf, savePreview, setUp, tile } from './attendant'
import { expect, expectAccessible, test } from './support'

const paste = (page, text) =>
  page.getByRole('textbox', { name: 'Bowlers' }).evaluate((input, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  }, text)

test('the Lanes screen forgives ordinary slips', async ({ desk }) => {
  test.slow()
  const { page } = desk
  const { keyboard } = page
  const dialog = page.getByRole('dialog')
  const result = page.getByRole('status', { name: 'Result' })
  await setUp(desk)

  await test.step('M gives the last ball to a bowler who is behind, and the next key follows it', async () => {
    await openLane(desk, 'Maria, Dev')
    // The dialog opens before the keys ahead of it have landed.
    await desk.delayCalls(200)
    await keyboard.type('xkx7m')
    await expect(dialog).toContainText('Frame 3 belongs to')
    await desk.delayCalls(0)
    await expect(dialog.getByRole('button', { name: 'Dev' })).toBeFocused()
    await keyboard.type('\n2')
    await expectMarks(page, 'Dev', '72')
    await expectMarks(page, 'Maria', 'X X')
  })

  await test.step('with a bowler skipped in frame 5 there is no winner', async () => {
    await keyboard.type('xxxxxxk' + 'x'.repeat(7))
    await expect(result).toContainText(/Still to bowl\s*Dev, from frame 5/)
    await expect(tile(desk, 1)).toContainText('1 still to bowl')
    await expectAccessible(page)
    await page.getByRole('button', { name: 'Bring them back' }).click()
    await expectUp(desk, 'Dev')
  })

  await test.step('a late bowler who has bowled the tenth is not called unfinished', async () => {
    await keyboard.type('xxxxx')
    await expectMarks(page, 'Dev', '72 X X X X X X X X')
    await desk.call('lanes.addBowlers', { lane: 1, bowlers: [{ name: 'Zoë' }], catchUp: false })
    await expect(rowOf(page, 'Zoë')).toBeVisible()
    await keyboard.type('xxx9-')
    await expect(result).toContainText('Maria wins with 300')
    await expect(rowOf(page, 'Zoë')).toContainText('from fr 10')
  })

  await test.step('a party that is seated with fewer names can be fewer people', async () => {
    await desk.call('floor.addWaiting', { name: 'Wong', headCount: 5 })
    await keyboard.type('w')
    await page.getByRole('button', { name: 'With names: Wong' }).click()
    await paste(page, '1 Mia, 2 Leo\n3 Zoë,\n4: Ava')
    await page.getByRole('button', { name: 'Only the 4 named, not 5' }).click()
    await dialog.getByRole('button', { name: 'Open' }).click()
    await expect(page.getByRole('rowheader')).toHaveText([/^\s*Mia/, /^\s*Leo/, /^\s*Zoë/, /^\s*Ava/])
  })

  await test.step('a tap on a busy lane in Transfer only warns', async () => {
    await keyboard.type('t')
    await dialog.getByRole('button', { name: 'Lane 1', exact: true }).click()
    await expect(dialog).toContainText('They swap lanes with Maria')
    await expect(tile(desk, 1)).toContainText('Maria')
    await keyboard.press('Enter')
    await expect(tile(desk, 1)).toContainText('Wong')
  })

  await test.step('with eight bowlers a box is at least 24 px high', async () => {
    await keyboard.type('a4\n')
    await expect(page.getByRole('rowheader')).toHaveCount(8)
    const box = await page
      .getByRole('button', { name: /^Frame 1, ball 1/ })
      .first()
      .boundingBox()
    expect(box.height).toBeGreaterThanOrEqual(24)
    await expect(page.getByRole('rowheader').last()).toBeInViewport({ ratio: 1 })
  })
})

test('a leaderboard is one table, and is cut only where a page ends', async ({ desk }) => {
  test.slow()
  const { page } = desk
  await setUp(desk)
  for (const [laneCount, tables] of [
    [2, [20]],
    [5, [expect.any(Number), expect.any(Number)]],
  ]) {
    const { visitId } = await desk.call('floor.open', {
      lanes: laneCount,
      bowlers: Array(laneCount * 10).fill({ name: '' }),
    })
    const { squads } = await desk.call('lanes.visit', { visitId })
    for (const { id: lineId } of squads.flatMap(({ games }) => games[0].lines))
      await desk.call('lanes.typeTotal', { lineId, total: 100 + lineId, confirmed: true })
    await page.keyboard.type(`l${squads[0].lanes[0]}\n`)
    await page.keyboard.press('Control+p')
    const boards = page.getByRole('table', { name: 'Leaderboard' })
    const rowCounts = () => boards.evaluateAll((all) => all.map((table) => table.tBodies[0].rows.length))
    await expect.poll(rowCounts).toEqual(tables)
    expect((await rowCounts()).reduce((a, b) => a + b)).toBe(laneCount * 10)
    if (laneCount === 5) {
      const share = await boards
        .first()
        .evaluate((table) => table.offsetHeight / table.closest('.body').offsetHeight)
      expect(share).toBeGreaterThan(0.85)
      expect(share).toBeLessThan(1)
    }
    await page.keyboard.press('Escape')
  }
})

test('stops are logged, counted on the tile and printed', async ({ desk }) => {
  test.slow()
  const { page } = desk
  const { keyboard } = page
  const log = page.getByRole('dialog', { name: 'Lane log' })
  await setUp(desk)
  await openLane(desk, 'Maria')
  await keyboard.type('xxxxxxj')
  await page.getByLabel('Minutes down').fill('3')
  await page.getByLabel('What fixed it').fill('Cleared the elevator')
  await keyboard.type('\nj\n')
  await expect(page.getByText('The stop is in the log')).toBeVisible()
  await expect(tile(desk, 1)).not.toHaveAccessibleName(/stop/)
  await keyboard.type('uBelt off\n')
  await expect(tile(desk, 1)).toHaveAccessibleName(/Out of service, Belt off, 3rd stop this month/)
  await keyboard.type('uNew belt\ng')

  await expect(log.getByRole('status')).toContainText(
    '3 stops · 3 min down · 6 frames bowled · 2 frames between stops',
  )
  await log
    .getByRole('row', { name: /New belt/ })
    .getByRole('button', { name: 'Change' })
    .click()
  await page.getByRole('combobox', { name: 'Cause' }).selectOption('Ball not returned')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(log).toContainText('Ball not returned: Belt off')
  await log.getByRole('combobox', { name: 'Lane' }).selectOption('All lanes')
  await expect(log.getByRole('table', { name: 'By lane' })).toBeVisible()
  await expectAccessible(page)
  await keyboard.press('Control+p')
  expect(await savePreview(desk, 'log.pdf')).toMatch(
    /Lane log.*3 stops.*By lane.*Pins stuck 3 3 min 6 2.*By cause.*New belt.*Cleared the elevator/s,
  )
})
