import { openLane, rowOf, setUp, switchCentre, tile } from './attendant'
import { expect, expectAccessible, test } from './support'

test('the overhead screen follows its lanes, cheers a turkey, and can change nothing', async ({ desk }) => {
  const { page } = desk
  await setUp(desk)
  await openLane(desk, 'Maria')
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('button', { name: 'Overhead screen', exact: true }).click()
  await page.getByRole('button', { name: 'Show the overhead screen' }).click()
  await expectAccessible(page)
  const overhead = await desk.window('overhead')
  await expect(overhead.getByRole('region', { name: 'Lane 2' })).toContainText('Maple Lanes')

  await page.keyboard.press('Alt+1')
  await page.keyboard.type('xxx')
  await expect(overhead.getByRole('status')).toContainText('Turkey!')
  await expect(rowOf(overhead, 'Maria').getByRole('cell').last()).toHaveText('60')
  await desk.letPass(3000)
  await expect(overhead.getByRole('status')).toBeHidden()
  await expectAccessible(overhead)

  const answer = await overhead.evaluate(() =>
    window.desk.call('lanes.ball', { lane: 1, entry: { pins: 1 } }),
  )
  expect(answer).toMatchObject({ ok: false, code: 'forbidden' })

  await desk.restart()
  await expect(rowOf(await desk.window('overhead'), 'Maria')).toContainText('60')
})

test('the demo centre is labelled, has lanes in play, and leaves the real history empty', async ({
  desk,
}) => {
  const { page } = desk
  await switchCentre(page, 'Look around a demo centre')
  await expect(page.getByRole('complementary', { name: 'Demo' })).toBeVisible()
  await expect(tile(desk, 9)).toHaveAccessibleName(/Ava’s birthday/)
  await page.keyboard.type('x')
  await expect(page.getByText(/^Saved: .*strike/)).toBeVisible()

  await expectAccessible(page)
  await tile(desk, 13).click()
  await expect(page.getByRole('group', { name: 'League match' })).toContainText('Night Owls')

  await switchCentre(page, 'Leave the demo')
  await expect(page.getByRole('heading', { name: 'Welcome to Lanedesk' })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.getByText('0 busy · 12 free')).toBeVisible()
})
