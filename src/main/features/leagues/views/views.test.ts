import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { testLeague, twoTeams } from '../leagues.testing'

const details = { phone: '555-0142', cardNumber: '8123-4567', division: 'Veterans' }

async function bowled() {
  const league = await testLeague({ teams: { '<b>Owls</b> & Co': twoTeams.Owls, Foxes: twoTeams.Foxes } })
  const { regularId, id: memberId } = await league.bowler(1, 'Ann')
  await league.call('regulars.saveDetails', { regularId, ...details })
  await league.card(1, {
    Foxes: ['Cy 160 160', 'Di 180 190'],
    '<b>Owls</b> & Co': ['Ann 200 100', 'Bob 170 170'],
  })
  return { ...league, regularId, memberId }
}

test('the web page stands alone, keeps names as text, and has nobody’s details', async () => {
  const league = await bowled()
  league.shell.chooseFileToSave = async () => join(league.dataDir, 'standings')
  const page = readFileSync(
    await league.call('leagues.saveWebPage', {
      leagueId: league.leagueId,
      weekId: (await league.week()).week.id,
    }),
    'utf8',
  )
  expect(page).toContain(
    '<td class="words">2</td><td class="words">&#60;b&#62;Owls&#60;/b&#62; &#38; Co</td><td>1</td><td>2</td>',
  )
  expect(page).not.toMatch(/<script|<b>|src=|href=|url\(|555-0142|8123-4567/)
})

test('the web page posts no game that is still being bowled', async () => {
  const league = await testLeague()
  await league.card(1, { Owls: ['Ann 200 100', 'Bob 170 .'], Foxes: ['Cy 160 .', 'Di 180 .'] })
  league.shell.chooseFileToSave = async () => join(league.dataDir, 'standings')
  const input = { leagueId: league.leagueId, weekId: (await league.week()).week.id }
  const page = readFileSync(await league.call('leagues.saveWebPage', input), 'utf8')
  expect(page).toContain('Lanes 1–2 (not final)')
  expect(page).toContain(`Owls</td><td>${370 + 108}</td><td></td><td></td>`)
})

test('a TV is offered the standings as they are', async () => {
  const league = await bowled()
  const { boards } = league.features().leagues
  const [{ key }] = boards.list()
  expect(boards.read(key)).toMatchObject({
    subtitle: 'After week 1',
    rows: [
      [1, 'Foxes', '2', '1', 870],
      [2, '<b>Owls</b> & Co', '1', '2', 856],
    ],
  })
  await league.call('leagues.remove', { leagueId: league.leagueId })
  expect(boards.read(key)).toBeNull()
})

test('a bowler’s own sheet has her card number, and erasing her leaves none of her details', async () => {
  const league = await bowled()
  const { leagueId, regularId, memberId } = league
  const { record, nights } = await league.call('leagues.bowlerSeason', { leagueId, memberId })
  expect([record.cardNumber, nights]).toMatchObject([
    '8123-4567',
    [{ weekNumber: 1, handicap: 63, series: 300, gamesSoFar: 2 }],
  ])

  const { standings } = await league.week()
  await league.call('regulars.erase', { regularId })
  expect((await league.week()).standings).toEqual(standings)
  const files = ['', '-wal']
    .map((end) => readFileSync(join(league.dataDir, `lanedesk.sqlite${end}`), 'latin1'))
    .join()
  expect(Object.values(details).filter((detail) => files.includes(detail))).toEqual([])
})

test('the demo’s web page says that it is made up', async () => {
  const league = await bowled()
  league.shell.chooseFileToSave = async () => join(league.dataDir, 'standings')
  const input = { leagueId: league.leagueId, weekId: (await league.week()).week.id }
  const page = async () => readFileSync(await league.call('leagues.saveWebPage', input), 'utf8')
  expect(await page()).not.toContain('Demo')
  const { session } = league.services()
  onTestFinished(() => void (session.isDemo = false))
  session.isDemo = true
  expect(await page()).toContain('Demo: made-up data')
})
