// The built command among files that other programs hold. It is for Windows, or Node for Windows under Wine.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { closeSync, constants, openSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { usualFirst } from '../../src/main/shell/usual-printer'
import { backupsFolder, backupsIn, databaseFile, writeWholeFile } from '../../src/main/store'
import { command, gamesIn, openHeadless, putReleaseHistory, valueOf, writeScores } from './desk'

/** libuv's flag for sharing a file with nobody, as Excel opens one. */
const exclusively = 0x10000000

function whileLocked(file: string, work: () => void): void {
  const handle = openSync(file, constants.O_RDWR | exclusively)
  work()
  closeSync(handle)
}

/** It sets the default printer, so it is left out on a real PC. */
async function matchPrinter(): Promise<void> {
  if (!process.env.WINEPREFIX) return
  const key = String.raw`HKCU\Software\Microsoft\Windows NT\CurrentVersion\Windows`
  assert.equal(
    spawnSync('reg', ['add', key, '/v', 'Device', '/d', 'Drucker Büro,winspool,Ne00:', '/f']).status,
    0,
  )
  assert.deepEqual(await usualFirst(['Bar', 'Drucker Büro']), ['Drucker Büro', 'Bar'])
}

export async function drillWindows(folder: string): Promise<string> {
  if (process.platform !== 'win32') return 'not run, since this is not Windows'
  const dataDir = join(folder, 'Zoë’s centre')
  const [backup, exported] = [join(folder, 'backup.sqlite'), join(folder, 'games.csv')]

  function lanedesk(expected: RegExp, args: string[], input = ''): void {
    const { stdout, stderr } = spawnSync(process.execPath, [command, ...args, '--data', dataDir], {
      encoding: 'utf8',
      input,
    })
    assert.match(stdout + stderr, expected)
  }

  putReleaseHistory(dataDir)
  lanedesk(/Exported \d+ games/, ['export', exported])
  lanedesk(/Imported 100 games/, ['import', writeScores(join(folder, 'scores.csv'), 100)])
  assert.equal(backupsIn(backupsFolder(dataDir))[0]?.reason, 'before-upgrade')
  lanedesk(/and verified/, ['backup', backup])
  const inBackup = gamesIn(dataDir)
  lanedesk(/Imported 50 games · 100 duplicates/, ['import', writeScores(join(folder, 'more.csv'), 150)])
  const since = gamesIn(dataDir)

  const exportedBefore = readFileSync(exported)
  whileLocked(exported, () => {
    lanedesk(/the file is open in another program/, ['export', exported])
    assert.throws(() => writeWholeFile(exported, []), { code: 'EBUSY', message: /is in use/ })
  })
  assert(readFileSync(exported).equals(exportedBefore))
  whileLocked(backup, () => lanedesk(/open in another program|could not be read/, ['backup', backup]))
  assert.deepEqual(
    readdirSync(folder).filter((name) => name.includes('.partial')),
    [],
  )

  const other = new Database(databaseFile(dataDir))
  other.prepare('SELECT count(*) FROM lines').get()
  lanedesk(/Nothing was restored: the file is open in another program/, ['restore', backup])
  other.close()
  // This opens the history as its writer, which is when a restore that was cut short is finished.
  lanedesk(/password is reset/, ['reset-password', 'Morgan'], 'a new password \r\n')
  assert.equal(gamesIn(dataDir), since)
  const desk = openHeadless(dataDir)
  await valueOf(desk.send('accounts.signIn', { username: 'Morgan', password: 'a new password' }))
  await desk.close()

  lanedesk(/^Restored/, ['restore', backup])
  assert.equal(gamesIn(dataDir), inBackup)
  lanedesk(/^Repaired/, ['repair'])
  lanedesk(/no problems/, ['check'])
  await matchPrinter()
  return 'export, upgrade, import, backup, restore and repair work, and a file in use is left alone'
}
