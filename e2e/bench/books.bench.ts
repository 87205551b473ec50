import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { releaseManager, unpackRelease } from '../../src/main/release/release.testing'
import { expect, test } from '../support'
import { root } from '../support/hosts'
import { report } from './figures'

test.use({ autoStart: false })

const year = { from: '2025-01-01', to: '2025-12-31' }
const visitCount = 100_000

/** A format-1 year of paid visits, each of four bowlers and two games. Half are by the hour. */
function addYear(file: string) {
  const db = new Database(file)
  const copied = db
    .pragma('table_info(lines)')
    .map(({ name }) => name)
    .filter((name) => !['id', 'visitId', 'gameId', 'businessDay', 'bowlerNo'].includes(name))
  db.exec(`
    PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
    CREATE TEMP TABLE made AS
      WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < ${visitCount})
      SELECT 1000 + n AS id, date('${year.from}', '+' || (n / 274) || ' days') AS day, 1 + n % 40 AS lane,
        (unixepoch('${year.from} 16:00') + n / 274 * 86400 + n % 274 / 40 * 6000) * 1000 AS atMs FROM counter;
    CREATE TEMP TABLE line AS SELECT * FROM lines WHERE state = 'complete' AND source = 'live' LIMIT 1;
    INSERT INTO visits SELECT id, NULL, 'tenpin', 'live', 2, 1, 0, day FROM made;
    INSERT INTO squads SELECT id, id, NULL FROM made;
    INSERT INTO stays SELECT id, id, lane, atMs, atMs + 5400000 FROM made;
    INSERT INTO games SELECT made.id * 2 + value, made.id, value + 1, NULL FROM made, json_each('[0, 1]');
    INSERT INTO lines (visitId, gameId, businessDay, bowlerNo, ${copied})
      SELECT made.id, made.id * 2 + value / 4, day, 1 + value % 4, ${copied.map((name) => `line.${name}`)}
      FROM made CROSS JOIN json_each('[0, 1, 2, 3, 4, 5, 6, 7]') CROSS JOIN line;
    INSERT INTO timers SELECT id, id, 90 FROM made WHERE id % 2;
    INSERT INTO bills SELECT id, id, NULL, 1, iif(id % 2, 'hour', 'game'), NULL, 4, 0, 0 FROM made;
    INSERT INTO charges SELECT id, id, 'Socks', 1, 250 FROM made;
    INSERT INTO payments SELECT id, id, NULL, 'card', 6000, atMs, day, NULL FROM made;
    COMMIT`)
  db.close()
}

test('a year’s books', async ({ desk }) => {
  const { file, timeZone, nowMs } = unpackRelease('house', desk.dataDir)
  addYear(file)
  // Any command that writes will upgrade the file.
  const games = join(desk.scratchDir, 'games.csv')
  writeFileSync(games, 'Name,Date,Score\nAnn,2026-03-01,150\n')
  const upgradeFrom = performance.now()
  execFileSync(process.execPath, [join(root, 'out/main/cli.js'), 'import', games, '--data', desk.dataDir], {
    env: { ...process.env, TZ: timeZone },
  })
  console.log(`Upgraded in ${((performance.now() - upgradeFrom) / 1000).toFixed(0)} s`)
  await desk.setClock(new Date(nowMs))
  await desk.start({ env: { TZ: timeZone } })
  await desk.call('accounts.signIn', releaseManager)
  expect((await desk.call('day.report', year)).totals.visits).toBe(visitCount)

  /** The whole process's, which has the worker's in it. */
  const used = () => desk.app.evaluate(() => (process.cpuUsage().user + process.cpuUsage().system) / 1000)
  async function cpuOf(work: () => Promise<unknown>) {
    const before = await used()
    await work()
    return (await used()) - before
  }

  /** The median of three. The check and the backup that follow a start are in the same process, so it waits for quiet. */
  async function cpuMs(work: () => Promise<unknown>) {
    const samples = []
    const isQuiet = async () => (await cpuOf(() => sleep(500))) < 25
    await expect.poll(isQuiet, { timeout: 5 * 60_000 }).toBe(true)
    for (let round = 0; round < 3; round++) samples.push(await cpuOf(work))
    return samples.sort((a, b) => a - b)[1]
  }

  const allowedMs = 2000
  report('A year’s report, CPU', await cpuMs(() => desk.call('day.report', year)), allowedMs, 1)
  for (const [of, kind] of [
    ['days', 'xlsx'],
    ['books', 'xlsx'],
    ['payments', 'csv'],
    ['payments', 'xlsx'],
  ]) {
    const ms = await cpuMs(
      () => (desk.saveNextFileAs(`${of}.${kind}`), desk.call('day.export', { ...year, of })),
    )
    report(`A year’s ${of} as ${kind}, CPU`, ms, allowedMs, 1)
  }
})
