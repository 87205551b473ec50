import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'
import { deskWithLane } from '../lanes/lanes.testing'

const minutes = (count) => count * 60_000
const report = (desk, more = {}) =>
  desk.call('laneLog.report', { lane: 1, from: '2026-03-01', to: '2026-03-31', ...more })
const stop = (desk, more = {}) => desk.call('laneLog.record', { lane: 1, cause: 'pin-jam', ...more })
const onTile = async (desk, lane = 1) => (await desk.view(lane)).tile.stopsThisMonth

test('the log has each stop’s cause, fix and downtime, and the frames between stops', async () => {
  const desk = await deskWithLane(['Maria'])
  await desk.bowl('XXXXXXXXXXXX')
  desk.wait(20)
  await stop(desk, { fix: 'Cleared the elevator', minutes: 3 })
  desk.wait(5)
  await desk.call('lanes.nextGame', { lane: 1 })
  await desk.bowl('X 72 9/ 5')
  desk.wait(10)
  await stop(desk, { cause: 'ball-return', note: 'Belt off', isStillOut: true })
  expect((await desk.view()).tile.outage).toBe('Belt off')
  desk.wait(12)
  expect((await report(desk)).entries[0]).toMatchObject({ isStillOut: true, allDownMs: minutes(12) })
  await desk.call('laneLog.mended', { lane: 1, fix: 'New belt' })
  desk.wait(60)

  expect(await report(desk)).toMatchObject({
    total: { stops: 2, downMs: minutes(15), frames: 14, framesPerStop: 7 },
    entries: [
      { causeName: 'Ball not returned', fix: 'New belt', allDownMs: minutes(12), framesSince: 4 },
      { causeName: 'Pins stuck', fix: 'Cleared the elevator', allDownMs: minutes(3), framesSince: null },
    ],
  })
  expect((await report(desk, { lane: null })).lanes.map(({ stops }) => stops).slice(0, 3)).toEqual([2, 0, 0])
})

test('a tile counts this month’s stops on its own lane, and not planned upkeep', async () => {
  const desk = await deskWithLane()
  for (const cause of ['pin-jam', 'upkeep', 'sweep']) await stop(desk, { cause })
  await desk.call('lanes.takeOutOfService', { lane: 1, reason: 'Jam' })
  expect([await onTile(desk), await onTile(desk, 2)]).toEqual([3, 0])
  desk.wait(26 * 24 * 60)
  expect(await onTile(desk)).toBe(0)
})

test('a lane that is out across two periods is down in each for its share', async () => {
  const desk = await deskWithLane()
  await stop(desk, { isStillOut: true })
  desk.wait(10 * 60)
  await desk.call('laneLog.mended', { lane: 1 })
  const on = async (day) => (await report(desk, { from: day, to: day })).total
  expect([await on('2026-03-06'), await on('2026-03-07')]).toMatchObject([
    { stops: 1, downMs: minutes(9 * 60) },
    { stops: 0, downMs: minutes(60) },
  ])
})

test('a quick stop leaves undo to the last ball, and one that took the lane out is undone with it', async () => {
  const desk = await deskWithLane()
  await desk.bowl('7')
  await stop(desk)
  await stop(desk, { isStillOut: true })
  await desk.call('lanes.undo', { lane: 1 })
  await desk.call('lanes.undo', { lane: 1 })
  expect([desk.marks('Maria'), await onTile(desk)]).toEqual(['', 1])
})

test('an outage with only a reason can be given a cause and a fix, and stays in the log', async () => {
  const desk = await deskWithLane()
  await desk.call('lanes.takeOutOfService', { lane: 1, reason: 'Oiling' })
  expect((await report(desk)).entries).toMatchObject([{ stopId: null, note: 'Oiling' }])
  await desk.call('laneLog.edit', { stopId: null, outageId: 1, cause: 'upkeep', note: 'Oiling', fix: 'Done' })
  expect(await report(desk)).toMatchObject({ total: { stops: 0 }, entries: [{ stopId: 1, fix: 'Done' }] })
  expect(await desk.refusal('laneLog.remove', { stopId: 1 })).toContain('was out of service then')
  await desk.call('laneLog.remove', { stopId: await stop(desk) })
  expect((await report(desk)).entries).toHaveLength(1)
})

test.each([
  ['laneLog.record', { lane: 99, cause: 'sweep' }, 'There is no lane 99.'],
  ['laneLog.record', { lane: 1, cause: '' }, 'Choose a cause.'],
  [
    'laneLog.record',
    { lane: 1, cause: 'sweep', minutes: -1 },
    'The time down is from 0 minutes to 24 hours.',
  ],
  ['laneLog.mended', { lane: 1 }, 'Lane 1 is in service.'],
  ['laneLog.report', { from: '2026-03-02', to: '2026-03-01' }, 'The first day is after the last.'],
])('%s refuses %j', async (call, input, message) => {
  expect(await (await deskWithLane()).refusal(call, input)).toBe(message)
})

test('a period too long for the main thread is reported alike', async () => {
  const desk = testDesk()
  await desk.call('laneLog.record', { lane: 2, cause: 'sweep', minutes: 5 })
  const since = (from) => desk.call('laneLog.report', { from, to: '2026-03-06' })
  const short = await since('2026-03-01')
  expect(short.total.stops).toBe(1)
  expect(await since('2025-03-01')).toEqual({ ...short, from: '2025-03-01' })
})
