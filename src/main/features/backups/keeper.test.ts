import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { testDesk } from '../../desk.testing'
import { scratchFolder } from '../../session/session.testing'

async function openDesk(options = {}) {
  const desk = testDesk({ ...options, shell: { logError: vi.fn(), chooseFolder: vi.fn() } })
  await desk.call('settings.save', { centreName: 'Maple Lanes' })
  return {
    ...desk,
    /** Lets time pass, and gives the number of backups by then. */
    async after(minutes) {
      desk.wait(minutes)
      await desk.features().backups.keepUp()
      return (await desk.call('backups.list')).length
    },
  }
}

test('a desk that has never been used is not backed up', async () => {
  const desk = testDesk()
  await desk.features().backups.keepUp()
  expect(await desk.call('backups.status')).toMatchObject({ last: null, problem: null })
})

test('there is one backup each business day, across restarts', async () => {
  const desk = await openDesk()
  expect(await desk.after(0)).toBe(1)
  desk.restart()
  expect(await desk.after(8 * 60 + 59)).toBe(1)
  expect(await desk.after(1)).toBe(2)
  expect((await desk.call('backups.status')).last).toMatchObject({ atMs: desk.clock.atMs, reason: 'daily' })
})

test.each([
  ['begins', '2026-03-07T19:00-05:00', ['2026-03-07', '2026-03-08']],
  ['ends', '2026-10-31T19:00-04:00', ['2026-10-31', '2026-11-01']],
])('the night that summer time %s has one backup and one business day', async (_, evening, days) => {
  vi.stubEnv('TZ', 'America/New_York')
  onTestFinished(() => vi.unstubAllEnvs())
  const desk = await openDesk({ now: new Date(evening) })
  for (let lane = 1; lane <= 12; lane++) {
    await desk.call('floor.open', { lanes: [lane] })
    await desk.after(60)
  }
  expect(await desk.after(0)).toBe(2)
  const opened = desk.rows('SELECT businessDay FROM visits').map(({ businessDay }) => businessDay)
  // 04:00 comes eight hours after 19:00 in the spring, and ten in the autumn.
  const beforeCutOver = days[0] < '2026-06' ? 8 : 10
  expect(opened).toEqual(opened.map((_, hour) => days[hour < beforeCutOver ? 0 : 1]))
})

test('with the clock put back years in mid-game, balls, undo and backups go on', async () => {
  const desk = await openDesk()
  const ball = (pins) => desk.call('lanes.ball', { lane: 1, entry: { pins } })
  await desk.call('floor.open', { lanes: [1] })
  await ball(7)
  await desk.after(0)
  expect(await desk.after(-20 * 365 * 24 * 60)).toBe(2)
  await ball(2)
  await ball(5)
  await desk.call('lanes.undo', { lane: 1 })
  expect(desk.rows('SELECT balls, businessDay FROM lines')).toEqual([
    { balls: '7,2', businessDay: '2026-03-06' },
  ])
  expect((await desk.call('backups.status')).last.atMs).toBe(desk.clock.atMs)
})

test('a failure is reported until a later attempt succeeds', async () => {
  const desk = await openDesk()
  const folder = join(desk.dataDir, 'backups')
  writeFileSync(folder, 'in the way')
  expect(await desk.after(0)).toBe(0)
  expect((await desk.call('backups.status')).problem).toMatch(/^The backup failed: /)
  expect(desk.shell.send).toHaveBeenLastCalledWith('desk', { name: 'backups.changed', payload: null })
  rmSync(folder)
  expect(await desk.after(1)).toBe(0)
  expect(await desk.after(15)).toBe(1)
  expect((await desk.call('backups.status')).problem).toBeNull()
})

test('a USB stick gets each backup, is missed while unplugged, and keeps its other files', async () => {
  const desk = await openDesk()
  const stick = join(scratchFolder(), 'stick')
  mkdirSync(stick)
  writeFileSync(join(stick, 'accounts.sqlite'), 'theirs')
  writeFileSync(join(stick, 'lanedesk-2026-01-01T000000.000Z-daily.sqlite.partial'), 'cut short')
  desk.shell.chooseFolder.mockResolvedValue(stick)
  expect(await desk.call('backups.chooseSecondFolder')).toMatchObject({ isCopied: true, problem: null })

  renameSync(stick, `${stick}-unplugged`)
  desk.restart()
  await desk.after(1)
  expect(await desk.call('backups.status')).toMatchObject({
    isCopied: false,
    problem: expect.stringContaining(stick),
  })

  renameSync(`${stick}-unplugged`, stick)
  await desk.after(1)
  expect(await desk.call('backups.status')).toMatchObject({ isCopied: true, problem: null })
  expect(readdirSync(stick).sort()).toEqual([
    'accounts.sqlite',
    ...readdirSync(join(desk.dataDir, 'backups')).sort(),
  ])
})

test('the second folder cannot be inside the data folder', async () => {
  const desk = await openDesk()
  desk.shell.chooseFolder.mockResolvedValue(join(desk.dataDir, 'backups'))
  expect(await desk.answer('backups.chooseSecondFolder')).toMatchObject({ code: 'bad-folder' })
})

test('closing the day and trying again push out no backup that was made on purpose', async () => {
  const desk = await openDesk()
  const { path } = (await desk.call('backups.backUpNow')).last
  for (let day = 0; day < 4; day++) {
    desk.wait(1)
    await desk.call('backups.backUpAtClose')
    await desk.call('backups.tryAgain')
  }
  expect(await desk.call('backups.list')).toMatchObject([...Array(3).fill({ reason: 'day-close' }), { path }])
})

test('the backup that was made last is listed first, whatever the clock said', async () => {
  const desk = await openDesk()
  const reasons = async () => (await desk.call('backups.list')).map(({ reason }) => reason)
  await desk.call('backups.backUpNow')
  desk.wait(-600)
  await desk.call('backups.backUpAtClose')
  expect(await reasons()).toEqual(['day-close', 'manual'])
  await desk.after(700)
  expect(await reasons()).toEqual(['daily', 'manual', 'day-close'])
})

test('trying again makes the backup that failed', async () => {
  const desk = await openDesk()
  writeFileSync(join(desk.dataDir, 'backups'), 'in the way')
  await desk.after(0)
  rmSync(join(desk.dataDir, 'backups'))
  expect(await desk.call('backups.tryAgain')).toMatchObject({ problem: null, last: { reason: 'daily' } })
})
