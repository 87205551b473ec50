import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { anyoneAtDesk, command, createGate, createNews, refuse } from '.'
import { testDesk } from '../desk.testing'
import { scratchFolder } from '../session/session.testing'
import { nameId, openStore } from '../store'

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
  ['succeeds', () => 7, { ok: true, value: 7, notices: '[{"name":"test.added","payload":[1]}]' }, 1],
  ['is refused', () => refuse('no', 'No.'), { ok: false, code: 'no', message: 'No.' }, 0],
  [
    'throws',
    () => JSON.parse('Maria'),
    { ok: false, code: 'bug', message: expect.not.stringContaining('Maria') },
    0,
  ],
])('a command that %s is saved and told of, or neither', async (_, finish, answer, count) => {
  const store = openStore(scratchFolder())
  const shell = { send: vi.fn(), logError: vi.fn() }
  const news = createNews(shell, () => features)
  function run() {
    news.announce('names', nameId(store, 'Maria'))
    return finish()
  }
  const features = {
    test: {
      calls: { add: command({ input: z.void(), access: anyoneAtDesk, run }) },
      events: { added: { topic: 'names', windows: ['desk', 'overhead'], payload: (ids) => ids } },
    },
  }
  const gate = createGate({ features, store, news, shell, authorise() {} })
  expect(await gate('desk', 'test.add')).toEqual(answer)
  news.publish()
  expect(store.all('SELECT * FROM names')).toHaveLength(count)
  expect(shell.send).toHaveBeenCalledTimes(count)
  expect(shell.logError).toHaveBeenCalledTimes(answer.code === 'bug' ? 1 : 0)
  store.close()
})
