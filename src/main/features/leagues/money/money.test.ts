import { expect, test } from 'vitest'
import { testLeague } from '../leagues.testing'

const tender = { method: 'cash' }

async function withDues(options = {}) {
  const league = await testLeague(options)
  const { leagueId } = league
  await league.call('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null })
  await league.call('leagues.setFee', {
    weekId: (await league.week()).week.id,
    lineageCents: 1300,
    prizeCents: 600,
    expensesCents: 100,
  })
  const books = () => league.call('leagues.money', { leagueId })
  const idOf = async (name) => (await league.bowler(1, name)).id
  return {
    ...league,
    books,
    grid: async () =>
      Object.fromEntries(
        (await books()).groups.flatMap(({ bowlers }) =>
          bowlers.map(({ name, marks, owingCents }) => [name, `${marks} ${owingCents}`]),
        ),
      ),
    pay: async (name, cents) =>
      league.answer('leagues.takeDues', {
        leagueId,
        tender,
        payments: [{ memberId: await idOf(name), cents }],
      }),
    refund: async (name, cents) =>
      league.answer('leagues.refundDues', { leagueId, tender, memberId: await idOf(name), cents }),
    held: () =>
      league
        .rows('SELECT sum(amountCents) AS cents FROM ledgerHeld GROUP BY fundKey ORDER BY fundKey')
        .map(({ cents }) => cents),
  }
}

test('an absent bowler owes, a substitute’s fee pays the place, and a vacancy owes nothing', async () => {
  const league = await withDues({
    weekCount: 3,
    teams: { Owls: ['Ann 150', 'Bob 170'], Foxes: ['Cy 160', null] },
  })
  await league.card(1, { Owls: ['Ann A A', 'Sue 150 150'], Foxes: ['Cy 160 160', null] })
  await league.pay('Bob', 4000)
  await league.pay('Cy', 1500)
  expect(await league.grid()).toEqual({
    Ann: 'owing,due,due 2000',
    Bob: 'paid,ahead,due -2000',
    Cy: 'part,due,due 500',
  })
  expect(league.held()).toEqual([1200 + 200, 200])
  expect(league.rows('SELECT sum(netCents) AS cents FROM ledgerSales')).toEqual([{ cents: 3900 }])
})

test('nobody pays more than the season, or gets back more than they paid', async () => {
  const league = await withDues({ weekCount: 2 })
  expect((await league.pay('Ann', 4001)).message).toBe('That is more than Ann has left to pay this season.')
  await league.pay('Ann', 4000)
  expect((await league.refund('Ann', 4001)).message).toBe('That is more than Ann has paid.')
  await league.refund('Ann', 2050)
  expect([(await league.grid()).Ann, league.held()]).toEqual(['part,due 50', [600, 50]])
})

test('a bowler who is replaced keeps what she paid ahead, and the newcomer owes only her own weeks', async () => {
  const league = await withDues({ weekCount: 3 })
  await league.card(1, { Owls: ['Ann 150 150', 'Bob 150 150'] })
  await league.pay('Ann', 6000)
  await league.saveTeam('Owls', ['Zoe', 'Bob 170'])
  expect(await league.grid()).toMatchObject({ Ann: 'paid,, -4000', Zoe: ',due,due 0' })
})

test('prizes are paid once, only when they add up, and a league is not deleted while money is held', async () => {
  const league = await withDues({ weekCount: 1 })
  const { leagueId } = league
  const payOut = () => league.answer('leagues.payPrizes', { leagueId, tender })
  for (const name of ['Ann', 'Bob', 'Cy', 'Di']) await league.pay(name, 2000)
  await league.call('leagues.payIn', { leagueId, cents: 1001, reason: 'Sponsor', tender })
  await league.call('leagues.setPrizes', { leagueId, places: [{ cents: 1000 }] })
  expect((await payOut()).code).toBe('not-whole')
  await league.call('leagues.setPrizes', { leagueId, places: [{ share: 70 }, { share: 30 }] })
  expect((await payOut()).message).toContain('The season is not decided')

  // Level on points and pins, so the two places are pooled.
  await league.card(1, { Owls: ['Ann 150 150', 'Bob 170 170'], Foxes: ['Cy 159 159', 'Di 179 179'] })
  expect((await payOut()).ok).toBe(true)
  expect((await league.books()).prizes.winners.map(({ wonCents }) => wonCents)).toEqual([851, 850, 850, 850])
  expect([(await payOut()).code, (await league.answer('leagues.remove', { leagueId })).code]).toEqual([
    'paid-out',
    'money-held',
  ])
  await league.call('leagues.payExpense', { leagueId, cents: 400, reason: 'Trophies', tender })
  await league.call('leagues.remove', { leagueId })
})

test('voiding a payout reopens the prize list, and the arrears that it settled are owed again', async () => {
  const league = await withDues({ weekCount: 1 })
  const { leagueId } = league
  const voidIt = () => league.answer('leagues.voidPrizes', { leagueId, reason: 'Too soon' })
  const sales = () => league.rows('SELECT sum(netCents) AS cents FROM ledgerSales')
  for (const name of ['Bob', 'Cy']) await league.pay(name, 2000)
  await league.call('leagues.payIn', { leagueId, cents: 10000, reason: 'Sponsor', tender })
  await league.call('leagues.setPrizes', { leagueId, places: [{ share: 100 }] })
  await league.card(1, { Owls: ['Ann 250 250', 'Bob 170 170'], Foxes: ['Cy 159 159', 'Di 179 179'] })
  const before = [await league.books(), league.held(), sales()]
  expect((await voidIt()).code).toBe('not-paid')
  for (let round = 0; round < 2; round++) {
    await league.call('leagues.payPrizes', { leagueId, tender, confirmed: true })
    expect([(await league.grid()).Ann, league.held()]).toEqual(['paid 0', [0, 300]])
    expect((await voidIt()).ok).toBe(true)
    expect([await league.books(), league.held(), sales()]).toEqual(before)
  }
})
