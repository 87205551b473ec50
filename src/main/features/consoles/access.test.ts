import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { declaredCalls } from '../../calls.testing'
import { membersOf } from '../../ipc'
import { deskWithConsoles } from './consoles.testing'

const onSquads = (desk) =>
  declaredCalls(desk).filter(({ name, input }) => name.startsWith('device.') && input.shape?.squadId)

/** An input that every call about a squad accepts. */
function inputAbout(phone) {
  const { sheet, sides } = phone.play()
  const [at, { lane }] = [sheet.up, phone.view.lanes[0]]
  const rest = { entry: { pins: 1 }, bowlers: [{ name: 'Eve' }], after: 1, reason: 'pins', callId: 1 }
  return { squadId: sides[0].squadId, lane, at, ball: { ...at, mark: '' }, lineId: at.lineId, ...rest }
}

async function codesFor(desk, device, input) {
  const codes = new Set()
  for (const { name } of onSquads(desk)) codes.add((await device.answer(name, input)).code ?? 'allowed')
  return [...codes]
}

test('over every call and event, a console has only its own, and no window has those', async () => {
  const desk = await deskWithConsoles()
  await desk.open(1, ['Ann'])
  const [stranger, phone] = [desk.connect(), await desk.phoneOn(1)]
  for (const { name } of declaredCalls(desk)) {
    const isRefused = async (from) => (await desk.answer(name, Symbol('no input'), from)).code === 'forbidden'
    const isOwn = name.startsWith('device.')
    expect([await isRefused(stranger.connection), await isRefused(phone.connection)], name).toEqual([
      !isOwn,
      !isOwn,
    ])
    for (const window of isOwn ? ['desk', 'overhead', 'lounge', 'print'] : [])
      expect(await isRefused(window), name).toBe(true)
  }
  for (const [name, { to }] of membersOf(desk.features(), ({ events }) => events))
    expect(name.startsWith('device.') ? to : to.filter((kind) => kind === 'console'), name).toEqual(
      name.startsWith('device.') ? ['console'] : [],
    )
})

test('a squad is out of reach of a stranger, a TV, and another lane’s phone and tablet', async () => {
  const desk = await deskWithConsoles()
  await desk.open(1, ['Ann'])
  await desk.open(2, ['Bob'])
  const [own, other] = [await desk.phoneOn(1), await desk.phoneOn(2)]
  const [tablet, tv] = [await desk.paired('tablet', { lanes: [2] }), await desk.paired('tv', { lanes: [1] })]
  const before = desk.rows('SELECT * FROM lines')
  expect(onSquads(desk).length).toBeGreaterThan(10)
  expect(await codesFor(desk, desk.connect(), inputAbout(own))).toEqual(['ended'])
  for (const device of [other, tablet, tv])
    expect(await codesFor(desk, device, inputAbout(own))).toEqual(['forbidden'])

  // Nor by naming its own squad with the other lane's box.
  const mixed = {
    ...inputAbout(own),
    squadId: inputAbout(other).squadId,
    bowlers: [{ lineId: 1, name: 'Eve' }],
  }
  for (const name of ['ball', 'takeBack', 'target', 'correct', 'skip', 'choose', 'lineUp'])
    expect((await other.answer(`device.${name}`, mixed)).code, name).toBe('changed')
  expect(desk.rows('SELECT * FROM lines')).toEqual(before)
})

test('a phone follows a transfer, then only reads its own sheet, until the day ends', async () => {
  const desk = await deskWithConsoles()
  await desk.open(1, ['Ann'])
  const phone = await desk.phoneOn(1)
  const input = inputAbout(phone)
  await desk.call('lanes.transfer', { from: 1, to: 4 })
  expect(phone.view.lanes.map(({ lane }) => lane)).toEqual([4])
  expect((await phone.answer('device.ball', input)).ok).toBe(true)

  await desk.close(4)
  await desk.open(4, ['Next party'])
  expect(phone.view.lanes).toEqual([])
  expect(await codesFor(desk, phone, inputAbout(await desk.phoneOn(4)))).toEqual(['forbidden'])
  expect(await codesFor(desk, phone, input)).toEqual(['closed', 'allowed'])
  expect((await phone.answer('device.sheet', input)).value.games[0].lines[0]).toMatchObject({
    name: 'Ann',
    total: 1,
  })

  desk.wait(10 * 60)
  desk.tick(30)
  expect(phone.view).toBeNull()
  expect((await desk.connect().join(phone.token)).code).toBe('ended')
})

test('a new code, or removal, ends a device at once and no other', async () => {
  const desk = await deskWithConsoles()
  await desk.open(1, ['Ann'])
  const [one, two, tablet] = [
    await desk.phoneOn(1),
    await desk.phoneOn(1),
    await desk.paired('tablet', { lanes: [1] }),
  ]
  const input = inputAbout(one)
  await desk.call('consoles.removeDevice', { id: one.connection.deviceId })
  expect([one.view, (await one.join()).code, (await two.ball(1)).ok]).toEqual([null, 'ended', true])

  await desk.call('consoles.newCode', { lane: 1 })
  expect([two.view, (await desk.connect().join(two.token)).code]).toEqual([null, 'ended'])
  expect(await codesFor(desk, two, input)).toEqual(['forbidden'])
  expect((await (await desk.phoneOn(1)).ball(2)).ok).toBe(true)

  desk.restart()
  expect((await desk.connect().join(tablet.token)).ok).toBe(true)
  await desk.call('consoles.removeDevice', { id: tablet.connection.deviceId })
  expect((await desk.connect().join(tablet.token)).code).toBe('ended')
})

test('a token cannot be made from another, and the history holds none', async () => {
  const desk = await deskWithConsoles()
  await desk.open(1, ['Ann'])
  await desk.open(2, ['Bob'])
  const [phone, tv] = [await desk.phoneOn(1), await desk.paired('tv', { lanes: [1] })]
  for (const token of [
    '',
    'x',
    's1.',
    's1.é',
    phone.token.replace('s1', 's2'),
    phone.token.replace('s1', 'd1'),
    `${phone.token}A`,
  ])
    expect((await desk.connect().join(token)).code, token).toBe('ended')
  const stored = ['', '-wal']
    .map((end) => readFileSync(join(desk.dataDir, `lanedesk.sqlite${end}`), 'latin1'))
    .join()
  expect(stored).toContain('Phone 1')
  for (const { token } of [phone, tv]) expect(stored).not.toContain(token.split('.')[1])
})

test('a pairing code works once, for ten minutes, and only so many screens may wait', async () => {
  const desk = await deskWithConsoles()
  const codeOf = async () => (await desk.connect().answer('device.askToPair')).value
  const pair = async (code) => (await desk.answer('consoles.pair', { code, kind: 'tv', lanes: [1] })).code
  const [used, old] = [await codeOf(), await codeOf()]
  expect([await pair(used), await pair(used)]).toEqual([undefined, 'not-found'])
  desk.wait(10)
  expect(await pair(old)).toBe('not-found')
  const codes = []
  for (let screen = 0; screen < 40; screen++) codes.push(await codeOf())
  expect(codes.filter(Boolean)).toHaveLength(30)
})

test('nothing that a console receives names another party, a phone number or takings', async () => {
  const desk = await deskWithConsoles()
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 550, hourCents: 3600 })
  await desk.open(1, ['Ann'], { plannedGames: 1 })
  const devices = [
    desk.connect(),
    await desk.phoneOn(1),
    await desk.paired('tablet', { lanes: [1] }),
    await desk.paired('tv', { lanes: [1] }),
  ]
  const [, phone, tablet] = devices
  const { visitId } = await desk.open(2, ['Quentin'], { party: 'Zanzibar' })
  const booking = { day: '2026-03-06', startMinute: 22 * 60, minutes: 60, lanes: [1], headCount: 4 }
  await desk.call('bookings.book', { ...booking, name: 'Okonkwo', phone: '555-0147' })
  await desk.call('floor.addWaiting', { name: 'Xavier', headCount: 2 })
  await desk.call('billing.addCharge', { visitId, label: 'Nachos', unitCents: 7319 })
  await desk.call('billing.addCharge', { visitId: 1, label: 'Nachos', unitCents: 7319 })
  await desk.call('lanes.ball', { lane: 2, entry: { pins: 3 } })
  await desk.call('lanes.takeOutOfService', { lane: 1, reason: 'Ring Yolanda' })
  await desk.call('lanes.returnToService', { lane: 1 })
  const input = inputAbout(phone)
  const tryEverything = async () => {
    for (const device of devices) for (const { name } of declaredCalls(desk)) await device.answer(name, input)
    desk.tick(30)
  }
  await tryEverything()
  await desk.close(1)
  await tryEverything()
  expect(tablet.view.lanes[0].bookedAt).toMatch(/10:00/)

  const heard = JSON.stringify(devices.map((device) => device.heard))
  expect(heard).toContain('Ann')
  expect(heard.match(/Quentin|Zanzibar|Okonkwo|555-0147|Xavier|Yolanda|Nachos|7319|73\.19|Cents/g)).toBeNull()
  await desk.open(1, ['Wilhelmina'])
  expect(JSON.stringify(tablet.view)).toContain('Wilhelmina')
  expect(JSON.stringify(phone.heard)).not.toContain('Wilhelmina')
})
