import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expectMarks, openLane, setUp } from './attendant'
import { expect, expectAccessible, test } from './support'

test.use({ autoStart: false })

test('in Canada the paper, the money and the time are Canadian @electron', async ({ desk }) => {
  test.skip(process.platform !== 'linux', 'The regional format is set through the environment.')
  await desk.setClock('2026-03-06T19:30Z')
  await desk.start({ env: { LANG: 'en_CA.UTF-8', LC_ALL: 'en_CA.UTF-8', LANGUAGE: 'en_CA', TZ: 'UTC' } })
  await expect(desk.page.getByLabel('Letter')).toBeChecked()
  await setUp(desk)
  await desk.call('billing.saveRates', { currency: 'CAD', gameCents: 1250, hourCents: null })
  await openLane(desk, 'Maria')
  await desk.page.keyboard.type('7p')
  await expect(desk.page.getByRole('dialog')).toContainText(/(?<!CA)\$12\.50/)
  await expect(desk.page.getByRole('main')).toContainText(/since 7:30 p\.m\./)
})

test('balls are keyed on other keyboards, and a file is saved with no Documents folder @electron', async ({
  desk,
}) => {
  await desk.start()
  await setUp(desk)
  await openLane(desk, 'Maria')
  await expectMarks(desk.page, 'Maria', '')
  const devTools = await desk.page.context().newCDPSession(desk.page)
  const [ctrl, shift] = [2, 8]
  async function press(code, key, modifiers = 0) {
    for (const type of ['keyDown', 'keyUp'])
      await devTools.send('Input.dispatchKeyEvent', { type, code, key, modifiers })
  }

  // AZERTY, then German, then Russian.
  await press('Digit6', '-')
  await press('Digit2', 'é')
  await press('Digit7', 'è')
  await press('Digit7', '/', shift)
  await press('KeyX', 'ч')
  await expectMarks(desk.page, 'Maria', '62 7/ X')
  await press('KeyP', 'з', ctrl)
  await expect(desk.page.getByRole('dialog', { name: 'Print preview' })).toContainText('1 page')

  await desk.app.evaluate(({ app }) => {
    const getPath = app.getPath.bind(app)
    app.getPath = (name) => getPath(name === 'documents' ? 'no such path' : name)
  })
  const path = desk.saveNextFileAs('sheet.pdf')
  await desk.page.getByRole('button', { name: 'Save as PDF' }).click()
  await expect(desk.page.getByText(`Saved as ${path}`)).toBeVisible()
})

test('a PC with a dead battery is asked about its clock, and bills the real time once it is set @electron', async ({
  desk,
}) => {
  await desk.setClock('2000-01-01T12:00')
  await desk.start()
  await setUp(desk)
  const warning = desk.page.getByRole('complementary', { name: 'Clock warning' })
  await expect(warning).toContainText(/clock says .*2000/)
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: null, hourCents: 3600 })
  await openLane(desk, 'Maria')
  await expectAccessible(desk.page)
  await desk.setClock('2000-01-01T12:29:30')
  await desk.jumpClock('2026-03-06T19:00')
  await expect(warning).toContainText(/was changed, and says .*2026/)
  const { totalCents, businessDay } = await desk.call('billing.bill', { visitId: 1 })
  expect([totalCents, businessDay]).toEqual([1800, '2026-03-06'])
  await warning.getByRole('button', { name: 'The clock is right' }).click()
  await expect(warning).toBeHidden()
})

test('a forgotten password is reset without a terminal', async ({ desk }) => {
  await desk.start()
  const { page } = desk
  await setUp(desk)
  async function fillIn(...texts) {
    for (const [index, text] of texts.entries()) {
      await page.keyboard.type(text)
      await page.keyboard.press(index < texts.length - 1 ? 'Tab' : 'Enter')
    }
  }
  await desk.call('accounts.add', { username: 'Morgan', password: 'forgotten one', role: 'manager' })
  await desk.call('accounts.signOut')
  await page
    .getByRole('navigation')
    .getByRole('button', { name: /Sign in/ })
    .click()
  await page.getByRole('button', { name: 'Forgotten?' }).click()
  mkdirSync(join(desk.dataDir, await page.getByText(/^reset-\d+$/).innerText()))
  await expectAccessible(page)
  await fillIn('Morgan', 'remembered', 'remembered')
  await expect(page.getByRole('dialog', { name: 'Sign in' })).toBeVisible()
  await fillIn('Morgan', 'remembered')
  await expect(page.getByRole('navigation')).toContainText('Morgan')
})
