import { expect, onTestFinished, test, vi } from 'vitest'
import { testDesk } from './desk.testing'
import { systemCaller } from './ipc'

test('every desk under test refuses a write that goes past the pipeline', () => {
  const { store, write } = testDesk().services()
  const add = () => store.run("INSERT INTO names (text, folded) VALUES ('Ann', 'ann')").changes
  expect(add).toThrow('Written past the pipeline')
  expect(() => store.snapshot(add)).toThrow('Written past the pipeline')
  expect(write(systemCaller, add)).toBe(1)
})

test('every event and board watches tables that exist', () => {
  const desk = testDesk()
  const tables = desk.rows("SELECT name FROM sqlite_schema WHERE type = 'table'").map(({ name }) => name)
  const watched = Object.values(desk.features())
    .flatMap(({ events = {}, boards }) => [...Object.values(events), ...(boards ? [boards] : [])])
    .flatMap(({ watches }) => watches.map(({ name }) => name))
  expect(watched).toContain('leagueSides')
  expect(watched.filter((name) => !tables.includes(name.split('.')[0]))).toEqual([])
})

test('no timer outlives its desk', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const desk = testDesk()
  const ofOneDesk = vi.getTimerCount()
  const chore = vi.fn()
  desk.services().later(10, chore)
  desk.restart()
  expect(vi.getTimerCount()).toBe(ofOneDesk)
  vi.advanceTimersByTime(10)
  expect(chore).not.toHaveBeenCalled()
})
