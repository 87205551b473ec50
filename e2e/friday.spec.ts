import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expectMarks, expectUp, rowOf, savePreview, tile } from './attendant'
import { createTally, dollars, handicapOf, price, scoreOf, sum } from './friday/arithmetic'
import { birthdayDeposit, seedThePast } from './friday/before'
import * as games from './friday/games'
import { atTheKeyboard, ballsOf, expectOnPaper } from './friday/keyboard'
import { leagueStandings, throwLeagueGame } from './friday/league'
import { expect, test } from './support'

test.use({ autoStart: false })

test('one whole Friday on sixteen lanes, with no mouse', { tag: ['@friday', '@long'] }, async ({ desk }) => {
  test.setTimeout(6 * 60_000)
  const keyboard = atTheKeyboard(desk)
  const { at, type, press, tabTo, pressButton, fillIn, goTo, goToLane, dialog, billRow } = keyboard
  const { bowl, expectGame, closeLane } = keyboard
  const tally = createTally()
  const deposit = 2000
  let bookClubSheet

  async function settle(dueCents, method, handedOver?) {
    await keyboard.settle(dueCents, method, handedOver)
    tally.takings[method] += dueCents
  }

  await seedThePast(desk)

  await test.step('12:00 Ali signs in', async () => {
    await at('12:00')
    await press('Alt+s')
    await fillIn({ Username: 'Ali', Password: 'the attendant\n' })
    await expect(desk.page.getByRole('button', { name: 'Signed in as Ali' })).toBeVisible()
    await expect(tile(desk, 1)).toContainText('Free until 7:00')
    await expect(tile(desk, 9)).toContainText('Free until 4:00')
  })

  await test.step('12:30 two walk in, and a score three frames back turns out to be wrong', async () => {
    const [first, second] = games.mariaAndDev
    await at('12:30')
    await type('oMaria, Dev')
    await fillIn({ Games: 2, 'Pairs of shoes': '2\n' })
    await type(ballsOf({ ...first, Dev: first.Dev.replace('81', '61') }, 1, 4))
    await expectMarks(desk.page, 'Dev', 'X 61 7/ 9-')

    // From Maria's fifth frame: down to Dev's last ball, and back to the 6 of his second frame.
    await press('ArrowDown', ...Array(6).fill('ArrowLeft'))
    await expect(desk.page.getByText(/^Correcting Dev, frame 2/)).toBeVisible()
    await type('8')
    await expectUp(desk, 'Maria')
    await bowl(first, 5)
    await type('n')
    await bowl(second)
  })

  await test.step('13:15 they pay in cash, and take their sheet', async () => {
    const total = tally.visit({ games: 4, laneMinutes: 45, charges: 4 * price.game, shoes: 2 })
    await expect(tile(desk, 1)).toContainText(`${dollars(total)} due`)
    await at('13:15')
    await closeLane(1)
    await type('p')
    await settle(total, 'cash', '40')
    await expect(desk.page.getByText(`Change: ${dollars(4000 - total)}.`)).toBeVisible()
    await press('Control+p')
    expectOnPaper(await savePreview(desk, 'walk-in.pdf'), ...games.mariaAndDev)
  })

  await test.step('13:30 the Lindqvists book by phone, not on the league’s lane, and pay a deposit', async () => {
    await at('13:30')
    await goTo('Bookings')
    await expect(desk.page.getByRole('application', { name: 'Timeline' })).toBeFocused()
    await type('b')
    await fillIn({ Name: 'Lindqvist', Phone: '555-0101', People: 2, Start: '0700P', Lanes: '3\n' })
    await expect(dialog().getByRole('alert')).toContainText('Lane 3 is booked for Friday Doubles')
    await press('Backspace', 'Enter')
    await expect(desk.page.getByText(/^Lane 5, 7:00\s–\s8:00\sPM: Lindqvist/)).toBeVisible()

    await press('Enter')
    await pressButton('Deposit')
    await type(`${deposit / 100}d\n`)
    await expect(dialog().getByRole('button', { name: `Deposit: ${dollars(deposit)}` })).toBeFocused()
    tally.takings.card += deposit
    await press('Control+p')
    expect(await savePreview(desk, 'confirmation.pdf')).toMatch(/Lindqvist[^]*Lane 5[^]*555-0101[^]*\$20\.00/)
    await press('Escape')
    await goTo('Lanes')
    await expect(tile(desk, 5)).toContainText('Free until 7:00')
  })

  await test.step('14:00 the Okafors buy an hour, and their lane breaks in frame 6', async () => {
    await at('14:00')
    await type('oSam, Ngozi')
    await fillIn({ 'Party name': 'Okafor', Lane: 7, Minutes: '60\n' })
    await type(`${ballsOf(games.okafors, 1, 5)}7`)
    await expectMarks(desk.page, 'Sam', '72 X 9/ 81 X 7')

    await at('14:25:30')
    await type('uPinsetter jam\n')
    await expect(tile(desk, 7)).toContainText('Out of service')
    await at('14:35')
    await type('t8\n')
    await expect(tile(desk, 8)).toHaveAccessibleName(/Okafor.*fr 6.*35 min left/)
    await type(ballsOf(games.okafors, 6).slice(1))
    await expectGame(games.okafors)

    // They leave on the hour, so the ten minutes that were lost come off.
    await at('15:00')
    await closeLane(8)
    await type('p')
    await settle(tally.visit({ games: 2, laneMinutes: 50.5, charges: (50 * price.hour) / 60 }), 'card')
  })

  await test.step('16:00 Ava’s birthday checks in on three lanes, with bumpers', async () => {
    await at('16:00')
    await goToLane(9)
    await type('i')
    await fillIn({
      Bowlers: Object.values(games.birthday).flatMap(Object.keys).join(','),
      'Pairs of shoes': 9,
      Bumpers: ' \n',
    })
    await expect(tile(desk, 11)).toHaveAccessibleName(/Ava’s birthday.*3 ppl · 90 min left/)
    for (const [lane, game] of Object.entries(games.birthday)) {
      await goToLane(Number(lane))
      await expect(rowOf(desk.page, Object.keys(game)[1])).toContainText('bumpers')
      await bowl(game)
    }
  })

  await test.step('16:10 the book club takes a blank sheet and a pencil', async () => {
    await at('16:10')
    await type('oTess, Uma, Vic')
    await fillIn({ 'Party name': 'Book club', Games: 2 })
    await tabTo(dialog().getByRole('radio', { name: 'Live' }))
    await press('ArrowRight', 'Enter')
    const blank = await savePreview(desk, 'blank.pdf')
    expect(blank).toMatch(/Lane 1\b[^]*Game 1[^]*Tess[^]*Game 2[^]*Vic/)
    bookClubSheet = /Sheet (\d+)/.exec(blank)[1]
  })

  await test.step('16:30 a works outing fills the house, and two parties wait', async () => {
    await at('16:30')
    await type('o44')
    await fillIn({ 'Party name': 'Works outing', 'How many lanes': 11, Minutes: '60\n' })
    await expect(desk.page.getByText('15 busy · 0 free · 1 out')).toBeVisible()

    // The book club's six games should take an hour, and everyone else's time is up at 17:30.
    await at('16:45')
    await type('w')
    await fillIn({ Name: 'Ruiz', People: '2\n' })
    await expect(desk.page.getByText(/Ruiz is on the waiting list. Start: about 5:10/)).toBeVisible()
    await type('w')
    await fillIn({ Name: 'Haddad', People: '5\n' })
    await expect(desk.page.getByText(/Haddad is on the waiting list. Start: about 5:30/)).toBeVisible()
  })

  await test.step('17:10 the book club leaves, and the Ruizes are seated in two keys', async () => {
    await goToLane(1)
    await at('17:10')
    await closeLane(1)
    await type('p')
    await settle(tally.visit({ games: 6, laneMinutes: 60, charges: 6 * price.game }), 'cash')
    await at('17:10:30')
    await type(`w\n${ballsOf(games.ruizes, 1, 4)}`)
    await expect(tile(desk, 1)).toHaveAccessibleName(/Ruiz.*fr 5.*2 ppl/)
  })

  await test.step('17:26 the birthday is nearly out of time and buys more, and the Haddads give up', async () => {
    await at('17:26:30')
    await expect(tile(desk, 10)).toContainText('4 min left')
    await goToLane(10)
    await type('h')
    await expect(dialog()).toContainText('1 party is waiting for a lane.')
    await type('15\n')
    await expect(tile(desk, 9)).toContainText('19 min left')

    await type('w')
    await expect(rowOf(dialog(), 'Haddad')).toContainText('41 min')
    await pressButton('Remove Haddad')
    await expect(dialog()).toContainText('Nobody is waiting.')
    await expect(dialog().getByLabel('Name')).toBeFocused()
    await press('Escape')
  })

  await test.step('17:30 the works outing leaves, with a discount, to be invoiced', async () => {
    await goToLane(2)
    await type('p')
    await fillIn({ Discount: '10%\n' })
    const charges = (11 * (price.hour + price.eveningHour)) / 2
    await settle(tally.visit({ games: 0, laneMinutes: 11 * 60, charges, discountPercent: 10 }), 'other')
    await type('v')
    await pressButton('Close all 11 lanes')
    await expect(desk.page.getByRole('alertdialog')).toContainText('44 bowlers have not finished')
    await at('17:30')
    await press('Enter')
    await expect(desk.page.getByText('4 busy · 11 free · 1 out')).toBeVisible()
  })

  await test.step('17:45 the birthday has a winner, a cake, and a bill paid three ways', async () => {
    const children = Object.assign({}, ...Object.values(games.birthday))
    const best = Object.keys(children).sort((a, b) => scoreOf(children[b]) - scoreOf(children[a]))
    await goToLane(9)
    await type('r')
    await expect(dialog().getByRole('rowheader')).toHaveText(best)
    await press('Escape', 'Control+p')
    expectOnPaper(await savePreview(desk, 'birthday.pdf'), children)

    const charges = 3 * (price.hour + (45 * price.eveningHour) / 60) + price.cake
    const total = tally.visit({ games: 9, laneMinutes: 3 * 105, charges, shoes: 9 })
    await type('p')
    await pressButton('Cake')
    await expect(billRow(/^Total/)).toContainText(dollars(total))
    await type('100c\n')
    tally.takings.cash += 10000
    await settle(total - birthdayDeposit - 10000, 'card')
    await type('p')
    await press('Control+p')
    const receipt = await savePreview(desk, 'receipt.pdf')
    expect(receipt).toMatch(/3 h at \$30\.00[^]*2 h 15 min at \$42\.00[^]*Card deposit[^]*Nothing due/)
    expect(receipt).toContain(`Total ${dollars(total)}`)
    await press('Escape')

    await type('v')
    await tabTo(dialog().getByRole('button', { name: 'Close all 3 lanes' }))
    await at('17:45')
    await press('Enter')
    await expect(desk.page.getByText('1 busy · 14 free · 1 out')).toBeVisible()
  })

  await test.step('17:50 the book club’s sheet is typed up, and their adding is ten out', async () => {
    await at('17:50')
    await goTo('Paper')
    await expect(desk.page.getByLabel('Sheet number')).toBeFocused()
    await type(bookClubSheet)
    for (const [index, game] of games.bookClub.entries()) {
      for (const [name, marks] of Object.entries(game)) {
        await type(`\n${marks}`)
        await expectGame({ [name]: marks }, desk.page.getByRole('table', { name: `Game ${index + 1}` }))
      }
    }
    const score = scoreOf(games.bookClub[1].Vic)
    await type(`${score + 10}\n`)
    await expect(
      desk.page.getByText(`Vic’s sheet says ${score + 10}, but the balls score ${score}`),
    ).toBeVisible()
    await press('Control+p')
    expectOnPaper(await savePreview(desk, 'book-club.pdf'), ...games.bookClub)
    await goTo('Lanes')
  })

  await test.step('18:00 the process is killed in the middle of a frame', async () => {
    await goToLane(1)
    await type(`${ballsOf(games.ruizes, 5, 5)}9`)
    await expectMarks(desk.page, 'Bowler 1', '9/ 72 X 81 6/ 9')
    await at('18:00')
    await desk.kill()
    await desk.start()

    await expectUp(desk, 'Bowler 1')
    await expect(desk.page.getByRole('button', { name: 'Signed in as Ali' })).toBeVisible()
    await type(ballsOf(games.ruizes, 6).slice(1))
    await expectGame(games.ruizes)
  })

  await test.step('18:20 the Ruizes’ card is put down as cash, and the manager voids it', async () => {
    const total = tally.visit({ games: 2, laneMinutes: 69.5, charges: 2 * price.eveningGame })
    await at('18:20')
    await closeLane(1)
    await type('p')
    await keyboard.settle(total, 'cash')
    await type('p')
    await pressButton('Void')
    await type('It was a card\n')
    await expect(dialog('That needs a manager')).toBeVisible()
    await fillIn({ 'Manager’s username': 'Mo', Password: 'the manager\n' })
    tally.voids += total
    await settle(total, 'card')
  })

  await test.step('18:30 lane 7 is mended', async () => {
    await at('18:30')
    await goToLane(7)
    await type('u\n')
    await expect(tile(desk, 7)).toContainText('Free')
  })

  await test.step('19:00 the Lindqvists arrive, and the league starts without Bob', async () => {
    await goToLane(5)
    await type('i')
    await fillIn({ Bowlers: 'Zoë, Nils' })
    await at('19:00')
    await press('Enter')
    await bowl(games.lindqvists)

    await goTo('Leagues')
    await expect(desk.page.getByRole('button', { name: 'Start the night' })).toBeVisible()
    await type('s')
    await expect(dialog().getByRole('button', { name: 'Start 2 pairs' })).toBeVisible()
    await at('19:00')
    await press('Enter')
    const absent = desk.page.getByRole('button', { name: 'Bob is absent' })
    await pressButton('Bob is absent')
    await expect(absent).toHaveAttribute('aria-pressed', 'true')
    await expect(rowOf(desk.page, 'Ann')).toContainText(
      `handicap ${handicapOf(games.league.Owls.Ann.average)}`,
    )
    await throwLeagueGame(keyboard, 0)
  })

  await test.step('20:00 the Lindqvists pay what their deposit left', async () => {
    await goToLane(5)
    await at('20:00')
    await closeLane(5)
    await type('p')
    await settle(tally.visit({ games: 2, laneMinutes: 60, charges: price.eveningHour }) - deposit, 'card')
  })

  await test.step('21:00 the league’s second game ends, and the standings go up', async () => {
    await throwLeagueGame(keyboard, 1)
    for (const [lane, bowlers] of [
      [1, 3],
      [3, 4],
    ]) {
      await goToLane(lane)
      await at('21:00')
      await closeLane(lane)
      tally.visit({ games: 2 * bowlers, laneMinutes: 2 * 120 })
    }
    await goTo('Leagues')
    await expect(desk.page.getByRole('region', { name: 'Recap' })).toBeVisible()
    await press('Control+p')
    const printed = await savePreview(desk, 'standings.pdf')
    for (const [index, { team, won, lost, pins, withHandicap }] of leagueStandings().entries()) {
      const figures = [pins, withHandicap].map((each) => each.toLocaleString('en-US')).join(' ')
      expect(printed).toMatch(new RegExp(`${index + 1} ${team} #\\d ${won} ${lost} .*${figures}`))
    }
  })

  await test.step('21:30 José asks for his sheet from last month', async () => {
    await at('21:30')
    await press('Control+f')
    await type('jose\n')
    const reprint = await savePreview(desk, 'reprint.pdf')
    expect(reprint).toContain('February 6, 2026')
    expectOnPaper(reprint, games.lastMonth)
    await goTo('Lanes')
  })

  await test.step('23:45 Kai’s game ends after midnight, and is still Friday’s', async () => {
    await at('23:45')
    await type(`oKai\n${ballsOf(games.nightOwl, 1, 6)}`)
    await expectMarks(desk.page, 'Kai', 'X X X X X X')
    await at('00:10')
    await bowl(games.nightOwl, 7)
    await at('00:16')
    await closeLane(3)
    await type('p')
    await settle(tally.visit({ games: 1, laneMinutes: 31, charges: price.eveningGame }), 'cash')
    await press('Control+p')
    const sheet = await savePreview(desk, 'midnight.pdf')
    expect(sheet).toContain('Friday, March 6, 2026')
    expectOnPaper(sheet, games.nightOwl)
  })

  await test.step('00:30 the day is closed, and its report agrees with the tally', async () => {
    const { cash, card, other } = tally.takings
    const float = 15000
    const backups = () => readdirSync(join(desk.dataDir, 'backups'))
    await at('00:30')
    await goTo('Day')
    const backupsBefore = backups()
    await keyboard.closeDay(float, cash)
    expect(backups().filter((name) => !backupsBefore.includes(name))).not.toEqual([])

    await press('Control+p')
    const report = await savePreview(desk, 'day.pdf')
    expect(report).not.toMatch(/Lanes still open|Bills to settle/)
    for (const line of [
      'Friday, March 6, 2026',
      `Visits ${tally.visits} `,
      `Games scored ${tally.games} `,
      `Lane hours ${Math.round(tally.laneMinutes / 6) / 10} `,
      `Pairs of shoes ${tally.shoes} `,
      `Billed ${dollars(tally.billed)}`,
      `Tax in that ${dollars(tally.tax)}`,
      `Discounts ${dollars(tally.discounts)}`,
      `Voids ${dollars(tally.voids)}`,
      `Cash ${dollars(cash)}`,
      `Card ${dollars(card)}`,
      `Other ${dollars(other)}`,
      `Total ${dollars(sum([cash, card, other]))}`,
      `Counted ${dollars(float + cash)}`,
      'Difference $0.00',
    ]) {
      expect(report).toContain(line)
    }
    // Only the birthday's deposit was taken on another day.
    expect(cash + card + other).toBe(tally.billed - birthdayDeposit)
  })
})
