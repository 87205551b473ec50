import { expect, test } from 'vitest'
import { testLeague } from '../leagues/leagues.testing'
import { lines } from './tournaments.testing'

const teams = {
  Owls: ['A 200', 'B 200', 'C 200', 'D 200'],
  Foxes: ['E 200', 'F 200', 'G 200', 'H 100'],
}

async function nightWithSideEvents() {
  const desk = await testLeague({ teams, substitutes: [], rules: { teamSize: 4, games: 3 } })
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null })
  const host = `night:${(await desk.week()).week.id}`
  const view = () => desk.call('tournaments.view', { host })
  const entries = (await view()).entrants.map(({ regularId }) => ({ regularId, count: 1 }))
  const brackets = {
    kind: 'brackets',
    handicapped: false,
    feeCents: 500,
    firstCents: 2500,
    secondCents: 1000,
  }
  await desk.call('tournaments.saveSide', { host, entries, ...brackets })
  await desk.call('tournaments.saveSide', { host, entries, kind: 'pot', handicapped: true, feeCents: 100 })
  const keys = (await view()).money.dues.map(({ key }) => key)
  await desk.call('tournaments.settle', { host, keys, dueCents: 8 * 800, tender: { method: 'cash' } })
  return { ...desk, view }
}

test('brackets and a pot settle from a league night’s scores, and a corrected card first shows who would be paid', async () => {
  const desk = await nightWithSideEvents()
  const card = (first) => ({
    Owls: [`A ${first} 250 250`, 'B 101 101 101', 'C 102 102 102', 'D A A A'],
    Foxes: ['E 104 104 104', 'F 105 105 105', 'G 106 106 106', 'H 150 170 160'],
  })
  await desk.card(1, card(250))
  // With handicaps of 18 and 108, A has 268 a game, and H has 258, 278 and 268.
  const { sides, money } = await desk.view()
  expect(lines(sides[1].table).filter((row) => row.includes('$'))).toEqual([
    'A 268 268 268 1, 3 $12.00',
    'H 258 278 268 2, 3 $12.00',
  ])
  expect(money.dues.find(({ name }) => name === 'A').dueCents).toBe(-2500 - 1200)
  expect(lines(money.statement).at(-1)).toBe('In all $64.00 $59.00 $0.00 $5.00')

  const { warnings } = await desk.card(1, card(230))
  expect(warnings).toContain('Handicap pot, game 1: H in place of A.')
  expect(warnings).toContain('A wins $29.00, not $37.00.')
})

test('a league is not deleted while the till holds its night’s stakes', async () => {
  const desk = await nightWithSideEvents()
  expect(await desk.answer('leagues.remove', { leagueId: desk.leagueId, confirmed: true })).toMatchObject({
    code: 'money-held',
  })
})
