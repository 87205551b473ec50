import type { Browser, Page } from '@playwright/test'
import { releaseManager, unpackRelease } from '../src/main/release/release.testing'
import { expectUp, goTo as clickTo, rowOf, tile } from './attendant'
import { dollars, gameOf, handicapOf, scoreOf, standingsOf, sum } from './friday/arithmetic'
import { rostersOf } from './friday/before'
import { atTheKeyboard } from './friday/keyboard'
import { expect, test } from './support'
import { bracketPrizes } from './support/brackets'
import {
  launchGuestBrowser,
  linkFor,
  openDevice,
  pairingCodeOn,
  pairTablet,
  turnConsolesOn,
} from './support/consoles'
import { bracket, createCashBook, dues, float, price } from './week/books'
import { bowlTogether, leagueGame, party, throwsOf } from './week/bowlers'
import { final, fridayWalkIns, league, pairs, qualifying, tuesdayWalkIns } from './week/games'
import { balanceOf, dayIn, journalSince, readBooks, total } from './week/records'

test.use({ autoStart: false })

const ownZone = process.env.TZ
let guests: Browser
test.beforeEach(async () => void (guests = await launchGuestBrowser()))
test.afterEach(async () => {
  if (ownZone === undefined) delete process.env.TZ
  else process.env.TZ = ownZone
  await guests.close()
})

const [lastFriday, monday, tuesday, friday, saturday] = ['06', '09', '10', '13', '14'].map(
  (date) => `2026-03-${date}`,
)

test('one whole week, from an upgrade to month end', { tag: ['@week', '@long'] }, async ({ desk }) => {
  test.setTimeout(10 * 60_000)
  const { timeZone, nowMs, shown } = unpackRelease('house', desk.dataDir)
  // The upgrade takes the centre's zone from the PC. Every time below is in that zone too.
  process.env.TZ = timeZone

  const keyboard = atTheKeyboard(desk)
  const { type, press, fillIn, goTo, goToLane, dialog, expectGame, settle, closeLane } = keyboard
  const button = (name: string | RegExp, page = desk.page) => page.getByRole('button', { name, exact: true })
  const show = (tab: string) => desk.page.getByRole('radio', { name: tab, exact: true }).click()
  const cells = (table: string, name: string) =>
    rowOf(desk.page.getByRole('table', { name: table, exact: true }), name).getByRole('cell')

  const cashBook = createCashBook()
  const tablets: Record<number, Page> = {}
  const teamPhones: Record<string, Page> = {}
  let tv: Page
  let today = lastFriday

  const at = (day: string, time: string) => desk.setClock(`${(today = day)}T${time}`)
  const note = (entry) => cashBook.write({ day: today, ...entry })

  async function closeDay(cashBefore = 0) {
    await at(today, '23:00')
    await goTo('Day')
    await keyboard.closeDay(float, cashBefore + cashBook.on(today).cash)
  }

  /** Opens a lane for one game each, in hired shoes. They follow the code on the screen, and type their own names. */
  async function walkIn(lane: number, game: Record<string, string>) {
    const names = Object.keys(game)
    await goTo('Lanes')
    await type(`o${names.length}`)
    await fillIn({ Lane: lane, Games: 1, 'Pairs of shoes': names.length })
    await show('At the lane')
    await press('Enter')
    const link = dialog(`Lane ${lane}’s console`).getByText(/^http:/)
    const phone = await openDevice(guests, desk, await link.innerText())
    await press('Escape')
    await phone.getByRole('textbox', { name: 'Bowler 1' }).tap()
    await phone.keyboard.type(names.join('\n'))
    await button('Let’s bowl', phone).tap()
    return { phone, ...party(game, () => phone) }
  }

  /** Under an event's Money: takes what everyone owes, or pays what everyone has won. */
  async function settleAllInCash(cents: number) {
    await button(`${cents > 0 ? 'Collect' : 'Pay'} all, ${dollars(Math.abs(cents))}`).click()
    await type('c\n')
    await expect(dialog()).toBeHidden()
  }

  await test.step('Friday: the new version opens in mid-evening, and the lanes pay what the old one showed', async () => {
    await desk.setClock(nowMs)
    await desk.start()
    await expectUp(desk, 'Maria Núñez')
    for (const { lane, play } of shown.lanes.filter(({ play }) => play)) {
      const { dueCents } = shown.bills.find((bill) => bill?.visitId === play.visitId)
      await goToLane(lane)
      await type('p')
      await settle(note({ method: 'cash', owed: dueCents }), 'cash')
      await desk.call('lanes.close', { lane, confirmed: true })
    }
    await closeDay(shown.reports[0].days.at(-1).cashCents)
  })

  await test.step('Monday: the manager stocks the counter, enters a league, and puts up two tablets and a TV', async () => {
    await at(monday, '10:00')
    await desk.call('accounts.signIn', releaseManager)
    const extras = [
      { label: 'Cola', unitCents: price.cola, department: 'Drink' },
      { label: 'Pizza', unitCents: price.pizza, department: 'Food' },
    ]
    await desk.call('billing.saveRates', { ...(await desk.call('billing.rates')), extras })
    await desk.call('leagues.create', {
      name: 'Friday Doubles',
      firstDay: friday,
      startMinute: 19 * 60,
      minutes: 150,
      weekCount: 6,
      firstLane: 1,
      rules: { teamSize: 2, games: 3 },
      teams: rostersOf(league),
    })
    await goTo('Leagues')
    await show('Dues')
    await button('Set the fee').click()
    const { lineage, prizeFund, expenses } = dues
    await fillIn({ Lineage: lineage / 100, 'Prize fund': prizeFund / 100, Expenses: `${expenses / 100}\n` })
    await expect(dialog()).toBeHidden()

    await clickTo(desk, 'Settings')
    await button('Lane consoles').click()
    const url = await turnConsolesOn(desk)
    for (const lane of [1, 2]) {
      tablets[lane] = await openDevice(guests, desk, url, 'tablet')
      await pairTablet(desk, tablets[lane], lane)
    }
    tv = await openDevice(guests, desk, url, 'tv')
    await button('Pair a tablet or TV').click()
    await type(await pairingCodeOn(tv))
    await show('TV')
    await dialog().getByRole('combobox', { name: 'It shows' }).selectOption('Friday Doubles: standings')
    await button(/^Pair\b/, dialog()).click()
    await expect(tv.getByRole('heading', { name: 'Friday Doubles' })).toBeVisible()

    // The rest of the week is an attendant's.
    const ali = { username: 'Ali', password: 'the attendant' }
    await desk.call('accounts.add', { ...ali, role: 'attendant' })
    await desk.call('accounts.signIn', ali)
  })

  await test.step('Tuesday: two walk in and score on a phone, and call the desk about a jam', async () => {
    await at(tuesday, '16:00')
    const { phone, bowlThrough } = await walkIn(7, tuesdayWalkIns)
    await bowlThrough(4)

    await at(tuesday, '16:10')
    await button('Call desk', phone).tap()
    await button('Pins stuck', phone).tap()
    await expect(tile(desk, 7)).toHaveAccessibleName(/Pins stuck/)
    await button('Log the fault').click()
    await expect(phone.getByRole('status')).toHaveText('Someone is on the way.')

    await bowlThrough(10)
    await expect(phone.getByRole('region', { name: 'Result' })).toContainText(
      `Mia wins with ${scoreOf(tuesdayWalkIns.Mia)}.`,
    )
    await expectGame(tuesdayWalkIns)
    await type('g')
    await expect(dialog('Lane log').getByRole('status')).toHaveText(/^1 stop · .* · 20 frames bowled/)
    await press('Escape')
  })

  const giftCard = 1000
  await test.step('Tuesday: the counter sells two colas and a gift card, and a pizza goes on the lane’s bill', async () => {
    await goTo('Till')
    await button(/^Cola/).click()
    await button(/^Cola/).click()
    await button('Sell a gift card').click()
    await type(`6001-0042\n${giftCard / 100}\n`)
    const sale = note({ method: 'cash', sold: { Drink: 2 * price.cola }, held: { 'Gift cards': giftCard } })
    await expect(dialog()).toBeHidden()
    await expect(desk.page.getByRole('row', { name: /^Total/ })).toContainText(dollars(sale))
    await type('c20\n')
    await expect(desk.page.getByText(`Change: ${dollars(2000 - sale)}.`)).toBeVisible()

    await button(/^Pizza/).click()
    await expect(desk.page.getByRole('row', { name: /^Total/ })).toContainText(dollars(price.pizza))
    await type('l7\n')
    await expect(desk.page.getByText(/^Put on the bill of .*Lane 7/)).toBeVisible()

    await at(tuesday, '16:40')
    await goTo('Lanes')
    await closeLane(7)
    await type('p')
    const sold = { Bowling: 2 * price.game, Shoes: 2 * price.shoes, Food: price.pizza }
    await settle(note({ method: 'card', sold }), 'card')
    await closeDay()
  })

  const bracketFund = 'Friday Doubles, week 1'
  await test.step('Friday 18:45: the league pays its dues, and everyone enters a bracket', async () => {
    await at(friday, '18:45')
    await goTo('Leagues')
    await show('Dues')
    for (const [team, method] of Object.entries({ Owls: 'cash', Foxes: 'cash', Hares: 'card' })) {
      await button(`${team} paid ${method === 'cash' ? 'in cash' : 'by card'}`).click()
      const held = {
        'Friday Doubles: prize fund': 2 * dues.prizeFund,
        'Friday Doubles: expenses': 2 * dues.expenses,
      }
      const paid = note({ method, sold: { Bowling: 2 * dues.lineage }, held })
      await expect(desk.page.getByText(`Took ${dollars(paid)} from ${team} by ${method}.`)).toBeVisible()
    }
    // The Moles will pay next week.
    await expect(cells('Dues', 'Gil').last()).toHaveText(dollars(sum(Object.values(dues))))

    await show('Brackets')
    await button('Brackets').click()
    await button('Enter everyone').click()
    await button('Save and draw').click()
    await settleAllInCash(note({ method: 'cash', held: { [bracketFund]: 8 * bracket.fee } }))
  })

  let noor
  await test.step('Friday 19:00: one pair bowls on the tablets, and the other on each team’s phone', async () => {
    await at(friday, '19:00')
    await type('s')
    await expect(button('Start 2 pairs')).toBeVisible()
    await press('Enter')
    await expect(tile(desk, 4)).toContainText('Moles')
    teamPhones.Hares = await openDevice(guests, desk, await linkFor(desk, 3))
    teamPhones.Moles = await openDevice(guests, desk, await linkFor(desk, 4))

    // Lane 3 comes free for Gil while Hal is still up on lane 4. The Moles' phone must stay with Hal.
    const teams = leagueGame(0, tablets, teamPhones)
    const [, , hares, moles] = teams
    await moles.throwOne()
    await hares.bowlThrough(1)
    await expect(button('Lane 3: Gil', teamPhones.Moles)).toHaveAttribute('aria-pressed', 'false')
    await bowlTogether(teams)
  })

  async function nextLeagueGame(game: number) {
    for (const device of [tablets[1], teamPhones.Hares]) await button('Next game', device).tap()
    return leagueGame(game, tablets, teamPhones)
  }

  await test.step('Friday 20:15: the desk is killed in the second game, with a ball tapped on every lane', async () => {
    await at(friday, '19:50')
    noor = await walkIn(6, fridayWalkIns)
    const everyone = [...(await nextLeagueGame(1)), noor]
    await bowlTogether(everyone, 5)

    await at(friday, '20:15')
    for (const { keypad } of everyone) await expect(keypad()).toBeVisible()
    await desk.kill()
    const devices = await Promise.all(everyone.map(({ throwOne }) => throwOne()))
    for (const device of devices) await expect(device.getByRole('status')).toHaveText(/^\s*Not saved yet/)
    await expect(tv.getByRole('alert')).toContainText('No connection to the desk')

    // Nobody touches a device until each has found the desk again.
    await desk.start()
    for (const device of devices) await expect(device.getByRole('status')).toHaveText(/^\s*Saved/)
    await expect(tv.getByRole('alert')).toBeHidden()

    await bowlTogether(everyone)
    for (const [lane, teams] of Object.entries(pairs)) {
      await goToLane(Number(lane))
      for (const team of teams) await expectGame(gameOf(league[team], 1))
    }
  })

  await test.step('Friday 20:45: Noor pays with Tuesday’s gift card, and the rest in cash', async () => {
    await at(friday, '20:45')
    await goToLane(6)
    await expectGame(fridayWalkIns)
    await closeLane(6)
    await expect(noor.phone.getByRole('heading', { name: 'Thanks for bowling!' })).toBeVisible()
    const sold = { Bowling: price.eveningGame, Shoes: price.shoes }
    const rest = note({ method: 'cash', sold, held: { 'Gift cards': -giftCard } })
    await type('p')
    await expect(keyboard.billRow(/^Due/)).toContainText(dollars(giftCard + rest))
    await type('cg60010042\n')
    await expect(desk.page.getByText(`cash payment of ${dollars(giftCard + rest)} recorded.`)).toBeVisible()
  })

  const leagueBowlers = Object.values(league).flatMap(Object.entries)
  await test.step('Friday 21:30: the third game ends, the standings are on the TV, and the bracket is paid', async () => {
    await bowlTogether(await nextLeagueGame(2))
    await expect(tv.getByRole('cell')).toHaveText(
      standingsOf(league, Object.values(pairs)).flatMap(({ team, won, lost, withHandicap }, index) =>
        [index + 1, team, won, lost, withHandicap].map(String),
      ),
    )

    await at(friday, '21:30')
    await goTo('Leagues')
    await button('End the night').click()
    await expect(desk.page.getByText('Closed 4 lanes.')).toBeVisible()
    await show('Brackets')
    const field = leagueBowlers.map(([name, { average, games }]) => ({
      name,
      withHandicap: games.map((marks) => scoreOf(marks) + handicapOf(average)),
    }))
    for (const [winners, cents] of await bracketPrizes(desk.page, 1, field)) {
      for (const { name } of winners)
        await expect(cells('Accounts', name).nth(2)).toHaveText(dollars(cents / winners.length))
    }
    await settleAllInCash(note({ method: 'cash', held: { [bracketFund]: -bracket.prizes } }))
    const left = 8 * bracket.fee - bracket.prizes
    note({ sold: { Bowling: left }, held: { [bracketFund]: -left } })
  })

  await test.step('Friday 23:00: every ball of the night came from a lane, once, and none from the desk', async () => {
    const lines = [...leagueBowlers.flatMap(([, { games }]) => games), fridayWalkIns.Noor]
    const journal = journalSince(desk, `${friday}T18:00`)
    expect(journal.consoles.ball).toBe(sum(lines.map((marks) => throwsOf({ marks }).length)))
    for (const keyed of ['ball', 'fix', 'paper', 'correction']) expect(journal.desk).not.toHaveProperty(keyed)
    await closeDay()
  })

  const [entryFee, housesPart] = [3000, 1000]
  const averages = {
    'Tom Reed': shown.regulars.find(({ name }) => name === 'Tom Reed').average,
    Flo: Math.floor(sum(league.Hares.Flo.games.map(scoreOf)) / 3),
  }
  const handicap = (name: string) => handicapOf(qualifying[name].average ?? averages[name])
  await test.step('Saturday: a tournament, with one average from the release’s games and one from last night’s', async () => {
    await at(saturday, '12:30')
    await goTo('Leagues')
    await show('Tournaments')
    await button('New tournament').click()
    const entries = Object.entries(qualifying).map(([name, { average = '' }]) => `${name} ${average}`)
    for (const [label, text] of Object.entries({
      'Tournament name': 'Spring Open',
      Lanes: '1-2',
      Entries: entries.join('\n'),
      Finalists: 2,
      'Entry fee': entryFee / 100,
      'House’s part of it': housesPart / 100,
      'Prizes, from first place': '75% 25%',
    }))
      await dialog().getByLabel(label, { exact: true }).fill(String(text))
    await expect(dialog().getByRole('status')).toHaveText(/4 entries\s+· 2 known, 2 new/)
    await button('Create').click()
    await expect(dialog('That needs a manager')).toBeVisible()
    await fillIn({
      'Manager’s username': releaseManager.username,
      Password: `${releaseManager.password}\n`,
    })
    for (const [name, average] of Object.entries(averages))
      await expect(cells('Lanes', name)).toHaveText([/^[12]$/, `${average}`, `${handicap(name)}`, 'Edit'])

    await show('Money')
    await settleAllInCash(note({ method: 'cash', held: { 'Spring Open': 4 * entryFee } }))
  })

  await test.step('Saturday: qualifying is typed in, the final is bowled on a tablet, and the winners are paid', async () => {
    await at(saturday, '15:00')
    await type('t')
    for (const [name, { games }] of Object.entries(qualifying)) {
      for (const [game, pins] of games.entries())
        await dialog()
          .getByLabel(`${name}, game ${game + 1}`)
          .fill(`${pins}`)
    }
    await press('Enter')
    await button(/^Start.* final/).click()
    await party(final, () => tablets[1]).bowlThrough(10)

    const fund = 4 * (entryFee - housesPart)
    const inFinal = (name: string) => scoreOf(final[name]) + handicap(name)
    const finalists = Object.keys(final).sort((a, b) => inFinal(b) - inFinal(a))
    for (const [index, name] of finalists.entries()) {
      const qualifiedWith = sum(qualifying[name].games) + 3 * handicap(name)
      const figures = [index + 1, qualifiedWith, inFinal(name), dollars(fund * [0.75, 0.25][index])]
      await expect(cells('Results', name)).toHaveText(figures.map(String))
    }
    await button('Close lanes').click()
    await show('Money')
    await settleAllInCash(note({ method: 'cash', held: { 'Spring Open': -fund } }))
    note({ sold: { Bowling: 4 * housesPart }, held: { 'Spring Open': -4 * housesPart } })
    await closeDay()
  })

  await test.step('April 1: the books for March are the release’s days and the week, to the cent', async () => {
    await at('2026-04-01', '10:00')
    await button('Month end').click()
    await dialog().getByRole('combobox', { name: 'Month' }).selectOption('March 2026')
    const path = desk.saveNextFileAs('books.xlsx')
    await button('Export the books').click()
    await expect(desk.page.getByText(`Saved as ${path}`)).toBeVisible()

    const books = await readBooks(path)
    const [old, week] = [shown.reports[0].totals, cashBook.inAll()]
    expect(total(books.Departments, 'With tax')).toBe(old.billedCents + week.sales + week.tax)
    expect(total(books.Tax, 'Tax')).toBe(old.taxCents + week.tax)
    for (const Department of ['Drink', 'Food'])
      expect(books.Departments).toContainEqual(
        expect.objectContaining({ Department, 'With tax': cashBook.salesOf(Department) }),
      )
    expect(books.Takings).toEqual([
      { Method: 'Cash', Amount: old.cashCents + week.cash },
      { Method: 'Card', Amount: old.cardCents + week.card },
      { Method: 'Other', Amount: old.otherCents },
    ])

    // The release took two deposits, and one of them has been spent.
    const funds = [['Deposits', 2000 + 1500, 2000], ...cashBook.funds()]
    expect(books['Money held'].map(Object.values).sort()).toEqual(
      funds.map(([fund, into, out]) => [fund, 0, into, out, into - out]).sort(),
    )

    for (const day of [tuesday, friday, saturday])
      expect(dayIn(books.Journal, day), day).toEqual(cashBook.on(day))
    expect(balanceOf(books.Journal)).toBe(0)
    // One party left without paying on the day before the upgrade, and still owes.
    expect(balanceOf(books.Journal, 'Owed by customers')).toBe(shown.reports[0].days[1].unpaidCents)
  })
})
