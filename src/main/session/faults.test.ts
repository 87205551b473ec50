import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  filesIn,
  pageOf,
  runSql,
  scratchFolder,
  scribble,
  sessionWithBackup,
  testSession,
} from './session.testing'

const scribbleOnTable = (file, table) => scribble(file, pageOf(file, table), 4096)

const setAside = ({ dataDir }) =>
  readdirSync(join(dataDir, 'set-aside')).map((folder) => filesIn(join(dataDir, 'set-aside', folder)))

describe('a history that cannot be opened', () => {
  test.each([
    ['with a ruined header', 'history-damaged', (file) => scribble(file, 0, 100)],
    ['with a ruined schema', 'history-damaged', (file) => scribble(file, 100, 3000)],
    ['cut short', 'history-damaged', (file) => truncateSync(file, 10_000)],
    ['that is empty', 'history-damaged', (file) => truncateSync(file, 0)],
    ['from a newer version', 'history-newer', (file) => runSql(file, 'PRAGMA user_version = 999')],
    [
      'of another program',
      'history-foreign',
      (file) => (rmSync(file), runSql(file, 'CREATE TABLE recipes (name)')),
    ],
  ])('%s is left untouched, and kept when a backup is restored', async (_, code, harm) => {
    const app = await sessionWithBackup()
    await app.stop()
    harm(app.file)
    const harmed = readFileSync(app.file)

    app.start()
    expect(app.page).toBe('recovery')
    await app.call('backups.retry')
    expect(await app.call('backups.fault')).toMatchObject({ code })
    expect(await app.answer('floor.get')).toMatchObject({ ok: false })
    expect(readFileSync(app.file).equals(harmed)).toBe(true)

    await app.restore('manual')
    await expect.poll(() => app.page).toBe('desk')
    expect(await app.totals()).toEqual([7, null, null])
    expect(setAside(app).map((files) => files['lanedesk.sqlite'].equals(harmed))).toEqual([true])
    expect(await app.open(3)).toBe(1002)
  })

  test('that is missing beside backups is not replaced by a blank one, and can be put back', async () => {
    const app = await sessionWithBackup()
    await app.stop()
    const history = readFileSync(app.file)
    rmSync(app.file)
    app.start()
    expect(await app.call('backups.fault')).toMatchObject({ code: 'history-missing' })
    expect(readdirSync(app.dataDir)).not.toContain('lanedesk.sqlite')

    writeFileSync(app.file, history)
    await app.call('backups.retry')
    expect(await app.totals()).toEqual([9, 5, null])
  })

  test('with no backup can be set aside for an empty one, which an open desk never can', async () => {
    const app = testSession()
    expect(await app.answer('backups.startEmpty')).toMatchObject({ code: 'no-fault' })
    await app.stop()
    writeFileSync(app.file, 'not a database')
    app.start()
    await app.call('backups.startEmpty')
    expect(await app.call('settings.get')).toMatchObject({ isSetUp: false })
    expect(String(setAside(app)[0]['lanedesk.sqlite'])).toBe('not a database')
  })

  test('because another process is its writer opens once that has gone', async () => {
    const first = await sessionWithBackup()
    const second = testSession(first.dataDir)
    expect(await second.call('backups.fault')).toMatchObject({ code: 'desk-open' })
    await first.stop()
    await second.call('backups.retry')
    expect(await second.totals()).toEqual([9, 5, null])
  })

  test('because its folder cannot be made says so', async () => {
    const file = join(scratchFolder(), 'file')
    writeFileSync(file, '')
    const fault = await testSession(join(file, 'data')).call('backups.fault')
    expect(fault).toMatchObject({ code: 'disk-unwritable', message: expect.stringContaining(file) })
  })
})

describe('damage deep in the file', () => {
  async function damagedIn(table, options?) {
    const app = await sessionWithBackup()
    await app.stop()
    scribbleOnTable(app.file, table)
    app.start(options)
    return app
  }
  const expectRecovery = (app) => expect.poll(() => app.page).toBe('recovery')

  test('is found soon after the start, and the attendant may carry on', async () => {
    const app = await damagedIn('linesByVisit', { withChores: true })
    await expectRecovery(app)
    expect(await app.call('backups.fault')).toMatchObject({ code: 'damage-found' })
    await app.call('backups.retry')
    expect(await app.call('settings.get')).toMatchObject({ centreName: 'Maple Lanes' })
  })

  test('that a ball runs into refuses the ball and opens the recovery screen', async () => {
    const app = await damagedIn('journalSubjectsByEntry')
    expect(await app.ball(2, 1)).toMatchObject({ code: 'history-damaged' })
    await expectRecovery(app)
    await app.restore('manual')
    expect(await app.totals()).toEqual([7, null, null])
    expect(setAside(app)).toHaveLength(1)
  })
})

describe('a ball that cannot be saved', () => {
  /** Gives the desk's own connection, to have SQLite fail as it does on such a disk. */
  async function deskAndConnection() {
    const pragma = vi.spyOn(Database.prototype, 'pragma')
    onTestFinished(() => pragma.mockRestore())
    const app = testSession()
    await app.open(1, 7)
    return [app, pragma.mock.contexts[pragma.mock.calls.findIndex(([sql]) => sql === 'journal_mode = WAL')]]
  }

  function fillDisk(db) {
    db.pragma('max_page_count = 1')
    const fill = db.prepare("INSERT INTO journal (atMs, kind, detail, changes) VALUES (0, '', '', '')")
    expect(() => {
      for (;;) fill.run()
    }).toThrow('full')
    return () => db.pragma('max_page_count = 100000')
  }

  function protectDisk(db) {
    db.pragma('query_only = ON')
    return () => db.pragma('query_only = OFF')
  }

  function lockHistory(db) {
    const other = new Database(db.name).exec('BEGIN IMMEDIATE')
    return () => other.close()
  }

  test.each([
    ['disk-full', fillDisk],
    ['disk-unwritable', protectDisk],
    ['history-locked', lockHistory],
  ])('is refused as %s, and entry resumes when the cause has gone', async (code, cause) => {
    const [app, db] = await deskAndConnection()
    const cure = cause(db)
    expect(await app.ball(1, 2)).toMatchObject({
      ok: false,
      code,
      message: expect.stringContaining('not saved'),
    })
    expect(await app.totals()).toEqual([7, null, null])
    cure()
    expect(await app.ball(1, 2)).toMatchObject({ ok: true })
    await app.stop()
    app.start()
    expect(await app.totals()).toEqual([9, null, null])
  })
})
