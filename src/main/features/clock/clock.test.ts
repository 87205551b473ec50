import { expect, test } from 'vitest'
import { testSession } from '../../session/session.testing'

const minuteMs = 60_000
const deadBattery = new Date(2000, 0, 1, 12).getTime()

/** A centre that charges 60 cents a minute, on a PC whose clock can be set. */
async function centre() {
  const app = testSession()
  let upMs = 0
  Object.assign(app.clock, { now: () => app.clock.atMs, steadyMs: () => upMs })
  await app.call('billing.saveRates', { currency: 'USD', gameCents: null, hourCents: 3600 })
  return Object.assign(app, {
    wait(minutes) {
      upMs += minutes * minuteMs
      app.clock.atMs += minutes * minuteMs
    },
    async restartAt(atMs) {
      await app.stop()
      app.clock.atMs = atMs
      app.start()
    },
    minutesBilled: async (visitId) => (await app.call('billing.bill', { visitId })).totalCents / 60,
    cause: async () => (await app.call('clock.doubt'))?.cause,
  })
}

test('a lane opened on a dead battery is billed for its real time, on the real day, once the clock is set', async () => {
  const app = await centre()
  const trueMs = app.clock.atMs
  await app.restartAt(deadBattery)
  expect(await app.call('clock.doubt')).toEqual({ cause: 'behind', trustedMs: trueMs })
  const visitId = await app.open(1, 7)
  app.wait(20)
  await app.restartAt(app.clock.atMs)
  expect(await app.cause()).toBe('behind')

  app.clock.atMs = trueMs + 30 * minuteMs
  expect(await app.minutesBilled(visitId)).toBe(20)
  expect(await app.call('lanes.visit', { visitId })).toMatchObject({ businessDay: '2026-03-06' })
  expect(await app.cause()).toBe('changed')
  await app.call('clock.trust')
  expect(await app.cause()).toBeUndefined()
})

test('a new desk knows a dead battery too', async () => {
  const app = testSession()
  await app.stop()
  Object.assign(app.clock, { atMs: deadBattery, steadyMs: () => 0 })
  app.start()
  expect(await app.call('clock.doubt')).toMatchObject({ cause: 'behind' })
})

test.each([-3 * 24 * 60, -60, -2, 2, 60, 73 * 365 * 24 * 60])(
  'a clock moved by %i minutes gives no time and takes none, through a transfer and an outage',
  async (byMinutes) => {
    const app = await centre()
    const hourly = await app.open(1)
    await app.call('floor.open', { lanes: [2], minutes: 60 })
    app.wait(10)
    await app.call('lanes.transfer', { from: 1, to: 3 })
    await app.call('lanes.takeOutOfService', { lane: 3, reason: 'Jam' })
    app.wait(5)
    app.clock.atMs += byMinutes * minuteMs
    app.wait(5)
    await app.call('lanes.returnToService', { lane: 3 })
    app.wait(10)
    await app.call('lanes.close', { lane: 3, confirmed: true })
    expect(await app.minutesBilled(hourly)).toBe(20)
    expect((await app.call('floor.get')).tiles[1].time.leftMs).toBe(30 * minuteMs)
    expect((await app.cause()) !== undefined).toBe(Math.abs(byMinutes) >= 5)
  },
)

test.each([
  ['set back', -600, 'behind', 20],
  ['a night later', 600, undefined, 620],
  ['years later', 26 * 365 * 24 * 60, 'idle', 20],
])('a desk that starts with lanes open and its clock %s', async (_, byMinutes, cause, billed) => {
  const app = await centre()
  const visitId = await app.open(1)
  app.wait(20)
  await app.ball(1, 7)
  for (let start = 0; start < 2; start++) {
    await app.restartAt(app.clock.atMs + (start ? 0 : byMinutes * minuteMs))
    expect([await app.cause(), await app.minutesBilled(visitId)]).toEqual([cause, billed])
  }
})

test('a stay that an earlier version left years long is priced at a week', async () => {
  const app = await centre()
  const visitId = await app.open(1)
  app.wait(26 * 365 * 24 * 60)
  expect(await app.minutesBilled(visitId)).toBe(7 * 24 * 60)
})

test.each([-120, 120])(
  'a lane closed before the clock moved by %i minutes cannot be reopened at its old times',
  async (byMinutes) => {
    const app = await centre()
    const visitId = await app.open(1, 7)
    await app.open(2, 7)
    app.wait(20)
    await app.call('lanes.close', { lane: 1, confirmed: true })
    app.clock.atMs += byMinutes * minuteMs
    await app.answer('lanes.undo', { lane: 1, confirmed: true })
    expect(await app.minutesBilled(visitId)).toBe(20)
    await app.call('lanes.undo', { lane: 2 })
    expect(await app.totals()).toEqual([null, 0, null])
  },
)

test('a backup restored on a dead battery has no lane that starts in the future', async () => {
  const app = await centre()
  const trueMs = app.clock.atMs
  const visitId = await app.open(1, 7)
  await app.call('backups.backUpNow')
  await app.restartAt(deadBattery)
  await app.restore('manual')
  expect(await app.cause()).toBe('behind')
  app.wait(20)
  app.clock.atMs = trueMs + 30 * minuteMs
  expect(await app.minutesBilled(visitId)).toBe(20)
})
