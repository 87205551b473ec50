import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { lanedesk } from '../cli/cli.testing'
import { pageOf, runSql, scratchFolder, scribble, sessionWithBackup, testSession } from './session.testing'

/** Lane 1 has 7 in the backup and 7 2 X X by now. Lane 2 has been opened since, and has 5. */
async function harmed(harm) {
  const app = await sessionWithBackup()
  for (const pins of [10, 10]) await app.ball(1, pins)
  await app.stop()
  harm(app.file)
  app.start()
  return app
}

/** Changes the last place in a page of that table or index where these bytes stand. */
const changeBytes = (name, from, to) => (file) => {
  const start = name ? pageOf(file, name) : 0
  const bytes = readFileSync(file)
  const at = bytes.subarray(start, name ? start + 4096 : undefined).lastIndexOf(from)
  expect(at).toBeGreaterThan(0)
  bytes.write(to, start + at)
  writeFileSync(file, bytes)
}

/** Makes a table's row in the list of definitions claim more bytes than it has. */
const spoilDefinition = (name) => (file) => {
  const bytes = readFileSync(file)
  const rootPageType = bytes.lastIndexOf(`table${name}${name}`) - 3
  expect(bytes[rootPageType]).toBe(1)
  writeFileSync(file, bytes.fill(0x41, rootPageType, rootPageType + 1))
}

const wipe = (name) => (file) => scribble(file, pageOf(file, name), 4096)
const check = async (app) => (await lanedesk(app, 'check', '--json')).json
const unreadableBall = changeBytes('lines', '10|10', '10|1#')

test('a rollback journal left by a crash is rolled back, and read past by a command', async () => {
  const app = await sessionWithBackup()
  await app.stop()
  const db = new Database(app.file)
  db.exec(
    "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; UPDATE lines SET balls = '1'; CREATE TABLE padding AS SELECT zeroblob(99999)",
  )
  const dataDir = scratchFolder()
  cpSync(app.dataDir, dataDir, { recursive: true })
  db.close()
  expect(readdirSync(dataDir)).toContain('lanedesk.sqlite-journal')
  expect(await check({ dataDir })).toMatchObject({ ok: true, lines: 2 })
  expect(await testSession(dataDir).totals()).toEqual([9, 5, null])
})

test('a game that cannot be read stops its own lane alone, and is in no backup', async () => {
  const app = await harmed(unreadableBall)
  expect((await app.call('floor.get')).tiles.filter((tile) => tile.isUnreadable)).toMatchObject([{ lane: 1 }])
  expect(await app.call('floor.select', { lane: 1 })).toMatchObject({ sheet: null })
  expect(await app.ball(2, 3)).toMatchObject({ ok: true })
  expect((await app.call('floor.open', {})).selected.tile.lane).toBeGreaterThan(2)
  expect((await lanedesk(app, 'backup', join(scratchFolder(), 'a.sqlite'))).stderr).toBe(
    'The history is damaged, so it cannot be backed up.\n',
  )
})

test.each(['signedIn', 'centre', 'timeZone'])(
  'with the setting %s spoilt, the recovery screen opens',
  async (key) => {
    const app = await harmed((file) => runSql(file, `REPLACE INTO preferences VALUES ('${key}', '"#"')`))
    expect(app.page).toBe('recovery')
  },
)

test('damage that SQLite itself runs into on a lane never fails the first query of a desk that has opened', async () => {
  const app = await harmed(wipe('lines'))
  expect(await app.answer(app.page === 'desk' ? 'floor.get' : 'backups.fault')).toMatchObject({ ok: true })
})

describe('a repair', () => {
  test.each([
    ['a ball, from the journal', unreadableBall],
    ['a ball that still reads as one', changeBytes('lines', '7,2|', '7,1|')],
    ['a total', (file) => runSql(file, 'UPDATE lines SET total = 3')],
    ['a format', changeBytes('lines', 'tenpin', 'tenpjn')],
    ['one byte of an index', changeBytes('linesByDay', '2026-03', '2027-03')],
    ['a whole index', wipe('linesByName')],
    ['the index of names', wipe('nameParts_data')],
    ['a table’s definition', changeBytes(null, 'framesPerTurn INTEGER', 'framesPerTorn INTEGER')],
    ['a definition that no longer parses', changeBytes(null, 'CREATE TABLE squads', 'CREATE TABLF squads')],
    ['who is signed in', (file) => runSql(file, "REPLACE INTO preferences VALUES ('signedIn', '#')")],
    ['the header', (file) => scribble(file, 0, 60)],
    ['the byte that says who may write', (file) => scribble(file, 18, 1)],
  ])('puts right %s, and loses nothing', async (_, harm) => {
    const app = await harmed(harm)
    expect(app.page === 'recovery' || !(await check(app)).ok).toBe(true)
    expect((await app.call('backups.repair')).sheetsCutShort).toEqual([])
    expect(await app.totals()).toEqual([39, 5, null])
    expect(await check(app)).toMatchObject({ ok: true })
    await app.call('lanes.undo', { lane: 1 })
    expect(await app.totals()).toEqual([19, 5, null])
    expect((await app.call('history.page', { filter: { name: 'ari' } })).entries).toHaveLength(2)
  })

  test('says which sheet lost balls, when nothing else has them', async () => {
    const app = await harmed((file) =>
      runSql(file, "UPDATE lines SET balls = '7,2|10|1#' WHERE id = 1; DELETE FROM journal"),
    )
    const { sheetsCutShort, keptAt } = await app.call('backups.repair')
    expect(sheetsCutShort).toEqual([1])
    expect(readdirSync(keptAt)).toContain('lanedesk.sqlite')
    expect(await app.totals()).toEqual([19, 5, null])
  })

  test.each([
    ['a table that cannot be read', wipe('bookings')],
    ['a table whose definition cannot be read', spoilDefinition('journal')],
    [
      'a table that reads cleanly, but has lost rows',
      (file) =>
        writeFileSync(file, readFileSync(file).fill(1, pageOf(file, 'lines') + 4, pageOf(file, 'lines') + 5)),
    ],
    ['a setting', (file) => runSql(file, "UPDATE preferences SET value = '{' WHERE key = 'centre'")],
  ])('is refused for %s, and changes nothing', async (_, harm) => {
    const app = await harmed(harm)
    await app.stop()
    const before = readFileSync(app.file)
    expect((await lanedesk(app, 'repair')).stderr).toContain('cannot be repaired')
    expect(readFileSync(app.file).equals(before)).toBe(true)
  })
})

test('after a repair that is refused, a backup from the list on show can still be restored', async () => {
  const app = await harmed(wipe('bookings'))
  const [{ path }] = await app.call('backups.list')
  expect(await app.answer('backups.repair')).toMatchObject({ code: 'beyond-repair' })
  await app.call('backups.restore', path)
  expect(await app.totals()).toEqual([7, null, null])
})

test('a backup that fails for a damaged index says that the history is damaged', async () => {
  const app = await harmed(changeBytes('linesByDay', '2026-03', '2027-03'))
  expect(await app.call('backups.backUpNow')).toMatchObject({
    isDamaged: true,
    problem: expect.stringContaining('The history is damaged'),
  })
})

describe('a restore over a damaged history', () => {
  async function restoreAndSalvage(app) {
    const [{ path }] = await app.call('backups.list')
    const inspection = await app.call('backups.inspect', path)
    expect(inspection).toMatchObject({ history: 'damaged', loss: null, salvageableGames: 2 })
    const { keptAt, salvagedGames } = await app.call('backups.restore', { path, salvages: true })
    expect([keptAt.startsWith(inspection.setAsideIn), salvagedGames]).toEqual([true, 2])
    expect(await check(app)).toMatchObject({ ok: true })
  }

  test('keeps a bill among the unpaid, if its lane was closed after the backup', async () => {
    const app = testSession()
    await app.call('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null })
    const visitId = await app.open(1, 7)
    await app.call('backups.backUpNow')
    await app.call('lanes.close', { lane: 1, confirmed: true })
    const unpaid = await app.call('billing.unpaid')
    expect(unpaid.bills).toMatchObject([{ visitId, dueCents: 500 }])
    await app.stop()
    wipe('bookings')(app.file)
    app.start()
    const [{ path }] = await app.call('backups.list')
    await app.call('backups.restore', { path, salvages: true })
    await app.open(2)
    expect(await app.call('billing.unpaid')).toEqual(unpaid)
  })

  test.each([
    ['another table', wipe('bookings')],
    ['its header', (file) => scribble(file, 0, 100)],
    ['a definition that comes before the games’', spoilDefinition('journal')],
    ['its settings', (file) => runSql(file, "UPDATE preferences SET value = '{' WHERE key = 'centre'")],
  ])('brings over the games since, still on their lanes, with damage to %s', async (_, harm) => {
    const app = await harmed(harm)
    await restoreAndSalvage(app)
    await app.ball(2, 1)
    expect(await app.totals()).toEqual([39, 6, null])
    expect(await app.open(3)).toBeGreaterThan(2)
  })

  test.each([
    ['the page of games', wipe('lines'), [1, 2]],
    ['a game’s day', (file) => runSql(file, "UPDATE lines SET businessDay = '2026-0#' WHERE id = 2"), [2]],
    ['a game’s balls', (file) => runSql(file, "UPDATE lines SET balls = '7,2|1#' WHERE id = 1"), []],
  ])('takes from the journal what damage to %s has cost', async (_, harm, sheetsCutShort) => {
    const app = await harmed((file) => (harm(file), wipe('bookings')(file)))
    const [{ path }] = await app.call('backups.list')
    expect(await app.call('backups.inspect', path)).toMatchObject({ salvageableGames: 2 })
    expect(await app.call('backups.restore', { path, salvages: true })).toMatchObject({ sheetsCutShort })
    expect(await app.totals()).toEqual([39, 5, null])
    expect(await check(app)).toMatchObject({ ok: true })
  })

  test('names the sheet of a newer game whose balls are in neither its row nor the journal', async () => {
    const app = await harmed((file) => {
      runSql(file, "UPDATE lines SET balls = '7,2|10|1#' WHERE id = 1; DELETE FROM journal")
      wipe('bookings')(file)
    })
    const [{ path }] = await app.call('backups.list')
    const restored = await app.call('backups.restore', { path, salvages: true })
    expect([restored.sheetsCutShort, await app.totals()]).toEqual([[1], [19, 5, null]])
  })

  test('brings over alone a game whose visit cannot be read', async () => {
    const app = await harmed(wipe('squads'))
    await restoreAndSalvage(app)
    expect(
      (await lanedesk(app, 'history', '--json')).json.games.map(({ total, sheet }) => [total, sheet]).sort(),
    ).toEqual([
      [39, 1],
      [5, null],
    ])
  })

  test('reads on past a page of games that is gone', async () => {
    const app = await sessionWithBackup()
    await app.stop()
    const scores = join(scratchFolder(), 'scores.csv')
    writeFileSync(
      scores,
      `Name,Date,Score\n${Array.from({ length: 900 }, (_, at) => `Ann,2025-01-0${at === 450 ? 2 : 1},${at % 300}\n`).join('')}`,
    )
    await lanedesk(app, 'import', scores)
    scribble(app.file, readFileSync(app.file).indexOf('tenpin2025-01-02import') & ~4095, 4096)
    const backup = join(app.dataDir, 'backups', readdirSync(join(app.dataDir, 'backups'))[0])
    const { salvagedGames } = (await lanedesk(app, 'restore', backup, '--salvage', '--json')).json
    expect(salvagedGames).toBeGreaterThan(800)
    expect(salvagedGames).toBeLessThan(900)
    expect(await check(app)).toMatchObject({ ok: true, lines: salvagedGames })
  })

  test('with no backup, the games are brought over to an empty one', async () => {
    const app = await harmed((file) => scribble(file, 0, 100))
    expect(await app.call('backups.inspect', null)).toMatchObject({ salvageableGames: 2 })
    await app.call('backups.startEmpty', { salvages: true })
    expect(await app.totals()).toEqual([39, 5, null])
  })
})
