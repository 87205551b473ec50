import { cpSync } from 'node:fs'
import Database from 'better-sqlite3'
import { afterEach, expect, test, vi } from 'vitest'
import { restoreHistory } from '../features/backups'
import { backupsFolder, backupsIn } from '../store'
import { migrations } from '../store/migrations'
import { scratchFolder, sessionWithBackup, testSession } from './session.testing'

// A kill leaves the files as they are at that instant. These tests copy the data folder before every
// step that changes it, and start a desk on each copy.
const steps = vi.hoisted(() => ({ before: undefined }))

vi.mock('node:fs', async (original) => {
  const fs = await original()
  const watched = ['renameSync', 'rmSync', 'copyFileSync', 'mkdirSync'].map((name) => [
    name,
    (...args) => (steps.before?.(), fs[name](...args)),
  ])
  return { ...fs, ...Object.fromEntries(watched) }
})

function foldersDuring(dataDir, work) {
  const copies = []
  function copy() {
    copies.push(scratchFolder())
    cpSync(dataDir, copies.at(-1), { recursive: true })
  }
  const { exec } = Database.prototype
  const spy = vi.spyOn(Database.prototype, 'exec').mockImplementation(function (sql) {
    exec.call(this, sql)
    copy()
    return this
  })
  steps.before = copy
  work()
  steps.before = undefined
  spy.mockRestore()
  copy()
  return copies
}

const restore = (dataDir, backup, atMs) => restoreHistory({ dataDir, source: { backup }, atMs })

const released = migrations.length
afterEach(() => void migrations.splice(released))

test('a restore killed at any step leaves the old history or the new, never a mixture', async () => {
  const app = await sessionWithBackup()
  // Copied while open, so its newest balls are in the log, which must never meet the restored file.
  const dataDir = scratchFolder()
  cpSync(app.dataDir, dataDir, { recursive: true })
  const [backup] = backupsIn(backupsFolder(dataDir))

  const outcomes = []
  for (const folder of foldersDuring(dataDir, () => restore(dataDir, backup.path, app.clock.now()))) {
    const next = testSession(folder)
    const totals = String(await next.totals())
    if (totals === '7,,') expect(backupsIn(backupsFolder(folder)).at(-2).reason).toBe('before-restore')
    if (totals !== outcomes.at(-1)) outcomes.push(totals)
    await next.stop()
  }
  expect(outcomes).toEqual(['9,5,', '7,,'])
})

test('a migration killed at any step is made exactly once, after a backup', async () => {
  const app = await sessionWithBackup()
  await app.stop()
  // With so small a cache, the unfinished transaction spills onto the disk.
  migrations.push(
    'PRAGMA cache_size = 1; CREATE TABLE padding (bytes); INSERT INTO padding VALUES (zeroblob(100000))',
    'INSERT INTO padding VALUES (1)',
  )
  for (const folder of foldersDuring(app.dataDir, app.start)) {
    const next = testSession(folder)
    expect(await next.totals()).toEqual([9, 5, null])
    await next.stop()
    const db = new Database(next.file)
    expect(db.prepare('SELECT count(*) FROM padding').pluck().get()).toBe(2)
    db.close()
    expect(backupsIn(backupsFolder(folder)).map(({ reason }) => reason)).toContain('before-upgrade')
  }
})

test('a migration that fails leaves the history as it was', async () => {
  const app = await sessionWithBackup()
  await app.stop()
  migrations.push('DELETE FROM names')
  app.start()
  expect(app.page).toBe('recovery')
  migrations.pop()
  await app.call('backups.retry')
  expect(await app.totals()).toEqual([9, 5, null])
})

test('a backup from before a migration is brought up to date as it is restored', async () => {
  const app = await sessionWithBackup()
  await app.stop()
  const [backup] = backupsIn(backupsFolder(app.dataDir))
  migrations.push("UPDATE lines SET balls = '8', total = 8, firstBallPins = 8")
  restore(app.dataDir, backup.path, app.clock.now())
  app.start()
  expect(await app.totals()).toEqual([8, null, null])
})
