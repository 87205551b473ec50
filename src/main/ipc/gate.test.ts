import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { testDesk } from '../desk.testing'
import { nameId } from '../features/lanes'
import { deskWithLane } from '../features/lanes/lanes.testing'
import { scratchFolder } from '../session/session.testing'
import { openStore } from '../store'
import {
  anyoneAtDesk,
  command,
  createBroadcaster,
  createGate,
  createPipeline,
  event,
  refuse,
  systemCaller,
} from '.'

/** The calls that a kind of window gets past the gate with, and their kinds. */
async function reachOf(window) {
  const desk = testDesk()
  const reached = {}
  for (const [feature, { calls }] of Object.entries(desk.features())) {
    for (const [name, { kind }] of Object.entries(calls)) {
      const { code } = await desk.answer(`${feature}.${name}`, Symbol('not an input'), window)
      if (code !== 'forbidden') reached[`${feature}.${name}`] = kind
    }
  }
  return reached
}

test('the print window can only fetch its sheet and say that it is ready', async () => {
  expect(Object.keys(await reachOf('print'))).toEqual(['printing.document', 'printing.ready'])
})

test('the overhead window can only read, and only the lanes and what it needs to draw them', async () => {
  const reach = await reachOf('overhead')
  expect(new Set(Object.values(reach))).toEqual(new Set(['query']))
  expect(Object.keys(reach).filter((name) => !/^(floor|overhead)\.|^settings\.get$/.test(name))).toEqual([])
})

test.each([
  ['succeeds', () => 7, { ok: true, value: 7, notices: '[{"name":"test.added","payload":1}]' }, 1],
  ['is refused', () => refuse('no', 'No.'), { ok: false, code: 'no', message: 'No.' }, 0],
  [
    'throws',
    () => JSON.parse('Maria'),
    { ok: false, code: 'bug', message: expect.not.stringContaining('Maria') },
    0,
  ],
])('a command that %s is saved and told of, or neither', async (_, finish, answer, count) => {
  const store = openStore(scratchFolder())
  const [send, logError] = [vi.fn(), vi.fn()]
  const added = event(['desk', 'overhead'], [{ name: 'names' }], () => 1)
  const connections = new Set([{ kind: 'overhead', send }])
  const broadcaster = createBroadcaster({ connections, logError, events: () => [['test.added', added]] })
  const pipeline = createPipeline({ store, clock: Date, broadcaster, logError, policies: () => [] })
  const run = () => nameId(store, 'Maria') && finish()
  const gate = createGate({
    isOpen: () => true,
    features: { test: { calls: { add: command({ input: z.void(), access: anyoneAtDesk, run }) } } },
    identify: (connection) => ({ caller: { ...systemCaller, connection } }),
    snapshot: store.snapshot,
    write: pipeline.run,
    readIfReady: pipeline.readIfReady,
    logError,
  })
  expect(await gate({ kind: 'desk', send }, 'test.add')).toEqual(answer)
  pipeline.run(systemCaller, () => undefined)
  expect(store.all('SELECT * FROM names')).toHaveLength(count)
  expect(send).toHaveBeenCalledTimes(count)
  expect(logError).toHaveBeenCalledTimes(answer.code === 'bug' ? 1 : 0)
  store.close()
})

describe('two connections of one kind', () => {
  function twoDesks() {
    const desk = testDesk()
    const [one, other] = [0, 1].map(() => ({ kind: 'desk', send: vi.fn() }))
    desk.connections.add(one).add(other)
    return { ...desk, one, other }
  }

  test('each get every event', async () => {
    const { answer, one, other } = twoDesks()
    const { notices } = await answer('floor.open', { lanes: [1] })
    expect(JSON.parse(notices).map(({ name }) => name)).toContain('floor.changed')
    for (const { send } of [one, other]) expect(JSON.stringify(send.mock.calls.flat())).toBe(notices)
  })

  test('keep their own search, lane, file and sign-in', async () => {
    const { answer, call, one, other } = twoDesks()
    const searches = await Promise.all([one, other].map((from) => answer('history.totals', {}, from)))
    expect(searches.map(({ ok }) => ok)).toEqual([true, true])

    await call('floor.select', { lane: 3 }, one)
    await call('floor.select', { lane: 5 }, other)
    expect((await call('floor.get', undefined, one)).selected.tile.lane).toBe(3)

    await call('exchange.dropFile', { name: 'a.csv', bytes: new Uint8Array(1) }, one)
    expect((await answer('exchange.preview', { format: 'tenpin' }, other)).code).toBe('no-file')

    await call('accounts.add', { username: 'Mo', password: 'pins and needles', role: 'manager' }, one)
    expect((await answer('settings.save', { laneCount: 9 }, other)).code).toBe('needs-manager')
    expect((await answer('settings.save', { laneCount: 9 }, one)).ok).toBe(true)
  })
})

describe('a ball', () => {
  const seven = { lane: 1, entry: { pins: 7 } }

  test('that is sent again counts once, across a restart too', async () => {
    const desk = await deskWithLane()
    await desk.answer('lanes.ball', seven, 'desk', { id: 'a' })
    desk.restart()
    expect((await desk.answer('lanes.ball', seven, 'desk', { id: 'a' })).ok).toBe(true)
    expect((await desk.answer('lanes.undo', { lane: 1 }, 'desk', { id: 'a' })).code).toBe('bad-input')
    expect(desk.marks('Maria')).toBe('7')
  })

  test('for a box that has been filled is refused, and told who is up', async () => {
    const desk = await deskWithLane()
    const expected = { lineId: desk.idOf('Maria'), frame: 0, position: 0 }
    await desk.call('lanes.ball', { lane: 1, entry: { pins: 'X' }, expected })
    expect(await desk.refusal('lanes.ball', { ...seven, expected })).toMatch(/Dev is up: frame 1, ball 1/)
    await desk.call('lanes.ball', seven)
    expect(await desk.refusal('lanes.undoBall', { lane: 1, expected })).toBe(
      'The last ball is now Dev, frame 1, 7 pins.',
    )
  })

  test('from a connection that has one lane reaches no other, and the journal names its device', async () => {
    const desk = await deskWithLane()
    await desk.open(['Sam'], { lanes: [2] })
    const device = { kind: 'desk', deviceId: 4, mayTouch: ({ lane }) => lane === 2, send() {} }
    expect((await desk.answer('lanes.ball', seven, device)).code).toBe('forbidden')
    expect((await desk.answer('lanes.close', { lane: 2 }, device)).code).toBe('forbidden')
    await desk.call('lanes.ball', { ...seven, lane: 2 }, device)
    expect(desk.rows("SELECT deviceId FROM journal WHERE kind = 'ball'")).toEqual([{ deviceId: 4 }])
  })
})
