import { expect, test, vi } from 'vitest'
import { keptOnKeys, remembered } from './remembered'

test('a value that is kept on a key is seen by its keeper alone', () => {
  const [one, other] = [keptOnKeys(), keptOnKeys()]
  const key = { id: 1 }
  one.set(key, 'first')
  one.set(key, 'second')
  expect([one.get(key), other.get(key), one.get({ ...key })]).toEqual(['second', undefined, undefined])
  expect(Reflect.ownKeys(key)).toEqual(['id'])
})

test.each([[{}], [[]], [new Map()]])('what follows from %o is worked out once', (key) => {
  const work = vi.fn(() => '')
  const known = remembered(work)
  expect([known(key), known(key), work.mock.calls.length]).toEqual(['', '', 1])
})
