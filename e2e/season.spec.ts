import { readFileSync } from 'node:fs'
import { rowOf, savePreview, setUp } from './attendant'
import { expect, expectAccessible, test } from './support'

const pasted = [
  'Team\tBowler\tAverage',
  ...['Owls\tLee, Ann\t150.4', 'Owls\tBob\t170', 'Foxes\tCy\t160', 'Foxes\tDi\t180'],
  ...['Hares\tEm\t140', 'Hares\tFlo\t200', 'Moles\tGus\t130', 'Moles\tHal\t150'],
]

test('a pre-bowl, a postponed match and a night’s dues', { tag: '@season' }, async ({ desk }) => {
  test.slow()
  await desk.setClock(new Date(2026, 2, 4, 18, 45))
  await setUp(desk)
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null })
  const { page } = desk
  const button = (name) => page.getByRole('button', { name, exact: true })
  const dialog = page.getByRole('dialog')
  const show = (name) => page.getByRole('radio', { name, exact: true }).check()
  const openLeagues = () => page.getByRole('navigation').getByText('Leagues').click()
  const cellsOf = (table, name) => rowOf(page.getByRole('table', { name: table }), name).getByRole('cell')
  async function accept() {
    await expect(dialog.last()).toBeVisible()
    await expectAccessible(page)
    await page.keyboard.press('Enter')
    await expect(dialog).toBeHidden()
  }
  async function printed(name) {
    await page.keyboard.press('Control+p')
    return savePreview(desk, name)
  }

  await test.step('a pasted roster is shown as it was understood', async () => {
    await openLeagues()
    await button('New league').click()
    await page.getByLabel('League name').fill('Friday Doubles')
    await page.getByLabel('First night').fill('2026-03-06')
    await page.getByLabel('Games a night').fill('1')
    await page.getByRole('textbox', { name: 'Teams' }).fill(pasted.join('\n'))
    await expect(page.getByRole('region', { name: 'As understood' })).toContainText(
      /Taken as headings.*Owls\s*Ann Lee 150\s*Bob 170\s*Foxes/,
    )
    await expectAccessible(page)
    await button('Create').click()
  })

  await test.step('on Wednesday Ann bowls ahead, alone', async () => {
    await button('Bowl ahead').click()
    await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(0)
    await dialog.getByRole('checkbox', { name: 'Ann Lee' }).check()
    await accept()
    await expect(page.getByRole('table', { name: 'Score sheet' })).toContainText('Ann Lee')
    await page.keyboard.type('9-'.repeat(10))
    await expect(
      page.getByRole('group', { name: 'League match' }).getByRole('group', { name: 'Owls' }),
    ).toContainText(`${90 + 63 + 45}`)
    await openLeagues()
    const tops = await Promise.all(
      [button('Previous week'), button('End the night'), button('Bowl ahead')].map(
        async (each) => (await each.boundingBox()).y,
      ),
    )
    expect(new Set(tops).size).toBe(1)
    await button('Next week').click()
    await page.getByRole('navigation').getByText('Lanes').click()
    await openLeagues()
    await expect(page.getByRole('combobox', { name: 'Week' }).locator(':checked')).toContainText('Week 2')
    await button('Previous week').click()
    await button('End the night').click()
    await expect(page.getByText('Closed 1 lane.')).toBeVisible()
    expect(await printed('blank.pdf')).toMatch(
      /Ann Lee bowled ahead 150 63 90 90 153\s+Bob 170 45\s+Substitute/,
    )
  })

  await test.step('on Friday one match is put off, and the other is typed', async () => {
    await desk.setClock(new Date(2026, 2, 6, 19, 5))
    await page.getByRole('navigation').getByText('Lanes').click()
    await openLeagues()
    await page.getByRole('button', { name: /Lanes 3–4/ }).click()
    await button('Postpone the match').click()
    await page.getByLabel('New date').fill('2026-03-15')
    await accept()
    await expect(page.getByRole('button', { name: /Lanes 3–4/ })).toContainText('Moved to Mar 15')

    await page.getByRole('button', { name: /Lanes 1–2/ }).click()
    await page.keyboard.press('t')
    await expect(page.getByLabel('Bob, game 1')).toBeFocused()
    await page.keyboard.type('250\n160\n')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog', { name: /Discard what you typed/ })).toBeVisible()
    await page.keyboard.press('Escape')
    await dialog
      .getByRole('region', { name: 'Foxes' })
      .getByLabel('Bowler 2')
      .selectOption('A new substitute…')
    await page.getByLabel('Name', { exact: true }).fill('Sue')
    await page.getByLabel('Entering average').fill('140')
    await page.keyboard.press('Enter')
    await page.getByLabel('Sue, game 1').fill('150')
    await accept()
    await expect(cellsOf('Owls recap', 'Total')).toHaveText([`${90 + 250 + 108}`, '448'])
    await expect(cellsOf('Foxes recap', 'Total')).toHaveText([`${160 + 150 + 54 + 72}`, '436'])
  })

  await test.step('a team’s dues take two actions', async () => {
    await show('Dues')
    await button('Set the fee').click()
    for (const [part, amount] of Object.entries({ Lineage: '13', 'Prize fund': '6', Expenses: '1' }))
      await dialog.getByLabel(part).fill(amount)
    await accept()
    await show('Matches')

    await show('Dues')
    await button('Owls paid in cash').click()
    await expect(page.getByText('Took $40.00 from Owls by cash.')).toBeVisible()
    await button('Other amounts for Foxes').click()
    await page.getByLabel('Cy pays', { exact: true }).fill('40')
    await page.getByLabel('Di pays', { exact: true }).fill('')
    await show('Card')
    await accept()
    await expect(cellsOf('Dues', 'Cy').nth(1)).toHaveAccessibleName('paid ahead')
    await expect(cellsOf('Dues', 'Di').last()).toHaveText('$20.00')
    await expectAccessible(page)
    expect(await printed('dues.pdf')).toMatch(/Cy.*\$40\.00[^]*Di.*\$0\.00 \$20\.00/)
    const { totals } = await desk.call('day.report', { from: '2026-03-06', to: '2026-03-06' })
    expect(totals).toMatchObject({ cashCents: 4000, cardCents: 4000 })

    await show('Prizes')
    await button('Set the prizes').click()
    await page.getByLabel('Place 1').fill('100%')
    await accept()
    await expect(cellsOf('Prize list', 'Total').last()).toHaveText('$24.00')
    expect(await printed('prizes.pdf')).toMatch(
      /Signature\s+Ann Lee Owls: 1st place \$12\.00[^]*Held for the league \$28\.00/,
    )
  })

  await test.step('the postponed match is bowled, and counts in its own week', async () => {
    await desk.setClock(new Date(2026, 2, 15, 19, 5))
    await page.getByRole('navigation').getByText('Lanes').click()
    await openLeagues()
    await expect(page.getByRole('heading', { name: 'Lanes 3–4' })).toBeVisible()
    await page.keyboard.press('t')
    await expect(page.getByLabel('Em, game 1')).toBeFocused()
    await page.keyboard.type('200\n200\n100\n100\n')
    await expect(dialog).toBeHidden()
    await show('Standings')
    await expect(page.getByRole('heading', { name: 'After week 1' })).toBeVisible()
    await expect(page.getByRole('table', { name: 'Standings' }).getByRole('row')).toHaveText([
      /Place/,
      /1\s*Hares.*490/,
      /2\s*Owls.*448/,
      /3\s*Foxes/,
      /4\s*Moles/,
    ])
    const path = desk.saveNextFileAs('standings.html')
    await button('Save as a web page').click()
    await expect(page.getByText(/^Saved as .*standings\.html/)).toBeVisible()
    expect(readFileSync(path, 'utf8')).toContain('Hares')
  })

  await test.step('a name typed over another asks which is meant', async () => {
    await show('Teams')
    await button('Edit Owls').click()
    await page.getByLabel('Bowler 2', { exact: true }).fill('Rob')
    await button('Save').click()
    await expect(dialog.getByRole('alert')).toContainText('Choose Rename or Replace')
    await show('Rename: the same person')
    await accept()
    await expect(cellsOf('1. Owls', 'Rob').nth(2)).toHaveText('250')
  })

  await test.step('a league that is taken over gives the whole season’s weeks', async () => {
    await button('New league').click()
    await page.getByLabel('League name').fill('Late Singles')
    await page.getByLabel('From week').fill('28')
    await expect(page.getByLabel('Weeks in all')).toHaveValue('30')
    await page.getByRole('textbox', { name: 'Teams' }).fill('Ivy 150\nJo 160')
    await button('Create').click()
    await expect(page.getByLabel('Week', { exact: true }).getByRole('option')).toHaveText([/28/, /29/, /30/])
  })
})
