import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Browser } from '@playwright/test'
import { expectMarks, expectTotals, rowOf, savePreview, setUp, switchCentre, tile } from './attendant'
import { expect, expectAccessible, pdfText, test } from './support'
import {
  launchGuestBrowser,
  linkFor,
  openDevice,
  pairingCodeOn,
  pairTablet,
  scan,
  startWithConsoles,
  tapBalls,
  turnConsolesOn,
} from './support/consoles'

test.use({ autoStart: false })
test.setTimeout(240_000)

let guests: Browser
test.beforeEach(async () => void (guests = await launchGuestBrowser()))
test.afterEach(() => guests.close())

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' })
const upOn = (page) => page.getByRole('group', { name: 'Ball entry' }).getByRole('heading')

test('a party scans its slip and bowls a game on a phone, and the desk, a TV and the saved sheet agree', async ({
  desk,
}) => {
  test.skip(process.platform !== 'linux', 'The set-up provides zbarimg and pdftoppm only on Linux.')
  const url = await startWithConsoles(desk)
  const { page } = desk
  await expect(page.getByRole('heading', { name: 'Welcome to Lanedesk' })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.getByText('0 busy · 12 free')).toBeVisible()
  await page.keyboard.type('o\nq')
  const onScreen = join(desk.scratchDir, 'screen.png')
  await page.getByRole('img', { name: 'QR code for lane 1' }).screenshot({ path: onScreen })
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  expect(await savePreview(desk, 'slip.pdf')).toContain('Lane 1')
  const slip = join(desk.scratchDir, 'slip')
  execFileSync('pdftoppm', ['-png', '-singlefile', '-r', '72', `${slip}.pdf`, slip])
  const link = scan(`${slip}.png`)
  expect(link).toMatch(new RegExp(`^${url}#s1\\.[\\w-]{22}$`))
  expect(scan(onScreen)).toBe(link)

  const tv = await openDevice(guests, desk, url, 'tv')
  await desk.call('consoles.pair', { code: await pairingCodeOn(tv), kind: 'tv', lanes: [1, 2] })
  await tv.getByRole('img', { name: 'QR code for lane 1' }).screenshot({ path: onScreen })
  expect(scan(onScreen)).toBe(link)

  const phone = await openDevice(guests, desk, link)
  expect(await phone.evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([
    false,
    'undefined',
  ])
  await phone.getByRole('textbox', { name: 'Bowler 1' }).tap()
  await phone.keyboard.type('Maria\nDev\nZoë')
  await expectAccessible(phone)
  await button(phone, 'Let’s bowl').tap()
  await expect(upOn(phone)).toHaveText('Maria')
  await expect(tile(desk, 1)).toHaveAccessibleName(/Scores itself/)

  await tapBalls(phone, '8')
  await expect(button(phone, '3')).toBeDisabled()
  await expect(tv.getByRole('img', { name: /QR code/ })).toBeHidden()
  await expectAccessible(phone)
  for (const [frame, maria] of ['1', '6/', 'x', 'x', '35', '9/', 'x', '6/', 'x', '7/9'].entries())
    await tapBalls(phone, `${maria}9-${frame === 9 ? 'xxx' : 'x'}`)
  await expect(phone.getByRole('region', { name: 'Result' })).toContainText('Zoë wins with 300.')
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  await expectAccessible(phone)
  await expect(tv.getByRole('region', { name: 'Lane 2' })).toBeVisible()
  await expectAccessible(tv)

  const totals = [9, 29, 52, 70, 78, 98, 118, 138, 158, 177]
  await expectTotals(page, 'Maria', totals)
  for (const [name, total] of Object.entries({ Maria: '177', Dev: '90', Zoë: '300' })) {
    for (const each of [page, tv, phone])
      await expect(rowOf(each, name).getByRole('cell').last()).toContainText(total)
  }

  await desk.call('lanes.close', { lane: 1 })
  await expect(phone.getByRole('heading', { name: 'Thanks for bowling!' })).toBeVisible()
  const save = async (name) => {
    const [download] = await Promise.all([
      phone.waitForEvent('download'),
      phone.getByRole('link', { name }).tap(),
    ])
    const path = join(desk.scratchDir, download.suggestedFilename())
    await download.saveAs(path)
    return path
  }
  const saved = await pdfText(await save('Save as a PDF'))
  expect(saved).toMatch(new RegExp(totals.join('\\s+')))
  expect(saved).toMatch(/Maria[^]*177[^]*Dev[^]*90[^]*Zoë[^]*300/)
  expect(readFileSync(await save('Save as a picture')).toString('latin1', 1, 4)).toBe('PNG')
  await expectAccessible(phone)
})

test('a manager turns consoles on and pairs a tablet, which calls the desk, is locked, and is removed', async ({
  desk,
}) => {
  await desk.start()
  await setUp(desk)
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 550, hourCents: 3600 })
  let { page } = desk
  await button(page, 'Settings').click()
  await button(page, 'Lane consoles').click()
  const url = await turnConsolesOn(desk)

  const tablet = await openDevice(guests, desk, url, 'tablet')
  await expect(page.getByText('has reached the desk')).toBeVisible()
  await pairTablet(desk, tablet, 2)
  await expect(rowOf(page, 'Lane 2 tablet')).toContainText('Connected')
  await expectAccessible(page)
  await expectAccessible(tablet)

  await desk.call('floor.open', { lanes: [2], bowlers: [{ name: 'Ann' }, { name: 'Bob' }] })
  await tapBalls(tablet, '7')
  await expect(tablet.getByRole('status')).toHaveText('Saved: Ann, 7')
  await desk.kill()
  await tapBalls(tablet, '2')
  await expect(tablet.getByRole('status')).toHaveText('Not saved yet: Ann, 2')
  await desk.start()
  page = desk.page
  await expect(tablet.getByRole('status')).toHaveText('Saved: Ann, 2')
  await tile(desk, 2).click()
  await expectMarks(page, 'Ann', '72')

  await button(tablet, 'Pins').tap()
  for (const pin of [7, 10]) await button(tablet, `Pin ${pin}`).tap()
  await button(tablet, 'Save').tap()
  await expect(rowOf(page, 'Bob').getByRole('cell', { name: /^Frame 1: 8 split/ })).toBeVisible()
  await button(tablet, 'Numbers').tap()
  await button(tablet, 'Take back').tap()
  await expectMarks(page, 'Bob', '')
  await rowOf(tablet, 'Ann').getByRole('button', { name: 'Frame 1, ball 2' }).tap()
  await expect(tablet.getByText('Change frame 1 · ball 2')).toBeVisible()
  await tapBalls(tablet, '/')
  await expectMarks(page, 'Ann', '7/')

  await button(tablet, 'Bowlers').tap()
  await button(tablet, 'Add a bowler').tap()
  await tablet.keyboard.type('Cy')
  await button(tablet, 'Done').tap()
  await expect(tablet.getByText('One more bowler adds $5.50 to your bill.')).toBeVisible()
  await button(tablet, 'Yes, add').tap()
  await expect(rowOf(page, 'Cy')).toBeVisible()

  await button(tablet, 'Call desk').tap()
  await button(tablet, 'Pins stuck').tap()
  await expect(tile(desk, 2)).toHaveAccessibleName(/Pins stuck/)
  await expectAccessible(page)
  await button(page, 'Log the fault').click()
  await expect(tablet.getByRole('status')).toHaveText('Someone is on the way.')
  expect((await desk.call('floor.lanes', [2]))[0].tile.stopsThisMonth).toBe(1)

  const phone = await openDevice(guests, desk, await linkFor(desk, 2))
  await expect(upOn(phone)).toBeVisible()
  await page.keyboard.press('q')
  await button(page, 'Lock').click()
  await expect(tablet.getByText('The desk is keeping your score.')).toBeVisible()
  await button(page, 'New code').click()
  await page.keyboard.press('Enter')
  await expect(phone.getByRole('heading', { name: 'Please ask at the desk' })).toBeVisible()
  await expectAccessible(phone)
  await button(page, 'Unlock').click()
  await expect(upOn(tablet)).toBeVisible()
  await page.keyboard.press('Escape')

  await desk.letPass(8 * 60_000)
  await expect(tile(desk, 2)).toHaveAccessibleName(/No ball for 8 min/)
  await tapBalls(tablet, '3')
  await expect(tile(desk, 2)).toHaveAccessibleName(/Scores itself/)

  await button(page, 'Settings').click()
  await button(page, 'Lane consoles').click()
  await button(page, 'Remove Lane 2 tablet').click()
  await page.keyboard.press('Enter')
  await expect(tablet.getByRole('region', { name: 'Pairing code' })).toBeVisible()
  await button(page, 'Turn consoles off').click()
  await expect(tablet.getByRole('heading', { name: 'Looking for the desk…' })).toBeVisible()
})

test('the demo shows a phone beside the desk, with no network', async ({ desk }) => {
  await desk.start()
  const { page } = desk
  await switchCentre(page, 'Look around a demo centre')
  await button(page, 'Try a guest’s phone').click({ timeout: 60_000 })
  const phone = await desk.window('console')
  const name = await upOn(phone).innerText()
  await phone.getByRole('button', { name: 'strike' }).click()
  await expect(page.getByText(new RegExp(`^Saved: ${name}, .*strike`))).toBeVisible()
  await expect(tile(desk, 1)).toHaveAccessibleName(/Scores itself/)
  expect((await desk.call('consoles.setUp')).server.is).toBe('off')
  const answer = await phone.evaluate(() => window.desk.call('floor.get'))
  expect(answer).toMatchObject({ ok: false, code: 'forbidden' })
})
