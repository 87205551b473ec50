import { expect, test } from 'vitest'
import { drawBrackets, drawLanes } from './results'
import { deskWithTournament, lines, single } from './tournaments.testing'

const scratch = { handicapped: false, games: 1 }
const money = { feeCents: 2000, houseCents: 500, prizes: [{ share: 2 }, { share: 1 }] }

async function bowlOut(desk, lane, pinsOf) {
  for (let up; (up = (await desk.sheet(lane)).up);) {
    await desk.call('lanes.ball', { lane, entry: { pins: up.position === 0 ? pinsOf(up.name) : 0 } })
  }
}

test('entries are matched to regulars, drawn from the stored seed and booked', async () => {
  const desk = await deskWithTournament('ABCDE')
  const [{ seed }] = desk.rows('SELECT seed FROM tournaments')
  expect((await desk.own()).entries).toMatchObject(drawLanes(5, [1, 2], 6, seed))
  expect((await desk.call('bookings.day', {})).bookings).toMatchObject([
    { name: 'Spring Open', lanes: [1, 2], minutes: 170, tournamentId: desk.tournamentId },
  ])

  const again = (entries, lanes = [3]) => desk.ask('create', { ...desk.plan, lanes, entries })
  expect(await again([single('a'), single('F')], [2])).toMatch(/^Lane 2 is booked for Spring Open/)
  expect(await again([single('a'), single('A')])).toBe('A is entered twice.')
  expect(await again([single('a'), { bowlers: [{ name: 'F' }, { name: 'G' }] }])).toBe(
    'Each entry is one bowler, but the one with F has 2.',
  )
  expect(await again([single('a'), single('F')])).toBeUndefined()
  expect(desk.rows('SELECT id FROM regulars')).toHaveLength(6)
})

test('games bowled on the lanes move along, rank with handicap and count in the history', async () => {
  const desk = await deskWithTournament([single('Ann', 120), single('Bob', 200)], { games: 2, moveLanes: 1 })
  const { lane } = await desk.entryOf('Ann')
  await desk.run('start')
  expect(await desk.ask('nextGame')).toBe('Lanes 1, 2 have not finished this game.')
  for (const game of [1, 2]) {
    for (const each of [1, 2]) await bowlOut(desk, each, (name) => (name === 'Ann' ? 5 : 9))
    if (game === 1) await desk.run('nextGame')
  }
  expect(lines((await desk.own()).standings)).toEqual(['1 Ann 50 50 100 180 280', '2 Bob 90 90 180 36 216'])
  expect(desk.rows('SELECT lane, handicap FROM lines WHERE total = 50 AND regularId IS NOT NULL')).toEqual([
    { lane, handicap: 90 },
    { lane: 3 - lane, handicap: 90 },
  ])

  expect((await desk.own()).toStart).toBe('Start the final')
  await desk.run('start')
  expect(await desk.sheet(2)).toBeNull()
  await bowlOut(desk, 1, (name) => (name === 'Ann' ? 1 : 9))
  expect(lines((await desk.own()).results)).toEqual(['1 Bob 216 108', '2 Ann 280 100'])
})

test('shifts take the lanes in turn, and a start is undone from its lane', async () => {
  const desk = await deskWithTournament('ABCD', { ...scratch, perLane: 1 })
  await desk.run('start')
  await desk.call('lanes.undo', { lane: 1 })
  expect((await desk.own()).toStart).toBe('Start shift 1')
  await desk.run('start')
  expect(await desk.ask('start')).toBe('Lane 1 is in use.')
  for (const lane of [1, 2]) await bowlOut(desk, lane, () => 3)
  await desk.run('start')
  expect(desk.rows('SELECT count(*) AS games FROM lines GROUP BY visitId')).toEqual([
    { games: 2 },
    { games: 2 },
  ])
})

test('a late entry joins a lane, and a withdrawal loses no score or money', async () => {
  const desk = await deskWithTournament('ABC', { ...scratch, ...money, games: 2, finals: 'none' })
  await desk.settle()
  await desk.run('start')
  await desk.type({ A: 100, B: 110, C: 120 })
  await desk.run('nextGame')
  await desk.run('enter', { entries: [single('D')] })
  expect((await desk.own()).toStart).toBe('Start late entries')
  await desk.run('start')
  expect((await desk.sheet(2)).squads[0].lines).toHaveLength(2)

  await desk.run('withdraw', { entryId: (await desk.entryOf('C')).id, withRefund: true })
  await desk.type({ A: [100, 100], B: [110, 110], D: [150, 150] })
  expect(lines((await desk.own()).standings)).toEqual([
    '1 D 150 150 300 80',
    '2 B 110 110 220 0',
    '3 A 100 100 200 −20',
    'C 120 120 withdrew',
  ])
  // D never paid, so the prize pays the fee first.
  expect(await desk.dues()).toEqual({ A: 0, B: -1500, C: -2000, D: -1000 })
  await desk.settle(-1)
  expect(desk.fund()).toBe(0)
  expect(desk.rows('SELECT label, amountCents FROM ledgerSales')).toEqual([
    { label: 'Spring Open', amountCents: 1500 },
  ])
})

test('late entries lengthen the booking as far as the diary lets them', async () => {
  const desk = await deskWithTournament('AB', { ...scratch, finals: 'none' }, [1])
  const booking = async () => (await desk.call('bookings.day', {})).bookings[0]
  await desk.run('start')
  await desk.run('enter', { entries: [single('C')] })
  expect(await booking()).toMatchObject({ minutes: 30, headCount: 3, status: 'arrived' })

  await desk.call('bookings.book', { ...desk.plan, name: 'Kim', startMinute: 19 * 60 + 30, minutes: 60 })
  await desk.run('enter', { entries: [single('D')] })
  expect(await booking()).toMatchObject({ minutes: 30, headCount: 4 })
})

test('a tournament that ends early gives up its lanes', async () => {
  const desk = await deskWithTournament('AB', { ...scratch, finals: 'none' }, [1])
  const party = { ...desk.plan, name: 'Kim', minutes: 60 }
  await desk.run('start')
  await desk.type({ A: 100, B: 110 })
  expect((await desk.answer('bookings.book', party)).code).toBe('clash')
  await desk.run('closeLanes')
  expect(await desk.call('bookings.book', party)).toMatchObject({ name: 'Kim' })
})

test('a correction first shows who would go through and be paid differently, and what was paid stands', async () => {
  const desk = await deskWithTournament('ABC', { ...scratch, ...money, cut: 2 })
  await desk.settle()
  await desk.type({ A: 200, B: 190, C: 180 })
  await desk.type({ A: 150, B: 160 }, 1)
  await desk.settle(-1)

  const correcting = async (scores, round) =>
    desk.ask('saveScores', { boxes: await desk.boxesFor(scores, round) })
  expect(await correcting({ C: 181 })).toBeUndefined()
  expect(await correcting({ C: 195 })).toContain('Through to the finals: C in place of B.')
  expect((await correcting({ A: 170 }, 1)).split('\n')).toEqual([
    'This changes Spring Open.',
    'Final: A in place of B.',
    'A wins $30.00, not $15.00, and has been paid $15.00.',
    'B wins $15.00, not $30.00, and has been paid $30.00.',
  ])
  await desk.type({ A: 170 }, 1)
  expect(await desk.dues()).toEqual({ A: -1500, B: 1500, C: 0 })
  expect(await desk.ask('settle', { host: desk.host, keys: ['bowler:1'], dueCents: -1000 })).toMatch(
    /^What is due has changed/,
  )

  // Cancelling after the organiser has had its share still gives every coin back.
  await desk.run('cancel', { confirmed: true })
  await desk.settle(1)
  await desk.settle(-1)
  expect(desk.fund()).toBe(0)
  expect(desk.rows('SELECT sum(amountCents) AS cents FROM ledgerEntries')).toEqual([{ cents: 0 }])
})

test.each(['fixBall', 'correctBall'])('%s on a finished game asks too', async (call) => {
  const desk = await deskWithTournament('AB', { ...scratch, finals: 'none' }, [1])
  await desk.run('start')
  await bowlOut(desk, 1, () => 5)
  const [{ id: lineId }] = (await desk.sheet(1)).squads[0].lines
  const answer = await desk.answer(`lanes.${call}`, { lineId, frame: 0, position: 0, entry: { pins: 6 } })
  expect(answer.message).toBe('This changes Spring Open.\nFirst place: no longer B.')
  expect(await desk.ask('saveScores', { boxes: await desk.boxesFor({ A: 49 }) })).toMatch(
    /^A’s game 1 was keyed ball by ball/,
  )
})

test('a tie at the cut holds the finals until its roll-off, which can be recorded afresh', async () => {
  const desk = await deskWithTournament('ABC', { ...scratch, cut: 2 })
  await desk.type({ A: 200, B: 190, C: 190 })
  const { ties, toStart } = await desk.own()
  expect([ties[0].entries.map(({ name }) => name), toStart]).toEqual([['B', 'C'], null])
  await desk.run('rollOff', { scores: ties[0].entries.map(({ id }, at) => ({ entryId: id, pins: 20 + at })) })
  expect((await desk.own()).finals[0].matches[0].map(({ name }) => name)).toEqual(['(1) A', '(2) C'])
  await desk.run('clearRollOffs', { round: 0, confirmed: true })
  expect((await desk.own()).ties).toEqual(ties)
})

test('Baker finals follow ordinary qualifying, and move nobody’s average', async () => {
  const team = (name, ...bowlers) => ({
    team: name,
    bowlers: bowlers.map((each, at) => ({ name: each, average: 200 - 10 * at })),
  })
  const desk = await deskWithTournament([team('Owls', 'A', 'B'), team('Foxes', 'C', 'D')], {
    games: 1,
    baker: 'finals',
  })
  await desk.type({ A: 200, B: 200, C: 100, D: 100 })
  await desk.run('start')
  let called = ''
  await bowlOut(desk, 1, (name) => ((called += name), 'CD'.includes(name) ? 9 : 1))
  expect(called).toBe('CADB'.repeat(5))
  expect(lines((await desk.own()).results)).toEqual(['1 Foxes 245 112', '2 Owls 445 32'])
  expect(await desk.call('regulars.report', { regularId: 1 })).toMatchObject({ games: 1, average: 200 })
})

test('brackets are drawn from their stored seed, and a withdrawal before bowling takes its stakes along', async () => {
  const desk = await deskWithTournament('ABCDEFGHI', { handicapped: false })
  const entries = (await desk.view()).entrants.map(({ regularId }) => ({ regularId, count: 1 }))
  const terms = {
    host: desk.host,
    kind: 'brackets',
    handicapped: false,
    feeCents: 500,
    firstCents: 2500,
    secondCents: 1000,
    entries,
  }
  expect(await desk.ask('saveSide', { ...terms, firstCents: 3001 })).toBe(
    'The two prizes come to more than a bracket’s eight fees.',
  )
  await desk.run('saveSide', terms)
  const [{ seed, draw }] = desk.rows('SELECT * FROM sideEvents')
  expect(JSON.parse(draw)).toEqual(
    drawBrackets(Array(9).fill(1), seed).map((eight) => eight.map((at) => at + 1)),
  )

  await desk.settle()
  await desk.run('withdraw', { entryId: 1, withRefund: true })
  await desk.type(Object.fromEntries([...'BCDEFGHI'].map((name, at) => [name, Array(3).fill(100 + at)])))
  expect(await desk.dues()).toMatchObject({ A: -500, I: -2500 })
  expect(lines((await desk.view()).money.statement).at(-1)).toBe('In all $45.00 $35.00 $5.00 $5.00')

  const { boards } = desk.features().tournaments
  expect(boards.list().map(({ title }) => title)).toContain('Spring Open: scratch bracket 1')
  expect(boards.read(`${desk.host}/standings`).cut).toEqual({ after: 5, label: 'Cut: top 5' })
  expect(JSON.stringify(boards.list().map(({ key }) => boards.read(key)))).not.toContain('$')
  expect(boards.read('tournament:9/standings')).toBeNull()
})

test('someone who is brought back has a row in the game that their lane has got to', async () => {
  const desk = await deskWithTournament('AB', { ...scratch, games: 3 })
  const { id: entryId, lane } = await desk.entryOf('A')
  await desk.run('start')
  await desk.type({ A: 100, B: 110 })
  await desk.run('withdraw', { entryId, withRefund: false })
  await desk.run('nextGame')
  expect((await desk.own()).nextGame).toBe(3)
  await desk.run('reinstate', { entryId })
  await bowlOut(desk, lane, () => 9)
  expect(lines((await desk.own()).standings)[0]).toBe('1 A 100 90 190')
})

test('a finalist who leaves concedes, and keeps their place and prize', async () => {
  const desk = await deskWithTournament('ABC', { ...scratch, ...money, cut: 3 })
  await desk.type({ A: 200, B: 190, C: 180 })
  await desk.type({ B: 150, C: 160 }, 1)
  const { id: entryId } = await desk.entryOf('C')
  expect(await desk.ask('withdraw', { entryId, withRefund: true })).toMatch(/^C keeps a place in the finals/)
  await desk.run('withdraw', { entryId, withRefund: false })
  expect(lines((await desk.own()).results)).toEqual(['1 A 200 $30.00', '2 C 180 160 $15.00', '3 B 190 150'])
})

test('a changed average is one handicap everywhere, and first shows who would go through', async () => {
  const desk = await deskWithTournament([single('A', 200), single('B', 200), single('C', 200)], {
    games: 1,
    cut: 2,
  })
  await desk.type({ A: 200, B: 190, C: 180 })
  const { id: entryId, lane, shift } = await desk.entryOf('C')
  const change = { ...single('C', 180), entryId, lane, shift }
  expect(await desk.ask('editEntry', change)).toContain('Through to the finals: C in place of B.')
  await desk.run('editEntry', { ...change, confirmed: true })
  expect(desk.rows('SELECT handicap FROM lines WHERE total = 180')).toEqual([{ handicap: 36 }])
  expect(await desk.ask('editEntry', { ...change, ...single('D') })).toMatch(
    /^C has started, and cannot be replaced/,
  )
})

test('a payment that is voided is due again, even after the organiser has had its share', async () => {
  const desk = await deskWithTournament('AB', {
    ...scratch,
    feeCents: 1000,
    houseCents: 1000,
    finals: 'none',
  })
  await desk.type({ A: 200, B: 190 })
  await desk.settle()
  const { payments } = (await desk.view()).money
  expect(lines(payments)).toEqual(['2 together Fees in $20.00'])
  const input = { host: desk.host, ledgerEntryId: Number(payments.rows[0].key), confirmed: true }
  expect(await desk.ask('voidPayment', { ...input, confirmed: false })).toBe(
    'This voids $20.00 from 2 together. What it settled is due again.',
  )
  await desk.run('voidPayment', input)
  expect([await desk.dues(), desk.fund()]).toEqual([{ A: 1000, B: 1000 }, 0])
  expect(await desk.ask('voidPayment', input)).toBe('That payment is void already.')
  await desk.settle()
  expect(desk.rows('SELECT sum(amountCents) AS cents FROM ledgerSales')).toEqual([{ cents: 2000 }])
})

test('finals whose lanes are all taken are offered another, unbooked first', async () => {
  const desk = await deskWithTournament('AB', scratch)
  await desk.type({ A: 150, B: 140 })
  for (const lane of [1, 2]) await desk.call('floor.open', { lanes: [lane], minutes: 60, confirmed: true })
  await desk.call('bookings.book', { ...desk.plan, name: 'Party', minutes: 120, lanes: [3] })
  expect(await desk.ask('start')).toBe('None of the tournament’s lanes is free. They would bowl on lane 4.')
  await desk.run('start', { confirmed: true })
  expect((await desk.sheet(4)).up.name).toBe('B')
})
