import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { exchangeDesk } from '../../exchange/exchange.testing'
import { visitOptions } from '../inputs'
import { deskWithLane } from '../lanes.testing'

const named = (names) => [...names].map((name) => ({ name }))
const openBaker = (desk, baker) => desk.call('floor.open', { lanes: [2], bowlers: [{ name: 'Owls', baker }] })

test('each of a team is charged for shoes', async () => {
  const desk = await deskWithLane()
  await desk.call('billing.saveRates', {
    currency: 'USD',
    gameCents: 500,
    hourCents: null,
    shoeCents: 400,
    hasShoesByDefault: true,
  })
  const { visitId } = await openBaker(desk, named('ABCDE'))
  expect((await desk.call('billing.bill', { visitId })).shoes).toBe(5)
})

test.each([
  ['AB', 'ABABABABAB'],
  ['ABC', 'ABCABCABCA'],
  ['ABCD', 'ABCDABCDAB'],
  ['ABCDE', 'ABCDEABCDE'],
])('the team %s bowls the frames as %s', async (team, order) => {
  const desk = await deskWithLane()
  await openBaker(desk, named(team))
  let called = ''
  for (const mark of '9/'.repeat(10) + 'X') {
    called += await desk.up(2)
    await desk.call('lanes.ball', { lane: 2, entry: { pins: mark === '9' ? 9 : mark } })
  }
  expect(called).toBe(order.replace(/./g, '$&$&') + order[9])
  const { sheet, lastEntry } = await desk.view(2)
  const [line] = sheet.squads[0].lines
  expect(line).toMatchObject({ name: 'Owls', total: 191, state: 'complete' })
  expect(line.frames.map(({ bowler }) => bowler).join('')).toBe(order)
  expect(lastEntry).toBe(`${order[9]}, frame 10, strike`)
})

test('a Baker game is in the history and its exports, and in no average or honour', async () => {
  const desk = exchangeDesk()
  const regularId = await desk.call('regulars.create', { name: 'Ann' })
  await openBaker(desk, [{ name: 'Ann', regularId }, { name: 'Bob' }])
  for (let ball = 0; ball < 12; ball++) await desk.call('lanes.ball', { lane: 2, entry: { pins: 'X' } })
  await desk.call('regulars.rename', { regularId, name: 'Anne' })

  expect(desk.rows('SELECT id FROM lines WHERE regularId IS NOT NULL')).toEqual([])
  expect(await desk.call('regulars.honours', { period: 'all', format: 'tenpin' })).toMatchObject({
    games: [],
  })
  expect(await desk.call('history.totals', {})).toEqual([
    { format: 'tenpin', games: 1, average: null, high: null },
  ])
  expect(await desk.call('regulars.guestGames', { text: 'Owls' })).toEqual([])
  expect(await desk.answer('regulars.claim', { regularId, lineIds: [1] })).toMatchObject({ code: 'baker' })
  expect(await desk.answer('lanes.editBowler', { lineId: 1, regularId })).toMatchObject({ code: 'baker' })

  expect(JSON.parse(readFileSync(await desk.export('json'), 'utf8')).games).toMatchObject([
    { bowler: 'Owls', total: 300, baker: ['Anne', 'Bob'] },
  ])
  expect(readFileSync(await desk.export('csv'), 'utf8')).toMatch(/Baker order\r\n.*,"?Anne; Bob"?\r\n$/)
})

test.each(['csv', 'xlsx', 'json'])('a Baker game that is exported as %s is imported as one', async (kind) => {
  const [from, to] = [exchangeDesk(), exchangeDesk()]
  await from.call('floor.open', {
    bowlers: [{ name: 'Cy' }, { name: 'Owls', baker: named(['Lee, Ann', 'Bob']) }],
  })
  for (let ball = 0; ball < 24; ball++) await from.call('lanes.ball', { lane: 1, entry: { pins: 'X' } })
  await to.open(readFileSync(await from.export(kind)), `games.${kind}`)
  await to.call('exchange.import', { format: 'tenpin' })
  const games = [...to.features().exchange.newestGames({}, 2)]
  expect(Object.fromEntries(games.map(({ bowler, baker }) => [bowler, baker]))).toEqual({
    Cy: undefined,
    Owls: ['Lee, Ann', 'Bob'],
  })
})

test('a new order holds from this game on, and is undone', async () => {
  const desk = await deskWithLane()
  await openBaker(desk, named('ABC'))
  await desk.call('lanes.editBowler', { lineId: desk.idOf('Owls'), baker: named('CAB') })
  await desk.call('lanes.nextGame', { lane: 2, confirmed: true })
  expect(await desk.up(2)).toBe('C')
  await desk.call('lanes.undo', { lane: 2 })
  await desk.call('lanes.undo', { lane: 2 })
  expect(await desk.up(2)).toBe('A')
  expect(await desk.refusal('lanes.editBowler', { lineId: desk.idOf('Dev'), baker: named('AB') })).toBe(
    'Dev’s game is not a Baker game.',
  )
})

test.each([
  [[2], ['A 10,B 21', 'Owls 15', 'A 10,B 21', 'A 10,B 21']],
  [
    [1, 2, 4],
    ['Owls 15', 'Owls 15', 'A 10,B 21', 'Owls 15'],
  ],
])('a squad shares a line in games %j, and has its own in the others', async (bakerGames, sheets) => {
  const desk = await deskWithLane()
  const bowlers = [
    { name: 'A', handicap: 10 },
    { name: 'B', handicap: 21 },
  ]
  const squads = [{ lane: 2, team: 'Owls', bowlers, bakerGames }]
  desk.act((action) => desk.features().lanes.open(action, { ...visitOptions.parse({}), squads }))
  for (const expected of sheets) {
    const { lines } = (await desk.view(2)).sheet.squads[0]
    expect(lines.map(({ name, handicap }) => `${name} ${handicap}`).join()).toBe(expected)
    await desk.call('lanes.nextGame', { lane: 2, confirmed: true })
  }
})
