import readWorkbook from 'read-excel-file/node'
import { expectUp, rowOf, savePreview, setUp, tile } from './attendant'
import { expect, expectAccessible, test } from './support'
import { best, bracketPrizes } from './support/brackets'

const firstNames =
  'Ada Ben Cal Dee Eli Fay Gus Hal Ida Jon Kit Lea Max Nia Oli Pam Quin Roy Sue Tom Una Val Wes Zoë'
const sum = (values) => values.reduce((all, value) => all + value, 0)
const dollars = (cents) => `$${(cents / 100).toFixed(2)}`

/** Totals with handicap fall by 9 down the list, except that the sixth is level with the fifth. */
const field = firstNames.split(' ').map((first, at) => {
  const average = 130 + ((at * 37) % 70)
  const handicap = Math.floor(((220 - average) * 9) / 10)
  const total = 720 - 9 * (at === 5 ? 4 : at)
  const [one, two] = [200 + ((at * 11) % 24), 205 + ((at * 7) % 24)]
  const withHandicap = [one, two, total - one - two]
  return {
    name: `${first} Marsh`,
    average,
    handicap,
    total,
    withHandicap,
    games: withHandicap.map((pins) => pins - handicap),
  }
})
const [ada, ben, cal, dee, eli, fay] = field

test('a tournament, from a pasted list to its payout sheet', { tag: '@tournament' }, async ({ desk }) => {
  test.slow()
  await desk.setClock(new Date(2026, 2, 7, 12, 50))
  await setUp(desk)
  await desk.call('billing.saveRates', {
    currency: 'USD',
    gameCents: 500,
    hourCents: null,
    refundLimitCents: 10_000,
  })
  const { page } = desk
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' })
  const dialog = page.getByRole('dialog').last()
  const table = (name) => page.getByRole('table', { name, exact: true })
  const cells = (name, bowler) => rowOf(table(name), bowler.name ?? bowler).getByRole('cell')
  const show = (tab) => page.getByRole('radio', { name: tab, exact: true }).click()
  const closed = () => expect(page.getByRole('dialog')).toHaveCount(0)
  const won = new Map(field.map((bowler) => [bowler, 0]))
  const award = (bowlers, cents) =>
    bowlers.forEach((bowler) => won.set(bowler, won.get(bowler) + cents / bowlers.length))

  async function inCash(name) {
    await button(name).click()
    await page.keyboard.type('c\n')
    await closed()
  }

  await test.step('set-up, in these seven actions, the paste and Create', async () => {
    const actions = [
      () => page.getByRole('navigation').getByText('Leagues').click(),
      () => show('Tournaments'),
      () => button('New tournament').click(),
      () => page.getByLabel('Tournament name').fill('Spring Open'),
      () => page.getByLabel('Entry fee').fill('25'),
      () => page.getByLabel('House’s part of it').fill('10'),
      () => page.getByLabel('Prizes, from first place').fill('40% 25% 15% 12% 8%'),
    ]
    for (const action of actions) await action()
    await page
      .getByRole('textbox', { name: 'Entries' })
      .fill(['Name\tAverage', ...field.map(({ name, average }) => `${name}\t${average}`)].join('\n'))
    await expect(dialog.getByRole('status')).toHaveText(/24 entries\s+· 0 known, 24 new/)
    await expectAccessible(page)
    await button('Create').click()
    await closed()

    for (const { name, average, handicap } of field)
      await expect(cells('Lanes', name)).toHaveText([/^\d+$/, `${average}`, `${handicap}`, 'Edit'])
    const lanes = await table('Lanes').locator('tbody td:first-child').allTextContents()
    expect(lanes.map(Number)).toEqual(field.map((_, at) => 1 + Math.floor(at / 2)))
    expect((await desk.call('bookings.day', {})).bookings).toMatchObject([
      { name: 'Spring Open', lanes: { length: 12 } },
    ])
    await expectAccessible(page)
  })

  await test.step('brackets, a pot and the fees', async () => {
    await show('Brackets')
    await button('Brackets').click()
    await button('Enter everyone').click()
    await dialog.getByLabel(ada.name).fill('2')
    await expectAccessible(page)
    await button('Save and draw').click()
    await expect(page.getByText('24 bowlers · 3 brackets · 1 entry not placed')).toBeVisible()
    await button('High-game pot').click()
    await button('Enter everyone').click()
    await button('Save').click()
    await closed()
    await show('Money')
    await inCash(`Collect all, ${dollars(24 * 2500 + 25 * 500 + 24 * 3 * 200)}`)
  })

  await test.step('three games, and a tie at the cut', async () => {
    await page.keyboard.press('s')
    await expect(button('Game 2')).toBeVisible()
    await page.keyboard.press('t')
    await expect(dialog.getByRole('rowheader')).toHaveCount(field.length)
    const order = await dialog.getByRole('rowheader').allTextContents()
    for (const [box, pins] of order
      .flatMap((name) => field.find((each) => each.name === name).games)
      .entries()) {
      if (box > 0) await page.keyboard.press('Tab')
      await page.keyboard.type(`${pins}`)
    }
    await expectAccessible(page)
    await page.keyboard.press('Enter')
    await closed()

    for (const [at, bowler] of field.entries()) {
      const { games, handicap, total } = bowler
      const figures = [at === 5 ? 5 : at + 1, ...games, sum(games), 3 * handicap, total, total - eli.total]
      await expect(cells('Standings', bowler)).toHaveText([
        ...figures.map((each) => `${each}`.replace('-', '−')),
        total === eli.total ? 'tied at the cut' : '',
      ])
    }
    await expect(table('Standings').getByRole('row').nth(6)).toHaveText('Cut: top 5')
    await expectAccessible(page)
    await button('Record the roll-off').click()
    await dialog.getByLabel(eli.name).fill('38')
    await dialog.getByLabel(fay.name).fill('41')
    await page.keyboard.press('Enter')
    await closed()
  })

  await test.step('the stepladder, with its first match on a lane', async () => {
    await button('Start match 1').click()
    await expect(page.getByRole('list', { name: 'Match 1' })).toContainText(`(5) ${fay.name}`)
    await page.getByRole('navigation').getByText('Lanes').click()
    await tile(desk, 1).click()
    await expectUp(desk, fay.name)
    await page.keyboard.type(`${'x9-'.repeat(9)}xxx9-`)
    await expect(rowOf(page, dee.name)).toContainText(`${90 + dee.handicap} hcp`)
    await page.getByRole('navigation').getByText('Leagues').click()
    await show('Tournaments')
    await expect(page.getByRole('list', { name: 'Match 1' })).toContainText(`${300 + fay.handicap}`)

    for (const [round, scores] of [
      [
        'match 2',
        [
          [cal, 200],
          [fay, 230],
        ],
      ],
      [
        'match 3',
        [
          [ben, 241],
          [fay, 240],
        ],
      ],
      [
        'final',
        [
          [ada, 210],
          [ben, 215],
        ],
      ],
    ]) {
      await expect(button(new RegExp(`^Start.* ${round}`))).toBeVisible()
      await page.keyboard.press('t')
      for (const [{ name, handicap }, total] of scores)
        await dialog.getByLabel(`${name}, ${round}`).fill(`${total - handicap}`)
      await page.keyboard.press('Enter')
      await closed()
    }
    const fund = 24 * 1500
    for (const [at, [bowler, percent]] of [
      [ben, 40],
      [ada, 25],
      [fay, 15],
      [cal, 12],
      [dee, 8],
    ].entries()) {
      award([bowler], (fund * percent) / 100)
      await expect(cells('Results', bowler)).toHaveText([
        `${at + 1}`,
        `${bowler.total}`,
        /\d/,
        dollars(won.get(bowler)),
      ])
    }
    await expectAccessible(page)
  })

  await test.step('a correction first shows who would be paid differently', async () => {
    await page.keyboard.press('t')
    await dialog.getByLabel(`${ada.name}, final`).fill(`${220 - ada.handicap}`)
    await page.keyboard.press('Enter')
    await expect(dialog).toContainText(`Final: ${ada.name} in place of ${ben.name}.`)
    await expect(dialog).toContainText(new RegExp(`${ada.name} wins \\$[\\d.]+, not \\$`))
    await page.keyboard.press('Enter')
    await page.keyboard.press('Escape')
    await expect(dialog.getByRole('alert')).toHaveText('Nothing has been changed.')
    await page.keyboard.press('Escape')
    await button('Discard').click()
    await closed()
  })

  await test.step('the payout sheet', async () => {
    await show('Brackets')
    for (const number of [1, 2, 3])
      for (const [bowlers, cents] of await bracketPrizes(page, number, field)) award(bowlers, cents)
    for (const game of [0, 1, 2]) award(best(field, game), 24 * 200)
    await expectAccessible(page)

    await show('Money')
    await expect(table('Statement')).toBeVisible()
    await expectAccessible(page)
    await page.keyboard.press('Control+p')
    const sheet = await savePreview(desk, 'payout.pdf')
    const [prizes, organiser] = [sum([...won.values()]), 24 * 1000 + 3 * 500]
    expect(prizes + 500 + organiser).toBe(86_900)
    expect(sheet).toContain(`In all $869.00 ${dollars(prizes)} $5.00 ${dollars(organiser)}`)
    for (const [bowler, cents] of won) {
      const paid = cents + (bowler === ada ? 500 : 0)
      if (paid === 0) expect(sheet).not.toContain(bowler.name)
      else
        expect(sheet).toMatch(
          new RegExp(
            `${bowler.name}.*\\${dollars(cents)}.*${bowler === ada ? '\\$5.00 ' : ' '}\\${dollars(paid)}`,
          ),
        )
    }
    await closed()
    await inCash(`Pay all, ${dollars(prizes + 500)}`)
    await expect(button(/^(Pay|Collect|Move)/)).toHaveCount(0)

    const path = desk.saveNextFileAs('open.xlsx')
    await button('Export').click()
    await expect(page.getByText(`Saved as ${path}`)).toBeVisible()
    const sheets = Object.fromEntries((await readWorkbook(path)).map(({ sheet, data }) => [sheet, data]))
    expect(sheets.Results[1]).toEqual([1, ben.name, ben.total, '241, 215', 144])
    expect(sheets.Statement.at(-1)).toEqual(['In all', 869, prizes / 100, 5, organiser / 100])
  })

  await test.step('a plain dialog, and a plain button, put whatever their calls ask', async () => {
    await show('Brackets')
    await button('Entries and terms').first().click()
    await dialog.getByLabel(ada.name).fill('1')
    await button('Remove').click()
    await expect(dialog).toContainText('This removes the handicap brackets.')
    await page.keyboard.press('Escape')

    await button('Save and draw').click()
    await expect(dialog).toContainText('Every bracket would be drawn again.')
    await page.keyboard.press('Enter')
    await page.keyboard.press('Escape')
    await expect(dialog.getByRole('alert')).toHaveText('Nothing has been changed.')
    await expect(dialog.getByLabel(ada.name)).toHaveValue('1')

    await dialog.getByLabel(ada.name).fill('2')
    await dialog.getByLabel(ben.name).fill('2')
    await button('Save and draw').click()
    await expect(dialog).toContainText('Every bracket would be drawn again.')
    await page.keyboard.press('y')
    await closed()
    await expect(page.getByText('24 bowlers · 3 brackets · 2 entries not placed')).toBeVisible()
  })
})

test(
  'mending a finished game on its lane first shows what that moves',
  { tag: '@tournament' },
  async ({ desk }) => {
    await setUp(desk)
    const { page } = desk
    const tournamentId = await desk.call('tournaments.create', {
      ...{ name: 'Open', day: '2026-03-06', startMinute: 19 * 60, lanes: [1] },
      rules: { games: 1, finals: 'none' },
      entries: ['Ann', 'Bob'].map((name) => ({ bowlers: [{ name }] })),
    })
    await desk.call('tournaments.start', { tournamentId })
    await expect(page.getByRole('group', { name: 'Keypad' })).toBeVisible()
    await page.keyboard.type(`2${'1'.repeat(39)}`)
    await expect(page.getByRole('status', { name: 'Result' })).toBeVisible()
    const second = page.getByRole('table', { name: 'Score sheet' }).getByRole('row').last()
    const review = page.getByRole('alertdialog', { name: /^This changes Open/ })

    await second.getByRole('button', { name: /^Frame 1, ball 1/ }).click()
    await page.keyboard.press('8')
    await expect(review).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(review).toBeHidden()

    await second.getByRole('button', { name: /^Frame 1, ball 1/ }).click()
    for (const pin of [1, 2, 3]) await page.getByRole('button', { name: `Pin ${pin}`, exact: true }).click()
    await page.keyboard.type('\n\n')
    await expect(review.getByRole('button', { name: 'Make the change' })).toContainText('Y')
    await expect(second.getByRole('cell').last()).toHaveText('20')
    await page.keyboard.press('y')
    await expect(second.getByRole('cell').last()).toHaveText('26')
  },
)

test(
  'a Baker game on any lane says who is up, and prints their names',
  { tag: '@tournament' },
  async ({ desk }) => {
    await setUp(desk)
    const { page } = desk
    await page.keyboard.type('oAnn, Bob, Cy')
    await page.getByLabel('Baker', { exact: true }).check()
    await page.keyboard.press('Enter')
    for (const name of ['Ann', 'Bob', 'Cy', 'Ann']) {
      await expectUp(desk, name)
      await page.keyboard.press('x')
    }
    await expect(page.getByRole('cell', { name: /^Frame 3, Cy: strike/ })).toBeVisible()
    await expectAccessible(page)
    await page.keyboard.press('Control+p')
    expect(await savePreview(desk, 'baker.pdf')).toContain('Ann Bob Cy Ann Bob Cy Ann Bob Cy Ann')
  },
)
