import { expectMarks, openLane, setUp } from './attendant'
import { expect, expectAccessible, test } from './support'

test(
  'staff sign in, a manager approves one action, and no ball waits',
  { tag: '@bookings' },
  async ({ desk }) => {
    await setUp(desk)
    const { page } = desk
    const button = (name) => page.getByRole('button', { name, exact: true })
    const dialog = (name) => page.getByRole('dialog', { name })

    async function fillIn(...fields) {
      for (const [index, text] of fields.entries()) {
        await page.keyboard.type(text)
        await page.keyboard.press(index < fields.length - 1 ? 'Tab' : 'Enter')
      }
    }

    await test.step('the first manager adds an attendant', async () => {
      await button('Settings').click()
      await button('Accounts').click()
      await button('Add a manager').click()
      await fillIn('Mo', 'the manager', 'the manger')
      await expect(page.getByRole('alert')).toHaveText('The two passwords are not the same.')
      await expectAccessible(page)
      await page.getByLabel('Password again').fill('the manager')
      await page.keyboard.press('Enter')
      await expect(button('Signed in as Mo')).toBeVisible()
      await button('Add an account').click()
      await fillIn('Ali', 'the attendant', 'the attendant')
      await expect(page.getByRole('row', { name: /^Ali Attendant/ })).toBeVisible()
    })

    await test.step('with nobody signed in, a refused key holds up no ball behind it', async () => {
      await button('Lanes').click()
      await openLane(desk, 'Maria')
      await page.keyboard.press('Alt+s')
      await expectAccessible(page)
      await page.keyboard.press('Enter')
      await expect(page.getByRole('dialog')).toBeHidden()
      await page.keyboard.type('72c81')
      await expectMarks(page, 'Maria', '72 81')
      await page.getByRole('navigation').getByRole('button', { name: 'Sign in' }).click()
      await fillIn('ali', 'a guess')
      await expect(dialog('Sign in').getByRole('alert')).toHaveText('That is not the password for Ali.')
      await expectAccessible(page)
      await fillIn('the attendant')
      await expect(button('Signed in as Ali')).toBeVisible()
    })

    await test.step('a manager approves one change at the attendant’s desk', async () => {
      await button('Settings').click()
      await page.getByLabel('Centre name').fill('Oak Lanes')
      await page.keyboard.press('Enter')
      await expect(dialog('That needs a manager')).toBeVisible()
      await expectAccessible(page)
      await fillIn('Mo', 'the manager')
      await expect(page.getByText('Settings saved.')).toBeVisible()
      await button('Save').click()
      await dialog('That needs a manager').press('Escape')
      await expect(page.getByRole('alert')).toHaveText('That needs a manager.')
      await button('Accounts').click()
      await expect(page.getByRole('row', { name: /Changed the settings Ali Mo$/ })).toHaveCount(1)
      await expectAccessible(page)
    })

    await desk.restart()
    await expect(desk.page.getByRole('button', { name: 'Signed in as Ali' })).toBeVisible()
  },
)
