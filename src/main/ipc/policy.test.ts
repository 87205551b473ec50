import { describe, expect, test } from 'vitest'
import { deskWithLane } from '../features/lanes/lanes.testing'
import { sessionWithBackup } from '../session/session.testing'

const rates = { currency: 'USD', gameCents: null, hourCents: 3000 }
const mo = { username: 'Mo', password: 'pins and needles' }
const ali = { username: 'Ali', password: 'needles and pins' }

async function hourlyLane(options) {
  const desk = await deskWithLane()
  await desk.call('billing.saveRates', rates)
  const { visitId } = await desk.open(['Sam'], { lanes: [2], ...options })
  const bill = () => desk.call('billing.bill', { visitId })
  const pay = async () =>
    desk.call('billing.pay', { visitId, method: 'cash', amountCents: (await bill()).dueCents })
  return { ...desk, visitId, bill, pay }
}

async function staff(desk) {
  await desk.call('accounts.add', { ...mo, role: 'manager' })
  await desk.call('accounts.add', { ...ali, role: 'attendant' })
  await desk.call('accounts.signIn', ali)
}

describe('a paid bill', () => {
  test('makes an extension final, and leaves the balls beneath it to be taken back', async () => {
    const desk = await hourlyLane({ minutes: 60 })
    await desk.bowl('72', 2)
    await desk.call('billing.extend', { lane: 2, minutes: 30 })
    await desk.pay()
    expect(await desk.refusal('lanes.undo', { lane: 2 })).toBe(
      'That cannot be undone: a payment has been taken since.',
    )
    await desk.call('lanes.undoBall', { lane: 2 })
    expect([desk.marks('Sam'), await desk.bill()]).toMatchObject(['7', { totalCents: 4500, dueCents: 0 }])
  })

  test('lets a close be undone at once, and not five hours later', async () => {
    const desk = await hourlyLane({})
    desk.wait(59.25)
    await desk.pay()
    desk.wait(0.5)
    const close = () => desk.call('lanes.close', { lane: 2, confirmed: true })
    await close()
    await desk.call('lanes.undo', { lane: 2 })
    await close()
    desk.wait(300)
    expect((await desk.answer('lanes.undo', { lane: 2 })).code).toBe('cannot-undo')
    expect((await desk.bill()).totalCents).toBe(3000)
  })
})

test('a transfer from a lane that is now out of service says so, and the balls can be taken back', async () => {
  const desk = await deskWithLane(['Maria'], { lanes: [4] })
  await desk.bowl('X 7', 4)
  await desk.call('lanes.transfer', { from: 4, to: 10 })
  await desk.call('lanes.takeOutOfService', { lane: 4, reason: 'Jam' })
  expect(await desk.refusal('lanes.undo', { lane: 10 })).toBe(
    'That cannot be undone: lane 4 is out of service now.',
  )
  const takeBack = () => desk.answer('lanes.undoBall', { lane: 10 })
  expect([(await takeBack()).value.what, (await takeBack()).value.what, (await takeBack()).code]).toEqual([
    'Maria, frame 2, 7 pins',
    'Maria, frame 1, strike',
    'nothing-to-undo',
  ])
})

test('undoing a correction changes only the game on show', async () => {
  const desk = await deskWithLane(['Maria'])
  const lineIds = []
  for (const next of ['nextGame', 'nextGame', 'close']) {
    await desk.bowl('72')
    lineIds.push(desk.idOf('Maria'))
    await desk.call(`lanes.${next}`, { lane: 1, confirmed: true })
  }
  const correct = (lineId) =>
    desk.call('lanes.correctBall', { lineId, frame: 0, position: 0, entry: { pins: 1 } })
  const totals = () => desk.rows('SELECT total FROM lines').map(({ total }) => total)
  await correct(lineIds[1])
  await correct(lineIds[2])
  expect(await desk.refusal('lanes.undoCorrection', { lineId: lineIds[0] })).toBe(
    'There is no correction to undo.',
  )
  await desk.call('lanes.undoCorrection', { lineId: lineIds[1] })
  expect(totals()).toEqual([9, 9, 3])
})

test.each([
  ['lanes.addSheetGame', {}],
  ['lanes.addSheetBowler', { bowler: { name: 'Uma' } }],
])('%s on an earlier day takes a manager', async (name, input) => {
  const desk = await deskWithLane(['Tom'], { scoring: 'paper' })
  await desk.call('lanes.close', { lane: 1 })
  await staff(desk)
  await desk.call(name, { ...input, squadId: 1 })
  desk.wait(24 * 60)
  expect((await desk.answer(name, { ...input, squadId: 1 })).code).toBe('needs-manager')
})

test('undoing a charge takes whoever could add it, is recorded, and redraws the bill', async () => {
  const desk = await hourlyLane({})
  await staff(desk)
  await desk.call('billing.addCharge', { visitId: desk.visitId, label: 'Socks', unitCents: 200 })
  await desk.call('accounts.signOut')
  expect((await desk.answer('lanes.undo', { lane: 2 })).code).toBe('sign-in')
  await desk.call('accounts.signIn', mo)
  expect((await desk.answer('lanes.undo', { lane: 2 })).notices).toContain('billing.changed')
  expect(desk.rows("SELECT accountId, detail ->> 'kind' AS kind FROM journal WHERE kind = 'undo'")).toEqual([
    { accountId: 1, kind: 'charge-added' },
  ])
})

test('one approval carries out one restore, which goes on the managers’ record', async () => {
  const app = await sessionWithBackup()
  await staff(app)
  const { path } = (await app.call('backups.list')).find(({ reason }) => reason === 'manual')
  await app.call('backups.inspect', path)
  expect((await app.answer('backups.restore', path)).code).toBe('needs-manager')
  await app.call('accounts.approve', mo)
  await app.call('backups.restore', path)
  expect(await app.call('accounts.activity')).toMatchObject([
    { what: 'Restored a backup', by: 'Ali', approvedBy: 'Mo' },
  ])
  expect(await app.call('accounts.get')).toMatchObject({ members: [], signedIn: null })
})

test('an erased name is in no stored answer', async () => {
  const desk = await deskWithLane()
  const regularId = await desk.call('regulars.create', { name: 'Quigley' })
  await desk.answer('floor.open', { lanes: [2], bowlers: [{ name: 'Quigley', regularId }] }, 'desk', {
    id: 'a',
  })
  await desk.call('lanes.close', { lane: 2, confirmed: true })
  const answers = () => JSON.stringify(desk.rows('SELECT * FROM commands'))
  expect(answers()).toContain('Quigley')
  await desk.call('regulars.erase', { regularId })
  expect(answers()).not.toContain('Quigley')
})
