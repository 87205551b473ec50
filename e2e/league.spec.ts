import readWorkbook from 'read-excel-file/node'
import { rowOf, savePreview, setUp } from './attendant'
import { expect, expectAccessible, test } from './support'

const teams = [
  'Owls: Ann 150, Bob 170',
  'Foxes: Cy 160, Di 180',
  'Hares: Em 140, Flo 200',
  'Moles: Gus 130, Hal',
  'Substitutes: Sue 140',
]

const cellsOf = (within, name) => rowOf(within, name).getByRole('cell')

test('a league night, from set-up to its standings', { tag: ['@league', '@long'] }, async ({ desk }) => {
  test.slow()
  await desk.setClock(new Date(2026, 2, 6, 18, 45))
  await setUp(desk)
  const { page } = desk
  const button = (name) => page.getByRole('button', { name, exact: true })
  const dialog = page.getByRole('dialog')
  const recap = page.getByRole('region', { name: 'Recap' })
  const openLeagues = () => page.getByRole('navigation').getByText('Leagues').click()

  await test.step('set-up', async () => {
    await openLeagues()
    await expect(page.getByText('No leagues yet')).toBeVisible()
    await expectAccessible(page)
    await button('New league').click()
    await page.getByLabel('League name').fill('Friday Doubles')
    await page.getByRole('textbox', { name: 'Teams' }).fill(teams.join('\n'))
    await expect(dialog).toContainText('4 teams · 8 bowlers · 1 substitute · lanes 1 to 4')
    await page.getByLabel('Games a night').fill('1')
    await page.getByText('More rules').click()
    await page.getByLabel('Entering average holds').fill('1')
    await expectAccessible(page)
    await button('Create').click()
    await expect(button('Ann, handicap 63')).toBeVisible()
    await page.keyboard.press('Control+p')
    expect(await savePreview(desk, 'blank.pdf')).toMatch(
      /Ann 150 63\s+Bob 170 45\s+Substitute[^]*Captain, Owls/,
    )
    await page.getByRole('navigation').getByText('Lanes').click()
  })

  await test.step('every pair starts in three actions', async () => {
    await openLeagues()
    await button('Start the night').click()
    await expect(button('Start 2 pairs')).toBeVisible()
    await expectAccessible(page)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('table', { name: 'Score sheet, lane 2' })).toContainText('handicap 54')
  })

  await test.step('lanes 1–2 bowl live, with an absent bowler and a substitute', async () => {
    const match = page.getByRole('group', { name: 'League match' })
    await match.getByRole('button', { name: 'Bob is absent' }).click()
    await expect(match.getByRole('group', { name: 'Owls' })).toContainText(`${160 + 63 + 45}`)
    await match.getByRole('button', { name: 'Card' }).click()
    await dialog
      .getByRole('region', { name: 'Foxes' })
      .getByLabel('Bowler 2')
      .selectOption({ label: 'Sue (140)' })
    await expectAccessible(page)
    await button('Save').click()
    await expect(page.getByRole('table', { name: 'Score sheet, lane 2' })).toContainText('Sue')
    await expectAccessible(page)

    // Ann bowls 90, Cy 80 and Sue 70. Each frame the teams change lanes.
    for (let frame = 0; frame < 10; frame++) {
      const [owls, foxes] = ['9-', '8-7-']
      await page.keyboard.type(frame % 2 === 0 ? owls : foxes)
      await page.keyboard.press('PageDown')
      await page.keyboard.type(frame % 2 === 0 ? foxes : owls)
      await page.keyboard.press('PageUp')
    }
    await expect(match.getByRole('group', { name: 'Owls' })).toContainText(/358\s+2 pts/)
    await expect(match.getByRole('group', { name: 'Foxes' })).toContainText(/276\s+0 pts/)
  })

  await test.step('lanes 3–4 are typed from paper, and tie', async () => {
    await openLeagues()
    await expect(recap.getByRole('heading', { name: 'Lanes 3–4' })).toBeVisible()
    await page.keyboard.press('t')
    await expect(page.getByLabel('Em, game 1')).toBeFocused()
    // Hares: 160 + 200 + 72 + 18. Moles: 158 + 130 + 81, and 81 on Hal's first night.
    await page.keyboard.type('160\n200\n158\n130\n')
    await expect(cellsOf(recap.getByRole('table', { name: 'Moles' }), 'Total')).toHaveText(['450', '450'])
    await expect(cellsOf(recap.getByRole('table', { name: 'Hares' }), 'Points')).toHaveText(['½', '½'])
    await button('Hal, handicap 81').click()
    await expect(dialog).toContainText('90% of (220 − 130) = 81')
    await expectAccessible(page)
    await page.keyboard.press('Escape')
  })

  await test.step('the week prints as one job, and exports', async () => {
    await page.keyboard.press('Control+p')
    const printed = await savePreview(desk, 'week.pdf')
    expect(printed).toMatch(/1 Owls #1 2 0 0 100.0 250 358\s+2 Hares #3 1 1 0 50.0 360 450\s+2 Moles/)
    expect(printed).toMatch(/Lanes for week 2[^]*Season highs[^]*Rosters[^]*Lanes 1–2[^]*Lanes 3–4/)
    expect(printed).toMatch(/Bob 170 45 160 ?a/)
    expect(printed).toMatch(/Sue sub for Di 140 72 70/)

    const path = desk.saveNextFileAs('week.xlsx')
    await button('Export').click()
    await expect(page.getByText(/^Saved as .*week\.xlsx/)).toBeVisible()
    const sheets = await readWorkbook(path)
    expect(sheets[0].data[1]).toEqual([1, 'Owls', 2, 0, 0, 250, 358])
    expect(sheets.find(({ sheet }) => sheet === 'Scores').data).toContainEqual([
      2,
      'Foxes',
      2,
      'Sue',
      140,
      72,
      70,
      70,
      142,
      'substitute for Di',
    ])
  })

  await test.step('a correction first shows what it would move', async () => {
    await button('Line-up and scores').click()
    await page.getByLabel('Em, game 1').fill('161')
    await page.keyboard.press('Control+Enter')
    const review = page.getByRole('dialog', { name: 'What this would change' })
    await expect(cellsOf(review, 'Hares')).toHaveText(['Week 1', '1', '2'])
    await page.keyboard.press('Enter')
    await expectAccessible(page)
    await expect(review).toBeVisible()
    await page.keyboard.press('y')
    await expect(cellsOf(recap.getByRole('table', { name: 'Hares' }), 'Points')).toHaveText(['1', '1'])
  })

  await test.step('so does a ball corrected in History or on Paper, and deleting the sheet', async () => {
    await desk.call('lanes.close', { lane: 1 })
    await page.getByRole('navigation').getByText('History').click()
    await page.getByRole('searchbox').fill('Ann')
    await expect(page.getByRole('heading', { name: 'Sheet 1 · Friday Doubles' })).toBeVisible()
    await page
      .getByRole('button', { name: /^Correct/ })
      .last()
      .click()
    await expect(rowOf(dialog, 'Sue')).toBeVisible()
    await page.keyboard.press('ArrowRight')
    await page.keyboard.press('1')
    await expect(dialog.getByRole('alert')).toHaveText(
      /This changes Friday Doubles.\s+Handicaps next week: Cy 126 → 132/,
    )
    await page.keyboard.press('Enter')
    await expect(dialog.getByRole('alert')).toBeHidden()
    await page.keyboard.press('Escape')

    await button('Delete').click()
    await expect(dialog).toContainText('Points in week 1: Owls 2 → 0')
    await expectAccessible(page)
    await page.keyboard.press('Enter')
    await button('Undo').click()
    await expect(page.getByText('Restored sheet 1.')).toBeVisible()

    await button('Type up').click()
    await expect(page.getByRole('heading', { name: 'Bob' })).toBeVisible()
    await page.keyboard.press('ArrowUp')
    await page.keyboard.press('Backspace')
    await expect(page.getByRole('alert')).toContainText('A match of week 1 would lack a score')
    await page.keyboard.type('y/')
    await expect(page.getByRole('alert')).toContainText('Handicaps next week: Ann 117 → 116')
    await page.keyboard.type('y9y')
    await expect(rowOf(page, 'Ann').getByRole('cell', { name: /^Frame 10: .*total 100/ })).toBeVisible()
    await openLeagues()
    await expect(cellsOf(recap.getByRole('table', { name: 'Owls' }), 'Points')).toHaveText(['1', '1'])
  })

  await test.step('every tab is accessible, in both themes', async () => {
    for (const theme of ['light', 'dark']) {
      await desk.call('settings.save', { theme })
      for (const tab of ['Standings', 'Teams', 'Schedule', 'Matches']) {
        await page.getByRole('radio', { name: tab }).check()
        await expectAccessible(page)
      }
    }
  })
})

test(
  'a season is rearranged, bowled ahead on paper, and followed by the next',
  { tag: '@league' },
  async ({ desk }) => {
    test.slow()
    await desk.setClock(new Date(2026, 2, 6, 18, 45))
    await setUp(desk, { theme: 'dark' })
    await desk.call('leagues.create', {
      name: 'Singles',
      firstDay: '2026-03-13',
      startMinute: 19 * 60,
      minutes: 60,
      weekCount: 4,
      firstLane: 1,
      rules: { teamSize: 1, games: 1 },
      teams: ['Ann', 'Bob', 'Cy'].map((name) => ({ name, bowlers: [{ name, enteringAverage: 150 }] })),
    })
    const { page } = desk
    const button = (name) => page.getByRole('button', { name, exact: true })
    const dialog = page.getByRole('dialog')
    const show = (name) => page.getByRole('radio', { name }).check()
    async function accept() {
      await expect(dialog).toBeVisible()
      await expectAccessible(page)
      await page.keyboard.press('Enter')
      await expect(dialog).toBeHidden()
    }
    await page.getByRole('navigation').getByText('Leagues').click()

    await show('Schedule')
    await page.getByLabel('Position round in week 4').click()
    await expect(rowOf(page, '4')).toContainText('first meets second')
    await button('Postpone week 2').click()
    await accept()
    await expect(rowOf(page, '4')).toContainText('Apr 10')

    await show('Teams')
    await button('Edit Cy').click()
    await page.getByLabel('Points won').fill('3.5')
    await accept()
    await button('Edit the substitutes').click()
    await page.keyboard.type('Sue')
    await accept()
    await expect(button('Sue, average not set')).toBeVisible()

    await button('Bowl ahead').click()
    for (const name of ['Ann', 'Bob']) await dialog.getByRole('checkbox', { name }).check()
    await show('On paper recaps')
    await button('Start 1 pair').click()
    await expect(page.getByRole('dialog', { name: 'Print preview' })).toContainText('Captain, Bob')
    await page.keyboard.press('Escape')
    await page.keyboard.press('t')
    await expect(page.getByLabel('Ann, game 1')).toBeFocused()
    await page.keyboard.type('141\na')
    await accept()
    await show('Standings')
    await expect(page.getByRole('table', { name: 'Standings' }).getByRole('row')).toHaveText([
      /Place/,
      /1\s*Cy #3\s*3½/,
      /2\s*Ann #1\s*2/,
      /3\s*Bob #2\s*0/,
    ])

    await button('Set-up').click()
    await expectAccessible(page)
    await button('Start the next season').click()
    await expect(page.getByRole('textbox', { name: 'Teams' })).toHaveValue(/^Ann: Ann 141\nBob: Bob 150/)
    await page.getByLabel('League name').fill('Summer Singles')
    await accept()
    await expect(page.getByRole('heading', { name: 'Summer Singles' })).toBeVisible()
    await button('Set-up').click()
    await button('Delete the league').click()
    await accept()
    await expect(page.getByRole('heading', { name: 'Singles', exact: true })).toBeVisible()
  },
)
