import { join } from 'node:path'
import { openLane, rowOf, setUp } from './attendant'
import { expect, expectAccessible, test } from './support'
import { root } from './support/hosts'

test('a house puts away what it does not use, and has its logo on sheets and the overhead', async ({
  desk,
}) => {
  const { page } = desk
  const button = (name) => page.getByRole('button', { name }).first()
  const sideBar = page.getByRole('navigation', { name: 'Screens' })
  await setUp(desk)
  const { id } = await desk.call('bookings.book', {
    name: 'Kim',
    day: '2099-01-01',
    startMinute: 600,
    minutes: 60,
    lanes: [1],
  })
  await desk.call('lounge.open')
  await button('Settings').click()

  await page.getByLabel('Logo file').setInputFiles(join(root, 'package.json'))
  await expect(page.getByRole('alert')).toContainText('package.json cannot be read as a picture.')
  await page.getByLabel('Logo file').setInputFiles(join(root, 'resources/icon.png'))
  await expect(page.getByRole('img', { name: 'The logo' })).toHaveJSProperty('naturalHeight', 240)

  await button('What you use').click()
  const [usual, refusal] = [
    page.getByRole('checkbox', { name: 'Ten-pin' }),
    page.getByText('cannot be put away'),
  ]
  await usual.uncheck()
  await button('Save').click()
  await expect(refusal).toBeVisible()
  await usual.check()
  for (const name of ['Bookings', 'Lounge', 'Duckpin'])
    await page.getByRole('checkbox', { name, exact: true }).uncheck()
  await button('Save').click()
  await expect(sideBar).not.toContainText(/Bookings|Lounge/)
  await expect(refusal).toBeHidden()
  await expect.poll(() => desk.call('lounge.isOpen')).toBe(false)
  await expectAccessible(page)
  await page.keyboard.press('Alt+2')
  await expect(page.getByRole('heading', { name: 'Paper' })).toBeVisible()
  await button('New sheet').click()
  await expect(page.getByLabel('Format').getByRole('option', { name: 'Candlepin' })).toHaveCount(1)
  await expect(page.getByLabel('Format').getByRole('option', { name: 'Duckpin', exact: true })).toHaveCount(0)
  await page.keyboard.press('Escape')
  expect((await desk.call('bookings.get', { id })).status).toBe('booked')

  await page.keyboard.press('Alt+1')
  await openLane(desk, 'Maria')
  await page.keyboard.press('Control+p')
  await expect(page.getByRole('article').locator('header img')).toHaveJSProperty('naturalHeight', 240)
  await desk.call('overhead.show')
  await expect((await desk.window('overhead')).locator('img')).toHaveCount(2)
})

test('the overhead tells names apart, shows every final score and team totals, and explains a foul', async ({
  desk,
}) => {
  await setUp(desk)
  const names = ['Dr. Patel', 'Christopher Miller', 'Christopher Novak', 'Ann', 'Bo', 'Cy', 'Di', 'Last']
  await desk.call('floor.open', { lanes: [1], bowlers: names.map((name) => ({ name })) })
  await desk.call('floor.open', { lanes: [2], format: 'fivepin', bowlers: [{ name: 'Gord' }] })
  await desk.call('overhead.show')
  const overhead = await desk.window('overhead')
  const rowHeads = overhead.getByRole('region', { name: 'Lane 1' }).getByRole('rowheader')
  await expect(rowHeads).toHaveText(['Dr. Patel', 'Christopher M.', 'Christopher N.', 'Ann', 'Bo', 'Cy'])
  await expect
    .poll(() =>
      rowHeads.evaluateAll(
        (heads) => heads.filter(({ firstElementChild: name }) => name.scrollWidth > name.clientWidth).length,
      ),
    )
    .toBe(0)
  await desk.page.keyboard.type('l2\nfxx')
  await expect(rowOf(overhead, 'Gord')).toContainText('fouls −15')

  await desk.page.keyboard.type(`l1\n${'x'.repeat(12 * names.length)}`)
  await expect(rowOf(overhead, 'Last').getByRole('cell').last()).toHaveText('300')
  await expect(overhead.getByText('Game over')).toBeVisible()
  await expect(rowOf(overhead, 'Dr. Patel').getByRole('cell').last()).toHaveText('300')
  await expect(rowOf(overhead, 'Last')).toBeVisible()

  const leagueId = await desk.call('leagues.create', {
    name: 'Singles',
    firstDay: (await desk.call('bookings.day', {})).today,
    startMinute: 19 * 60,
    minutes: 120,
    weekCount: 1,
    firstLane: 3,
    rules: { teamSize: 2 },
    teams: [
      ['Owls', 'Ann', 'Bob'],
      ['Larks', 'Cy', 'Di'],
    ].map(([name, ...bowlers]) => ({
      name,
      bowlers: bowlers.map((name) => ({ name, enteringAverage: 150 })),
    })),
    substitutes: [],
  })
  const { week, matches } = await desk.call('leagues.week', { leagueId })
  await desk.call('leagues.start', {
    weekId: week.id,
    scoring: 'live',
    pairs: [{ matchId: matches[0].id, lane: 3, teamIds: matches[0].canStart }],
  })
  await desk.call('overhead.choose', { lanes: [3, 4] })
  const total = overhead.getByRole('region', { name: 'Lane 3' }).locator('tfoot td')
  const before = Number(await total.textContent())
  await desk.page.keyboard.type('l3\n8134')
  await expect(total).toHaveText(`${before + 16}`)
  await expect(rowOf(overhead, 'Bob').getByRole('cell', { name: /^Frame 1: 3 4/ })).toBeVisible()
  await expect(overhead.getByRole('region', { name: 'Lane 4' })).toContainText(
    `against ${before + 16} for Owls`,
  )
})
