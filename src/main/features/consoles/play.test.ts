import { expect, test } from 'vitest'
import { deskWithConsoles } from './consoles.testing'

const namesOn = (phone) => phone.play().sheet.squads[0].lines.map(({ name }) => name)

async function finish(phone) {
  for (let ball = 0; ball < 100 && !phone.play().sheet.isGameOver; ball++) await phone.ball('X')
}

async function party(options = {}, rates: object | null = { gameCents: 550, hourCents: 3600 }) {
  const desk = await deskWithConsoles()
  if (rates) await desk.call('billing.saveRates', { currency: 'USD', ...rates })
  await desk.open(1, ['Ann', 'Bob'], options)
  return { desk, phone: await desk.phoneOn(1) }
}

test('when two phones fill one box the first stands, the second is told, and the journal names the device', async () => {
  const { desk, phone } = await party()
  const other = await desk.phoneOn(1)
  const box = phone.play().sheet.up
  await phone.ball('X')
  expect((await other.ball(7, box)).message).toBe('Someone else was first: Ann has a strike in frame 1.')
  expect(other.view).toEqual(phone.view)
  expect(desk.rows("SELECT deviceId FROM journal WHERE kind = 'ball'")).toEqual([
    { deviceId: phone.connection.deviceId },
  ])
})

test('taking back and correcting name the ball as it was seen', async () => {
  const { desk, phone } = await party()
  await phone.ball(7)
  const seven = phone.play().sides[0].lastBall
  await desk.call('lanes.undo', { lane: 1 })
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 4 } })
  expect((await phone.send('takeBack', { ball: seven })).code).toBe('changed')
  expect((await phone.send('correct', { ball: seven, entry: { pins: 1 } })).code).toBe('changed')
  await phone.send('skip', { lineId: seven.lineId })
  expect((await phone.send('takeBack', { ball: phone.play().sides[0].lastBall })).value).toBe(
    'Ann, frame 1, 4 pins',
  )
})

test('bowlers name and order themselves while staff must sign in, but can do nothing else that takes staff', async () => {
  const { desk, phone } = await party({}, null)
  for (const role of ['manager', 'attendant'])
    await desk.call('accounts.add', { username: role, password: 'pins and needles', role })
  await desk.call('accounts.signOut')
  const bowlers = [{ name: 'Cy' }, { lineId: 2, name: 'Robert', bumpers: true }, { lineId: 1 }]
  expect((await phone.send('lineUp', { bowlers })).ok).toBe(true)
  expect(namesOn(phone)).toEqual(['Cy', 'Robert', 'Ann'])
  expect(phone.play().sheet.squads[0].lines.map(({ bumpers }) => bumpers)).toEqual([false, true, false])

  const caller = {
    connection: phone.connection,
    accountId: null,
    managerId: null,
    deviceId: 1,
    requireRole() {},
  }
  const close = () => desk.features().lanes.calls.transfer.run({ from: 1, to: 2 }, caller)
  expect(() => desk.services().write(caller, close)).toThrow('Ask at the desk for that.')
})

test.each([
  ['with no bill and no limit', {}, null, 'begins', 'joins'],
  [
    'open-ended',
    {},
    undefined,
    'Another game adds $11.00 to your bill.',
    'One more bowler adds $5.50 to your bill.',
  ],
  [
    'open-ended by the hour',
    {},
    { gameCents: null, hourCents: 3600 },
    'Your lane costs $36.00 an hour.',
    'joins',
  ],
  ['with two games bought', { plannedGames: 2 }, undefined, 'begins', 'asks: bowler'],
  ['with one game bought', { plannedGames: 1 }, undefined, 'asks: game', 'asks: bowler'],
  ['with an hour bought', { minutes: 60 }, undefined, 'begins', 'joins'],
  ['with its time run out', { minutes: 5 }, undefined, 'asks: time', 'asks: bowler'],
])('a party %s wants another game, and another bowler', async (_, options, rates, game, bowler) => {
  async function outcome(name, input, done) {
    const { desk, phone } = await party(options, rates)
    if (name === 'nextGame') await finish(phone)
    desk.wait(10)
    const answer = await phone.send(name, input)
    const [call] = await desk.calls()
    const hasChanged = phone.play().gameNumber + namesOn(phone).length > 3
    return hasChanged ? done : call ? `asks: ${call.reason}` : answer.message
  }
  expect(await outcome('nextGame', { after: 1 }, 'begins')).toBe(game)
  expect(await outcome('lineUp', { bowlers: [{ name: 'Cy' }] }, 'joins')).toBe(bowler)
})

test('the desk grants a game, bowlers and time, and each call waits once', async () => {
  const { desk, phone } = await party({ plannedGames: 1, minutes: 60 }, { gameCents: 550, hourCents: null })
  await finish(phone)
  for (let tap = 0; tap < 2; tap++) {
    await phone.send('nextGame', { after: 1 })
    await phone.send('lineUp', { bowlers: [{ name: 'Cy' }, { name: 'Di' }] })
    await phone.send('callDesk', { reason: 'time' })
  }
  const calls = await desk.calls()
  expect(calls.map(({ reason }) => reason)).toEqual(['game', 'bowler', 'time'])
  for (const { id } of calls)
    await desk.call('consoles.answer', { callId: id, answer: 'granted', minutes: 15 })
  expect(phone.play()).toMatchObject({ gameNumber: 2, leftMs: 75 * 60_000 })
  expect([namesOn(phone), await desk.calls()]).toEqual([['Ann', 'Bob', 'Cy', 'Di'], []])
  expect((await phone.send('nextGame', { after: 1 })).value).toBe(true)
  expect(phone.play().gameNumber).toBe(2)
})

test.each([
  ['nextGame', { after: 1 }, 'lanes.nextGame', {}],
  ['lineUp', { bowlers: [{ name: 'Cy' }] }, 'lanes.addBowlers', { bowlers: [{ name: 'Cyril' }] }],
  ['callDesk', { reason: 'time' }, 'billing.extend', { minutes: 10 }],
])(
  'a request by %s that the desk meets with its own keys is not granted again',
  async (name, input, own, given) => {
    const { desk, phone } = await party({ plannedGames: 1, minutes: 60 }, { gameCents: 550, hourCents: null })
    await finish(phone)
    await phone.send(name, input)
    await desk.call('consoles.lock', { lane: 1, isLocked: false })
    const [{ id }] = await desk.calls()
    await desk.call(own, { lane: 1, ...given })
    expect([await desk.calls(), phone.play().sides[0].calls[0].answer]).toEqual([[], 'granted'])
    expect((await desk.answer('consoles.answer', { callId: id, answer: 'granted' })).code).toBe('not-found')
  },
)

test('bowlers whom two phones ask for all join, once each, with their bumpers', async () => {
  const { desk, phone } = await party({ plannedGames: 1 })
  await phone.send('lineUp', { bowlers: [{ name: 'Cy', bumpers: true }, { name: 'Di' }] })
  await (await desk.phoneOn(1)).send('lineUp', { bowlers: [{ name: 'Di' }, { name: 'Ed' }] })
  await desk.call('lanes.addBowlers', { lane: 1, bowlers: [{ name: 'Ed' }] })
  await desk.call('consoles.answer', { callId: (await desk.calls())[0].id, answer: 'granted' })
  expect(namesOn(phone)).toEqual(['Ann', 'Bob', 'Ed', 'Cy', 'Di'])
  expect(phone.play().sheet.squads[0].lines[3].bumpers).toBe(true)
})

test('the names in a request are not kept once the party has left', async () => {
  const { desk, phone } = await party({ plannedGames: 1 })
  await phone.send('lineUp', { bowlers: [{ name: 'Cy' }] })
  await desk.close(1)
  expect(desk.rows('SELECT newcomers, answer FROM deskCalls')).toEqual([
    { newcomers: '[]', answer: 'declined' },
  ])
})

test('a fault is logged on the lane that called, though the party has been moved', async () => {
  const { desk, phone } = await party()
  await phone.send('callDesk', { reason: 'pins' })
  desk.wait(1)
  await desk.call('lanes.transfer', { from: 1, to: 2 })
  const [{ id, fromLane }] = await desk.calls()
  expect(fromLane).toBe(1)
  await desk.call('consoles.answer', { callId: id, answer: 'logged' })
  expect((await desk.call('floor.lanes', [1, 2])).map(({ tile }) => tile.stopsThisMonth)).toEqual([1, 0])
})

test('time that is granted after the time is up counts from then', async () => {
  const { desk, phone } = await party({ minutes: 60 })
  desk.wait(80)
  await phone.send('callDesk', { reason: 'time' })
  await desk.call('consoles.answer', { callId: (await desk.calls())[0].id, answer: 'granted', minutes: 15 })
  expect(phone.play().leftMs).toBe(15 * 60_000)
})

test('asking for more time puts no timer on a lane that has none', async () => {
  const { desk, phone } = await party()
  await phone.send('callDesk', { reason: 'time' })
  const [{ id, isRequest }] = await desk.calls()
  const answer = await desk.answer('consoles.answer', { callId: id, answer: 'granted' })
  expect([isRequest, answer.code, phone.play().leftMs]).toEqual([false, 'not-a-request', null])
})

test('names typed over a line-up that has since changed overwrite nobody', async () => {
  const { phone } = await party()
  const rename = (name) => phone.send('lineUp', { bowlers: [{ lineId: 1, name }], seen: ['Bob', 'Ann'] })
  await rename('Mum')
  expect([(await rename('Kid')).code, namesOn(phone)]).toEqual(['changed', ['Mum', 'Bob']])
})

test('a locked lane can watch and call, and the desk still scores it', async () => {
  const { desk, phone } = await party()
  await desk.call('consoles.lock', { lane: 1, isLocked: true })
  expect([(await phone.ball(5)).code, (await phone.send('callDesk', { reason: 'other' })).ok]).toEqual([
    'locked',
    true,
  ])
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 6 } })
  expect(phone.play().sides[0]).toMatchObject({ isLocked: true, lastBall: { mark: '6' } })
})

test('on a pair each phone scores its own side, a tablet both, and a correction is marked', async () => {
  const desk = await deskWithConsoles()
  const squads = ['Owls', 'Larks'].map((team, side) => ({
    team,
    lane: side + 1,
    bowlers: [{ name: `${team} one` }],
  }))
  const options = { party: '', scoring: 'live', plannedGames: 3, framesPerTurn: 1, crossLanes: true, squads }
  desk.act((action) => desk.features().lanes.open(action, options))
  const [owls, larks, tablet] = [
    await desk.phoneOn(1),
    await desk.phoneOn(2),
    await desk.paired('tablet', { lanes: [1] }),
  ]
  expect(tablet.play().sides).toHaveLength(2)
  expect((await owls.send('ball', { lane: 2, at: larks.play().sheet.up, entry: { pins: 0 } })).ok).toBe(false)
  await owls.ball(7)
  await larks.ball(3)
  await owls.send('takeBack', { ball: owls.play().sides[0].lastBall })
  await larks.send('correct', { ball: larks.play().sides[0].lastBall, entry: { pins: 9 } })
  const lines = tablet.play().sheet.squads.map(({ lines: [{ total, corrected }] }) => [total, corrected])
  expect(lines).toEqual([
    [0, false],
    [9, true],
  ])
})

test('a tournament’s phone scores, and leaves the line-up and the move to the next lane to the desk', async () => {
  const desk = await deskWithConsoles()
  const tournamentId = await desk.call('tournaments.create', {
    ...{ name: 'Open', day: '2026-03-06', startMinute: 19 * 60, lanes: [1, 2] },
    rules: { games: 2, moveLanes: 1, cut: 2 },
    entries: ['Ann', 'Bob'].map((name) => ({ bowlers: [{ name }] })),
  })
  await desk.call('tournaments.start', { tournamentId, confirmed: true })
  const phone = await desk.phoneOn(1)
  await finish(phone)
  expect(phone.play().sides[0]).toMatchObject({ hasSetLineUp: true, nextGame: 'wait' })
  expect((await phone.send('nextGame', { after: 1 })).code).toBe('ask-desk')
  expect((await phone.send('lineUp', { bowlers: [{ name: 'Cy' }] })).code).toBe('ask-desk')
  await desk.call('tournaments.nextGame', { tournamentId, confirmed: true })
  expect([phone.view.lanes[0].lane, phone.play().gameNumber]).toEqual([2, 2])
})

test('a phone mends a finished tournament game only while that moves nobody', async () => {
  const desk = await deskWithConsoles()
  const tournamentId = await desk.call('tournaments.create', {
    ...{ name: 'Open', day: '2026-03-06', startMinute: 19 * 60, lanes: [1] },
    rules: { games: 1, finals: 'none' },
    entries: ['Ann', 'Bob'].map((name) => ({ bowlers: [{ name }] })),
  })
  await desk.call('tournaments.start', { tournamentId, confirmed: true })
  const phone = await desk.phoneOn(1)
  for (let ball = 0; ball < 40; ball++) await phone.ball(ball === 0 ? 4 : 1)
  const lines = () => phone.play().sheet.squads[0].lines
  const mend = (frame, pins) =>
    phone.send('correct', { ball: { lineId: lines()[1].id, frame, position: 0, mark: '1' }, entry: { pins } })
  expect(await mend(0, 2)).toMatchObject({ ok: true })
  expect(await mend(1, 8)).toEqual({ ok: false, code: 'ask-desk', message: expect.stringContaining('wins') })
  expect(lines().map(({ total }) => total)).toEqual([23, 21])
})

test('a TV shows the lane’s code until the first ball, and a board within a second of its change', async () => {
  const { desk, phone } = await party()
  const [tv, board] = [
    await desk.paired('tv', { lanes: [1, 2, 3] }),
    await desk.paired('tv', { board: 'waiting:list' }),
  ]
  expect(tv.play().link).toContain(phone.token)
  await desk.call('consoles.newCode', { lane: 1 })
  expect(tv.play().link).toContain(await desk.tokenOf(1))
  await desk.call('lanes.ball', { lane: 1, entry: { pins: 6 } })
  expect(tv.view).toMatchObject({ isPart: true, lanes: [{ lane: 1, play: { link: null } }] })

  await desk.call('floor.addWaiting', { name: 'Xavier Quill', headCount: 2 })
  desk.tick()
  expect(board.view.board.rows).toEqual([[1, 'Xavier', 'Now']])
})

test('the desk knows when a lane’s last device left', async () => {
  const { desk, phone } = await party()
  const lane = async () => (await desk.call('consoles.floor')).lanes[0]
  expect(await lane()).toMatchObject({ lane: 1, deviceCount: 1, silentSinceMs: null })
  desk.wait(2)
  desk.features().consoles.served.leave(phone.connection)
  expect(await lane()).toMatchObject({ deviceCount: 0, silentSinceMs: desk.clock.now() })
})
