import { expectMarks, openLane, rowOf, setUp } from './attendant'
import { expect, expectAccessible, test, type Desk } from './support'

async function openLounge(desk: Desk) {
  await desk.page.getByRole('button', { name: 'Lounge', exact: true }).click()
  await desk.page.getByRole('button', { name: 'Open the lounge' }).click()
  const lounge = await desk.window('lounge')
  await lounge.getByRole('heading', { name: 'The lounge' }).waitFor()
  return lounge
}

const button = (within, name) => within.getByRole('button', { name, exact: true })

test('arcade bowling is played out by keyboard', { tag: ['@lounge', '@long'] }, async ({ desk }) => {
  await setUp(desk)
  const lounge = await openLounge(desk)
  await expectAccessible(lounge)
  await lounge.keyboard.press('1')
  await expectAccessible(lounge)
  await lounge.keyboard.type('Pip\n')

  await test.step('the first ball rolls, and is scored once the pins are down', async () => {
    await expect(button(lounge, 'Bowl!')).toBeEnabled()
    await lounge.keyboard.press('Space')
    await expect(rowOf(lounge, 'Pip').getByRole('cell', { name: /^Frame 1: .*total/ })).toBeVisible()
    await expectAccessible(lounge)
  })

  await lounge.emulateMedia({ reducedMotion: 'reduce' })
  const finalScores = lounge.getByRole('region', { name: 'Final scores' })
  await expect(async () => {
    await lounge.keyboard.press('Space')
    expect(await finalScores.isVisible()).toBe(true)
  }).toPass({ intervals: [100] })

  const [, total] = /^Pip scored (\d+)!$/.exec(await finalScores.getByRole('heading').innerText())
  await expect(
    finalScores.getByRole('cell', { name: new RegExp(`^Frame 10: .*total ${total}$`) }),
  ).toBeVisible()
  await expect(lounge.getByRole('list', { name: 'High scores' }).getByRole('listitem')).toHaveText([
    new RegExp(`Pip\\s*new\\s*${total}`),
  ])
  await expectAccessible(lounge)
  await lounge.keyboard.press('Enter')
  await expect(lounge.getByText(`Score to beat: ${total}, by Pip`)).toBeVisible()
  await expectMarks(lounge, 'Pip', '')
  await lounge.keyboard.press('Escape')

  await expect(button(desk.page, `Remove Pip’s ${total}`)).toBeVisible()
  await expectAccessible(desk.page)
})

test(
  'tic-tac-toe is played by touch beside a busy desk, and its record outlasts a restart',
  { tag: '@lounge' },
  async ({ desk }) => {
    await setUp(desk, { laneCount: 1 })
    await openLane(desk, 'Maria')
    await desk.call('floor.addWaiting', { name: 'Ana Okafor', headCount: 4 })
    let lounge = await openLounge(desk)
    await lounge.emulateMedia({ reducedMotion: 'reduce' })
    await expect(lounge.getByRole('list', { name: 'Waiting for a lane' })).toHaveText(
      /^\s*Ana\s+about \d+ min\s*$/,
    )

    await lounge.getByRole('button', { name: /^Tic-tac-toe/ }).click()
    for (const key of 'Pip') await button(lounge, key).click()
    await lounge.getByLabel('Password').click()
    for (const key of 'pins') await button(lounge, key).click()
    await button(lounge, 'Sign in').click()
    await expect(lounge.getByRole('alert')).toHaveText('There is no account called Pip.')
    await expectAccessible(lounge)
    await lounge.getByRole('button', { name: /create my account/ }).click()

    for (const name of ['O', 'Second', 'Unbeatable'])
      await lounge.getByRole('radio', { name, exact: true }).click()
    await button(lounge, 'Play').click()
    await lounge.getByRole('button', { name: /^Square \d: X/ }).click()
    await expect(lounge.getByRole('alert')).toHaveText(/^Square \d is taken/)

    await button(desk.page, 'Lanes').click()
    await desk.page.keyboard.type('72')
    await expectMarks(desk.page, 'Maria', '72')

    await expect(async () => {
      await lounge
        .getByRole('button', { name: /^Square \d: empty/ })
        .first()
        .click({ timeout: 1000 })
        .catch(() => {})
      expect(await button(lounge, 'Play again').isVisible()).toBe(true)
    }).toPass({ intervals: [50] })
    await expect(lounge.getByRole('status')).toHaveText(/The computer wins|a draw/)
    const isLoss = (await lounge.getByRole('status').innerText()) === 'The computer wins.'
    await expect(lounge.getByRole('button', { name: /X, in the winning line/ })).toHaveCount(isLoss ? 3 : 0)
    const record = isLoss ? ['0', '1', '0'] : ['0', '0', '1']
    await expect(lounge.getByRole('definition')).toHaveText(record)
    await expectAccessible(lounge)

    await desk.call('lanes.close', { lane: 1, confirmed: true })
    await desk.restart()
    lounge = await openLounge(desk)
    await lounge.keyboard.press('2')
    await lounge.keyboard.type('pip')
    await lounge.keyboard.press('Tab')
    await lounge.keyboard.type('oops\n')
    await expect(lounge.getByRole('alert')).toHaveText(/password/)
    await lounge.keyboard.type('pins')
    await lounge.getByRole('button', { name: /create my account/ }).click()
    await expect(lounge.getByRole('alert')).toHaveText(/taken/)
    await button(lounge, 'Sign in').click()
    await expect(lounge.getByRole('definition')).toHaveText(record)
    await lounge.keyboard.press('5')
    await expect(button(lounge, 'Square 5: X')).toBeVisible()

    await desk.call('settings.save', { theme: 'dark' })
    await button(desk.page, 'Remove Pip').click()
    await expectAccessible(desk.page)
    await button(desk.page, 'Remove').click()
    await expect(desk.page.getByText('No players yet')).toBeVisible()
    await lounge
      .getByRole('button', { name: /^Square \d: empty/ })
      .first()
      .click()
    await expect(lounge.getByRole('alert')).toHaveText(/signed out/)
    await button(lounge, 'Play as a guest').click()
    await expect(lounge.getByRole('definition')).toHaveText(['0', '0', '0'])
  },
)
