import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { nameId } from '../../features/lanes'
import { openStore, runTask, stopTasks } from '..'

function testStore() {
  const dataDir = mkdtempSync(join(tmpdir(), 'lanedesk-'))
  const store = openStore(dataDir)
  onTestFinished(() => {
    store.close()
    rmSync(dataDir, { recursive: true })
  })
  return store
}

test('batches arrive in order, and the task never runs more than two ahead', async () => {
  const sent = new Int32Array(new SharedArrayBuffer(4))
  const batches = []
  const onProgress = vi.fn()
  async function onBatch(batch) {
    if (batch === 1) await vi.waitUntil(() => Atomics.load(sent, 0) >= 2)
    expect(Atomics.load(sent, 0)).toBeLessThanOrEqual(batch + 1)
    batches.push(batch)
  }
  expect(await runTask('sample', { count: 50, sent }, { onBatch, onProgress })).toBe('done')
  expect(batches).toEqual(Array.from({ length: 50 }, (_, index) => index + 1))
  expect(onProgress).toHaveBeenLastCalledWith(50, 50)
})

test('a task reads the history as it was at one moment, while the desk writes on', async () => {
  const store = testStore()
  nameId(store, 'Maria')
  const onBatch = (batch) => void nameId(store, `Bowler ${batch}`)
  expect(await runTask('sample', { act: 'read', count: 5 }, { store, onBatch })).toEqual([1, 1])
})

test.each([
  ['refuse', { code: 'no-good', message: 'That is no good.' }],
  ['throw', { code: 'SQLITE_ERROR', message: 'no such table: nowhere' }],
  ['exit', { message: 'A task ended early' }],
])('a task that fails by way of %s throws in its caller', async (act, error) => {
  await expect(runTask('sample', { act }, { store: testStore() })).rejects.toMatchObject(error)
})

test('no batch is delivered after a cancel', async () => {
  const stop = new AbortController()
  const onBatch = vi.fn(() => stop.abort())
  const run = runTask('sample', { count: Infinity }, { signal: stop.signal, onBatch })
  await expect(run).rejects.toMatchObject({ code: 'cancelled' })
  expect(onBatch).toHaveBeenCalledOnce()
})

test('a failure to take a batch ends the task', async () => {
  const onBatch = () => Promise.reject(new Error('No room'))
  await expect(runTask('sample', { count: Infinity }, { onBatch })).rejects.toThrow('No room')
})

test('a task that never looks up from SQLite is stopped all the same', async () => {
  const run = runTask('sample', { act: 'spin' }, { store: testStore(), onProgress: () => void stopTasks() })
  await expect(run).rejects.toMatchObject({ code: 'cancelled' })
})
