import { setUp } from './attendant'
import { expect, test } from './support'

test('days and times are the centre’s, on the nights that its clocks change too', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByLabel('Time zone').selectOption('America/Chicago')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('Settings saved.')).toBeVisible()

  // The day ends at 4:00. Four hours before the first is 23:30, and before the second 0:30.
  for (const [now, time, businessDay] of [
    ['2027-03-14T04:30-05:00', /Sunday 4:30.AM/, '2027-03-14'],
    ['2027-11-07T03:30-06:00', /Sunday 3:30.AM/, '2027-11-06'],
  ]) {
    await desk.setClock(now)
    await page.keyboard.press('Alt+1')
    await expect(page.getByText(time)).toBeVisible()
    await page.getByRole('button', { name: 'Paper' }).click()
    await page.getByRole('button', { name: 'New sheet' }).click()
    await expect(page.getByLabel('Day', { exact: true })).toHaveValue(businessDay)
    await page.keyboard.press('Escape')
  }
})
