import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, sessionWithBackup, testSession } from './session.testing'

test('a restore says what it sets aside, reuses no sheet number, and can be reversed', async () => {
  const app = await sessionWithBackup()
  const [{ path }] = await app.call('backups.list')
  expect(await app.call('backups.inspect', path)).toMatchObject({
    centreName: 'Maple Lanes',
    games: 1,
    loss: { visits: 1, games: 1, changedGames: 1, anyAction: true },
  })

  await app.restore('manual')
  await expect.poll(() => app.host.showPage.mock.calls).toEqual([['desk']])
  expect(await app.totals()).toEqual([7, null, null])
  expect(await app.open(3, 4)).toBe(3)

  await app.restore('before-restore')
  expect(await app.totals()).toEqual([9, 5, null])
  expect(await app.open(3)).toBe(4)
})

test('on a new PC nothing is lost, and numbering skips past whatever the old one may have printed', async () => {
  const [{ path }] = await (await sessionWithBackup()).call('backups.list')
  const app = testSession()
  expect(await app.answer('backups.restore', path)).toMatchObject({ code: 'bad-input' })
  app.host.chooseFileToOpen.mockResolvedValue(path)
  await app.call('backups.choose')
  const { loss } = await app.call('backups.inspect', path)
  expect(loss).toEqual({ visits: 0, games: 0, changedGames: 0, anyAction: false })
  await app.call('backups.restore', path)
  expect(await app.totals()).toEqual([7, null, null])
  expect(await app.open(2)).toBe(1002)
})

test.each([
  ['a text file', () => 'Maria 177\n'.repeat(100), 'is not a Lanedesk backup'],
  ['an empty file', () => '', 'is empty'],
  ['half a backup', (good) => good.subarray(0, good.length / 2), 'is damaged'],
  ['a backup with a bad page', (good) => good.fill(0xa5, 8192, 12288), 'is damaged'],
  ['a backup from a newer version', (good) => good.fill(9, 63, 64), 'newer Lanedesk'],
])('%s is refused, and the desk goes on', async (_, spoil, cause) => {
  const app = await sessionWithBackup()
  const [{ path }] = await app.call('backups.list')
  writeFileSync(path, spoil(readFileSync(path)))
  expect(await app.answer('backups.inspect', path)).toMatchObject({
    code: 'bad-backup',
    message: expect.stringContaining(cause),
  })
  expect(await app.answer('backups.restore', path)).toMatchObject({ ok: false })
  expect(await app.totals()).toEqual([9, 5, null])
  expect(app.host.showPage).not.toHaveBeenCalled()
})

test('nothing is restored unless the present history can be backed up first', async () => {
  const app = await sessionWithBackup()
  const copy = join(scratchFolder(), 'copy.sqlite')
  writeFileSync(copy, readFileSync((await app.call('backups.list'))[0].path))
  rmSync(join(app.dataDir, 'backups'), { recursive: true })
  writeFileSync(join(app.dataDir, 'backups'), '')
  app.host.chooseFileToOpen.mockResolvedValue(copy)
  const answer = await app.answer('backups.restore', await app.call('backups.choose'))
  expect(answer).toMatchObject({ code: 'restore-failed' })
  expect(await app.totals()).toEqual([9, 5, null])
})

test('a ball keyed during a restore is refused rather than put into either history', async () => {
  const app = await sessionWithBackup()
  const [{ path }] = await app.call('backups.list')
  const restoring = app.call('backups.restore', path)
  expect(await app.ball(1, 1)).toMatchObject({ code: 'reopening' })
  await restoring
  expect(await app.totals()).toEqual([7, null, null])
})

test('with the history and its backups gone bad, the copy in the second folder is offered', async () => {
  const app = await sessionWithBackup()
  const stick = join(scratchFolder(), 'stick')
  mkdirSync(stick)
  app.host.chooseFolder.mockResolvedValue(stick)
  await app.call('backups.chooseSecondFolder')
  await app.stop()
  writeFileSync(app.file, '')
  rmSync(join(app.dataDir, 'backups'), { recursive: true })
  app.start()
  expect(await app.call('backups.list')).toMatchObject([{ isInSecondFolder: true }])
  await app.restore('manual')
  expect(await app.totals()).toEqual([9, 5, null])
})

test('the demo centre is a separate history, and the real one is as it was afterwards', async () => {
  const app = await sessionWithBackup()
  await app.call('demo.open')
  expect(await app.call('backups.status')).toMatchObject({ isDemo: true, last: null })
  expect(await app.answer('backups.backUpNow')).toMatchObject({ code: 'demo' })
  expect(await app.totals()).not.toEqual([9, 5, null])
  await app.call('demo.leave')
  expect(await app.totals()).toEqual([9, 5, null])
})

test('reversing a restore is said to bring the balls back, and to lose nothing', async () => {
  const app = await sessionWithBackup()
  await app.restore('manual')
  const backups = await app.call('backups.list')
  expect(backups.map(({ reason }) => reason)).toEqual(['after-restore', 'before-restore', 'manual'])
  expect(await app.call('backups.inspect', backups[1].path)).toMatchObject({
    loss: { visits: 0, games: 0, changedGames: 0, anyAction: false },
    gain: { games: 1, changedGames: 1 },
  })
})

test('a restore counts the accounts and lounge records that it would take, and signs nobody in', async () => {
  const app = testSession()
  const account = (username, role) => app.call('accounts.add', { username, role, password: 'long enough' })
  await account('Morgan', 'manager')
  const { id } = await account('Gone', 'attendant')
  await app.call('accounts.signIn', { username: 'Gone', password: 'long enough' })
  const { path } = (await app.call('backups.backUpNow')).last
  await app.call('backups.list')
  await app.answer('lounge.createPlayer', { username: 'Pip', password: 'pins' }, 'lounge')
  expect(await app.call('backups.inspect', path)).toMatchObject({ alsoLost: { staff: 0, players: 1 } })

  await app.call('accounts.signIn', { username: 'Morgan', password: 'long enough' })
  await account('New', 'attendant')
  await app.call('accounts.remove', { accountId: id })
  let { value: game } = await app.answer('lounge.startBowling', { names: ['Pip'], speed: 'slow' }, 'lounge')
  while (game.up) game = (await app.answer('lounge.bowl', { releaseX: 3 }, 'lounge')).value.game
  expect(await app.call('backups.inspect', path)).toMatchObject({
    alsoLost: { staff: 1, players: 1, loungeRecords: 1 },
    gain: { removedStaff: 1 },
  })
  await app.call('backups.restore', path)
  expect((await app.call('accounts.get')).signedIn).toBeNull()
})
