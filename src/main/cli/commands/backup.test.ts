import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { scratchFolder, sessionWithBackup } from '../../session/session.testing'
import { lanedesk } from '../cli.testing'

test('backup and check work beside the desk, and restore only once it is closed', async () => {
  const app = await sessionWithBackup()
  const file = join(scratchFolder(), "Friday's.sqlite")
  expect((await lanedesk(app, 'backup', file, '--json')).json).toEqual({
    file,
    bytes: readFileSync(file).length,
  })
  expect(await lanedesk(app, 'check')).toMatchObject({
    status: 0,
    stdout: '2 lines scored again · no problems\n',
  })
  await app.open(3, 1)
  expect(await lanedesk(app, 'restore', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^The desk is open/),
  })

  await app.stop()
  const { json } = await lanedesk(app, 'restore', file, '--json')
  expect(json).toMatchObject({ games: 2, setAside: { visits: 1, games: 1, changedGames: 0 } })
  app.start()
  expect(await app.totals()).toEqual([9, 5, null])

  await app.stop()
  expect((await lanedesk(app, 'restore', json.keptAt)).stdout).toContain('which holds 3 games')
  app.start()
  expect(await app.totals()).toEqual([9, 5, 1])
})

test('backup replaces an earlier backup and nothing else', async () => {
  const app = await sessionWithBackup()
  const folder = scratchFolder()
  writeFileSync(join(folder, 'notes.txt'), 'mine')
  for (const [file, status, cause] of [
    [join(folder, 'nightly.sqlite'), 0, ''],
    [join(folder, 'nightly.sqlite'), 0, ''],
    [join(folder, 'notes.txt'), 2, 'is not a Lanedesk backup'],
    [folder, 2, 'is not a Lanedesk backup'],
    [join(folder, 'gone', 'a.sqlite'), 2, 'is not there'],
    [app.file, 2, 'beside the history'],
  ]) {
    expect(await lanedesk(app, 'backup', file)).toMatchObject({
      status,
      stderr: expect.stringContaining(cause),
    })
  }
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine')
  expect((await lanedesk({ dataDir: scratchFolder() }, 'backup', join(folder, 'b'))).stderr).toMatch(
    /no history/,
  )
  expect((await lanedesk(app, 'restore', join(folder, 'b'))).stderr).toMatch(/is not there/)
})

test.each([
  ['total = 10', 'wrong-score', 'Line 1: total is 10, but its balls give 9.'],
  ['strikes = 1', 'wrong-score', 'Line 1: strikes is 1, but its balls give 0.'],
  ["balls = '6,8'", 'unreadable-line', 'Line 1: frame 1 is impossible.'],
  ["balls = 'seven'", 'unreadable-line', 'Line 1: its balls cannot be read.'],
  ['nameId = 99', 'broken-reference', 'Row 1 of lines refers to a missing row of names.'],
])('check finds a line with %s', async (change, code, message) => {
  const app = await sessionWithBackup()
  new Database(app.file).exec(`PRAGMA foreign_keys = OFF; UPDATE lines SET ${change} WHERE id = 1`).close()
  expect(await lanedesk(app, 'check', '--json')).toMatchObject({
    status: 1,
    json: { ok: false, lines: 2, problems: [{ code, message }] },
  })
})

test.each([0, 8192])('check fails on a file that is damaged from byte %i', async (offset) => {
  const app = await sessionWithBackup()
  await app.stop()
  writeFileSync(app.file, readFileSync(app.file).fill(0xa5, offset, offset + 4096))
  const { status, json } = await lanedesk(app, 'check', '--json')
  expect([status, json.problems[0].code]).toEqual([1, 'damaged'])
})
