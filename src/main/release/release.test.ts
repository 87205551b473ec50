import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { lanedesk } from '../cli/cli.testing'
import { scratchFolder, testSession } from '../session/session.testing'
import { releaseManager, releaseNames, unpackRelease } from './release.testing'
import { readShown, readUndoing } from './shown.testing'

function unpack(name) {
  const dataDir = scratchFolder()
  const release = unpackRelease(name, dataDir)
  vi.stubEnv('TZ', release.timeZone)
  onTestFinished(() => void vi.unstubAllEnvs())
  return { ...release, dataDir }
}

async function expectAsShown(app, { asked, shown, nowMs }, { afterRestore = false } = {}) {
  app.clock.now = () => nowMs
  app.host.chooseFileToSave = async () => join(scratchFolder(), 'export.csv')
  if (shown.staff.length > 0) await app.call('accounts.signIn', releaseManager)
  const now = await readShown(app.call, asked)
  now.undoing = await readUndoing(app.call, app.answer, asked.undoLanes)
  // Later versions may add columns, after the old ones.
  for (const file of ['daysExport', 'paymentsExport']) {
    now[file] = now[file].map((row, at) => (row.startsWith(`${shown[file][at]},`) ? shown[file][at] : row))
  }
  // The restore is itself in the managers' record.
  if (afterRestore)
    now.managersRecord = now.managersRecord.filter(({ id }) => id <= shown.managersRecord[0]?.id)
  // The release had someone up on a lane that is scored on paper, which was a fault.
  const onPaper = shown.visits.flatMap(({ id, scoring }) => (scoring === 'paper' ? id : []))
  const lanes = shown.lanes.map((lane) =>
    onPaper.includes(lane.play?.visitId) ? { ...lane, up: null } : lane,
  )
  expect(now).toEqual({ ...shown, lanes })
}

describe.each(releaseNames)('the release’s %s history', (name) => {
  test('shows the same when it is opened in place', async () => {
    const release = unpack(name)
    await expectAsShown(testSession(release.dataDir), release)
    // On a slow machine the day's own backup has begun by now.
    const backups = readdirSync(join(release.dataDir, 'backups')).filter((file) => !file.includes('-daily'))
    expect(backups).toEqual([expect.stringContaining('before-upgrade')])
  })

  test('shows the same when it is restored', async () => {
    const release = unpack(name)
    const app = testSession()
    app.clock.now = () => release.nowMs
    app.host.chooseFileToOpen.mockResolvedValue(release.file)
    await app.call('backups.restore', await app.call('backups.choose'))
    await expectAsShown(app, release, { afterRestore: true })
  })

  test('is listed, exported, backed up and checked without being changed', async () => {
    const release = unpack(name)
    const before = readFileSync(release.file)
    const [exported, backup, temporary] = [
      join(scratchFolder(), 'games.json'),
      join(scratchFolder(), 'copy.sqlite'),
      scratchFolder(),
    ]
    vi.stubEnv('TMPDIR', temporary)

    const { games } = (await lanedesk(release, 'history', '--limit', '1000', '--json')).json
    const complete = release.shown.visits
      .flatMap(({ squads }) => squads.flatMap((squad) => squad.games.flat()))
      .filter(({ state }) => state === 'complete')
    expect(games).toEqual(
      expect.arrayContaining(
        complete.map(({ name, total }) => expect.objectContaining({ bowler: name, total })),
      ),
    )
    expect((await lanedesk(release, 'export', exported, '--json')).json.exported).toBe(games.length)
    expect((await lanedesk(release, 'check', '--json')).json).toMatchObject({ ok: true, problems: [] })
    expect((await lanedesk(release, 'backup', backup)).status).toBe(0)

    const copy = new Database(backup, { readonly: true })
    expect(copy.pragma('user_version', { simple: true })).toBe(1)
    copy.close()
    expect(readFileSync(release.file).equals(before)).toBe(true)
    expect(readdirSync(temporary)).toEqual([])
  })
})
