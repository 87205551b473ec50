import { statSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openStore } from '.'
import { scratchFolder } from '../session/session.testing'

/** A store whose timers wait for the test, and a write of about 5 MB, which is enough to fill the log. */
function storeAndWrite() {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const store = openStore(scratchFolder())
  onTestFinished(store.close)
  store.db.exec('CREATE TABLE filler (bytes)')
  const write = (rows) =>
    store.transaction(() => {
      for (let row = 0; row < rows; row++) store.run('INSERT INTO filler VALUES (zeroblob(?))', 5e6 / rows)
    })
  return { store, write, movedWrites: () => Math.floor(statSync(store.db.name).size / 5e6) }
}

test('a write of many rows leaves moving the log to a later turn, and one of few does not', () => {
  const { write, movedWrites } = storeAndWrite()
  write(500)
  expect(movedWrites()).toBe(0)
  vi.runAllTimers()
  expect(movedWrites()).toBe(1)
  write(2)
  expect(movedWrites()).toBe(2)
})

test('large writes with no turn between them do not let the log grow', () => {
  const { write, movedWrites } = storeAndWrite()
  for (const rows of [500, 500, 500]) write(rows)
  expect(movedWrites()).toBe(3)
})

test('a history that is closed before its log is moved has the write', () => {
  const { store, write, movedWrites } = storeAndWrite()
  write(500)
  store.close()
  vi.runAllTimers()
  expect(movedWrites()).toBe(1)
})
