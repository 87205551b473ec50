import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { onceUpgraded, openSession } from '.'
import { unpackRelease } from '../release/release.testing'
import { isOlderFormat } from '../store'
import { runSql, scratchFolder, scribble } from './session.testing'

function start({ isLarge, harm = (_) => {} }) {
  const dataDir = scratchFolder()
  const { file, nowMs } = unpackRelease('league', dataDir)
  if (isLarge) runSql(file, 'CREATE TABLE padding AS SELECT zeroblob(11e6); DROP TABLE padding')
  harm(file)
  const opened = []
  const entrance = onceUpgraded(dataDir, () => {
    const wasOlder = isOlderFormat(file)
    const session = openSession({ dataDir, host: { logError: vi.fn() }, clock: { now: () => nowMs } })
    onTestFinished(session.close)
    opened.push({ wasOlder, page: session.firstPage })
    return session
  })
  const connection = { kind: 'desk', send: vi.fn() }
  entrance.connect(connection)
  return { dataDir, opened, told: connection.send, call: (name) => entrance.call(connection, name) }
}

test('a large history is upgraded off the main thread, while its window is told and its calls wait', async () => {
  const { dataDir, opened, told, call } = start({ isLarge: true })
  const [first, afterReload] = [call('settings.get'), call('settings.get')]
  expect([opened, told.mock.calls]).toEqual([[], Array(2).fill([{ name: 'upgrading', payload: null }])])
  for (const answer of [first, afterReload])
    expect(await answer).toMatchObject({ ok: true, value: { isSetUp: true } })
  expect(opened).toEqual([{ wasOlder: false, page: 'desk' }])
  expect(readdirSync(join(dataDir, 'backups'))).toEqual([expect.stringContaining('before-upgrade')])
})

test('a small one opens at once, with no notice', async () => {
  const { opened, told, call } = start({ isLarge: false })
  await call('settings.get')
  expect([opened, told.mock.calls]).toEqual([[{ wasOlder: true, page: 'desk' }], []])
})

test('a large one that cannot be upgraded leads to the recovery screen', async () => {
  const { opened, call } = start({ isLarge: true, harm: (file) => scribble(file, 100, 2000) })
  expect(await call('backups.fault')).toMatchObject({ value: { code: 'history-damaged' } })
  expect(opened).toMatchObject([{ page: 'recovery' }])
})
