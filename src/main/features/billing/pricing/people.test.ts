import { expect, test } from 'vitest'
import { systemCaller } from '../../../ipc'
import { everyDay, house } from '../billing.testing'

const owls = { name: 'Owls', baker: [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Cy' }] }
const special = { name: 'Special', per: 'person', priceCents: 1200, games: 2, shoes: 1 }
const rates = {
  gameCents: 500,
  shoeCents: 400,
  groups: [{ name: 'Junior', gameCents: 300 }],
  packages: [{ ...special, weekdays: everyDay, fromMinute: 0, toMinute: 0 }],
}
const desk = () => house('2026-03-05T12:00-05:00', rates)
const shares = async (party) =>
  (await party.bill()).shares.map(({ name, totalCents }) => `${name} ${totalCents}`)

test('a Baker line is one game, which its people pay for in turn, at their own group’s price', async () => {
  const { open, call } = await desk()
  const party = await open({ bowlers: [owls, { name: 'Di' }], plannedGames: 2, groups: ['Junior', null] })
  const { bowlerNo } = (await party.bill()).shares[1]
  await party.edit({ group: { bowlerNo, name: null } })
  expect(await shares(party)).toEqual(['Ada 300', 'Bo 500', 'Cy 0', 'Di 1000'])
  expect(await call('till.receipt', (await party.pay(500, 'card', { bowlerNo })).value)).toMatchObject({
    payer: 'Bo',
  })
})

test('a package by the person counts each of a Baker team, with their games and shoes', async () => {
  const party = await (await desk()).open({ bowlers: [owls], plannedGames: 7, package: 'Special' })
  expect(await party.items()).toEqual(['Special 3 3600', 'Shoes, included 3 0', 'Games 1 500'])
})

test.each([
  [[1], ['Ada 1500', 'Bo 1000', 'Cy 1000']],
  [[2], ['Ada 1000', 'Bo 1500', 'Cy 1000']],
  [
    [1, 3],
    ['Ada 1000', 'Bo 500', 'Cy 1000'],
  ],
])('people are counted once when games %j of three are Baker', async (numbers, expected) => {
  const { open, call, services } = await desk()
  const party = await open({ bowlers: numbers.includes(1) ? [owls] : owls.baker })
  const { store, write } = services()
  write(systemCaller, () => store.run('UPDATE squads SET bakerGames = ?', JSON.stringify(numbers)))
  for (let game = 1; game < 3; game++) await call('lanes.nextGame', { lane: 1, confirmed: true })
  expect(await shares(party)).toEqual(expected)
})
