import { expect, test } from 'vitest'
import { exchangeDesk } from '../exchange/exchange.testing'
import inspect from './inspect.task'

test('the games of an undone import are not counted, in a backup or in what restoring it would change', async () => {
  const desk = exchangeDesk()
  await desk.import('Name,Date,Score\nAl,2026-02-01,150')
  const { importId } = await desk.import(
    'Name,Date,Score\nBo,2026-03-01,99\nBo,2026-03-01,120\nBo,2026-03-01,110',
  )
  const backUp = (name) => {
    desk.services().store.db.prepare('VACUUM INTO ?').run(desk.pathOf(name))
    return () => inspect({ dataDir: desk.dataDir, backup: desk.pathOf(name) })
  }
  const before = backUp('before.sqlite')
  await desk.call('exchange.undoImport', { importId })
  const after = backUp('after.sqlite')
  expect(after()).toMatchObject({ games: 1, loss: { games: 0 }, gain: { games: 0 } })
  expect(before()).toMatchObject({ games: 4, loss: { games: 0 }, gain: { games: 3 } })
  await desk.call('exchange.putBackImport', { importId })
  expect(after()).toMatchObject({ games: 1, loss: { games: 3 }, gain: { games: 0 } })
})
