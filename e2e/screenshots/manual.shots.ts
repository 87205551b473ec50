// Every picture in docs/images, on a Friday evening. Most are of the demo centre.
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import UPNG from '@pdf-lib/upng'
import { goTo, savePreview, setUp, switchCentre, tile } from '../attendant'
import { expect, test, type Desk } from '../support'
import { root } from '../support/hosts'

const images = join(root, 'docs/images')

const oldScores = `Bowler,Date,Game 1,Game 2,Game 3,Series
Imogen Hart,2025-11-14,154,171,139,464
Tom Reyes,2025-11-14,188,162,201,551
Imogen Hart,2025-11-21,147,166,158,471
Tom Reyes,2025-11-21,175,1930,169,537
`

const stops = [
  { lane: 4, cause: 'pin-jam', minutes: 4, fix: 'Cleared the turret' },
  { lane: 11, cause: 'ball-return', minutes: 6, fix: 'Dried the lift belt' },
  { lane: 4, cause: 'sweep', minutes: 12, fix: 'Reset the sweep' },
]

const press = (page, name) => page.getByRole('button', { name }).first().click()
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check({ force: true })

/** With a palette of 256 colours, a picture is a third of the size. */
function save(name: string, png: Buffer) {
  const image = UPNG.decode(png)
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256)
  writeFileSync(join(images, `${name}.png`), Buffer.from(small))
}

/** Takes the picture once `shown` is there, the toasts have gone and the page has come to rest. */
async function shoot(name: string, shown) {
  const page = shown.page()
  await expect(shown.first()).toBeVisible({ timeout: 30_000 })
  await expect(page.getByRole('button', { name: 'Dismiss' })).toHaveCount(0, { timeout: 30_000 })
  await page.mouse.move(0, 0)
  let png = Buffer.alloc(0)
  async function isAtRest() {
    const before = png
    png = await page.screenshot({ animations: 'disabled' })
    return png.equals(before)
  }
  await expect.poll(isAtRest, { intervals: [700], timeout: 30_000 }).toBe(true)
  save(name, png)
}

async function shootDialog(name: string, page) {
  await shoot(name, page.getByRole('dialog'))
  await page.keyboard.press('Escape')
}

async function lanes(desk: Desk) {
  const { page } = desk
  for (const pin of [3, 6, 10]) await page.getByRole('button', { name: `Pin ${pin}`, exact: true }).click()
  await page.keyboard.press('Enter')
  await shoot('lanes', page.getByText(/^Saved: .* 7 pins/))

  await tile(desk, 6).click()
  await shoot('candlepin', page.getByRole('heading', { name: 'Lane 6' }))

  await tile(desk, 8).click()
  await page.keyboard.press('p')
  await shootDialog('bill', page)

  await page.keyboard.press('Control+p')
  await savePreview(desk, 'sheet.pdf')
  const pdf = join(desk.scratchDir, 'sheet.pdf')
  save('score-sheet', execFileSync('pdftoppm', ['-png', '-gray', '-r', '96', '-singlefile', pdf]))

  for (const stop of stops) await desk.call('laneLog.record', stop)
  await page.keyboard.press('g')
  await page.getByRole('combobox', { name: 'Lane' }).selectOption('All lanes')
  await page.getByRole('combobox', { name: 'Period' }).selectOption('Last 90 days')
  await shootDialog('lane-log', page)

  await tile(desk, 2).click()
  await press(page, 'Try a guest’s phone')
  const phone = await desk.window('console')
  await shoot('console', phone.getByRole('group', { name: 'Keypad' }))
  await phone.close()
}

async function house(desk: Desk) {
  const { page } = desk
  await goTo(desk, 'Bookings')
  await shoot('bookings', page.getByRole('application', { name: 'Timeline' }))

  await goTo(desk, 'Till')
  for (const item of [/^Cola/, /^Cola/, /^Pizza/]) await press(page, item)
  await shoot('till', page.getByRole('table', { name: 'Sale' }))

  await goTo(desk, 'History')
  await page.keyboard.type('haddad')
  await page
    .getByRole('option', { name: /^Lindqvist/ })
    .first()
    .click()
  await shoot('history', page.getByRole('heading', { name: /^Sheet \d+ · Lindqvist/ }))

  writeFileSync(join(desk.scratchDir, 'november.csv'), oldScores)
  desk.openNextFile(join(desk.scratchDir, 'november.csv'))
  await goTo(desk, 'Import')
  await press(page, 'Choose a file')
  await shoot('import', page.getByRole('button', { name: /^Import \d+ games/ }))

  await desk.call('lounge.open')
  const lounge = await desk.window('lounge')
  await shoot('lounge', lounge.getByRole('button', { name: /Arcade bowling/ }))
  await desk.call('lounge.close')
}

async function competitions(desk: Desk) {
  const { page } = desk
  await goTo(desk, 'Leagues')
  await choose(page, 'Dues')
  await press(page, 'Night Owls paid in cash')
  await shoot('dues', page.getByRole('button', { name: 'Change the fee' }))

  await choose(page, 'Matches')
  await press(page, 'Previous week')
  await shoot('league', page.getByRole('region', { name: 'Recap' }))

  await press(page, 'Set-up')
  await shootDialog('league-rules', page)

  await choose(page, 'Tournaments')
  await page.getByRole('combobox', { name: 'Tournament' }).selectOption({ index: 1 })
  await choose(page, 'Finals')
  await shoot('tournament', page.getByRole('group', { name: 'The finals' }))
}

/** The demo has no backups, so these are of a new centre. */
async function settings(desk: Desk) {
  const { page } = desk
  await page.keyboard.type('oMaria, Dev, Grandpa Joe')
  await shoot('open-lane', page.getByRole('dialog'))
  await page.keyboard.press('Enter')
  await expect(page.getByText(/^Saved: opened lane/)).toBeVisible()

  const stick = join(desk.scratchDir, 'stick')
  mkdirSync(stick)
  desk.openNextFile(stick)
  await goTo(desk, 'Settings')
  await press(page, 'Backups')
  await press(page, 'Choose a folder…')
  await expect(page.getByText('Up to date')).toBeVisible({ timeout: 30_000 })
  await showAs(page, desk.dataDir, '~/.local/share/lanedesk')
  await showAs(page, stick, '/media/stick')
  await shoot('backups', page.getByText('Up to date'))

  await desk.call('accounts.add', { username: 'Mo', password: 'the manager', role: 'manager' })
  await desk.call('accounts.add', { username: 'Sam', password: 'the attendant', role: 'attendant' })
  await press(page, 'Accounts')
  await shoot('accounts', page.getByRole('table', { name: 'Staff' }))
}

/** Puts a usual path in place of a temporary one. */
const showAs = (page, path: string, usual: string) =>
  page.evaluate(
    ([path, usual]) => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
      while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(path, usual)
    },
    [path, usual],
  )

test.use({ autoStart: false })

test('the manual’s pictures', async ({ desk }) => {
  await desk.setClock(new Date(2026, 2, 6, 19, 18))
  await desk.start()
  const { page } = desk
  await shoot('welcome', page.getByRole('heading', { name: 'Welcome to Lanedesk' }))

  await switchCentre(page, 'Look around a demo centre')
  await expect(tile(desk, 9)).toBeVisible({ timeout: 30_000 })
  await lanes(desk)
  await house(desk)
  await competitions(desk)

  await switchCentre(page, 'Leave the demo')
  await setUp(desk)
  await settings(desk)
})
