import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { _electron, test, type Page } from '@playwright/test'
import electronPath from 'electron'
import { root } from '../support/hosts'
import { frameMs, inTurns, median, percentile, report } from './figures'
import { centreWith, csvOf, keenRegularId, laneCount, workDir } from './history'

const bareApp = join(__dirname, 'bare/main.cjs')
const bareEnv = { ...process.env, LANEDESK_DATA: join(workDir, 'bare') }

/** Times balls from call to answer, lane after lane: `count` of them, or for as long as `during` runs. */
const timeBalls = (page: Page, options: { count?: number; during?: [string, unknown?] }) =>
  page.evaluate(
    async ({ count = Infinity, during, laneCount }) => {
      const times = []
      const work = during && window.desk.call(...during).finally(() => (count = 0))
      window.thrown ??= 0
      while (times.length < count) {
        const lane = 1 + (window.thrown % laneCount)
        const pins = [7, 2, 6, 3][Math.floor(window.thrown++ / laneCount) % 4]
        const start = performance.now()
        const answer = await window.desk.call(
          'lanes.ball',
          { lane, entry: { pins } },
          { id: `${Date.now()} ${window.thrown}` },
        )
        if (!answer.ok) throw new Error(answer.message)
        const notices = JSON.parse(answer.notices)
        times.push(performance.now() - start)
        if (notices.find(({ name }) => name === 'floor.changed').payload[0].sheet.isGameOver) {
          await window.desk.call('lanes.nextGame', { lane })
        }
        if (during) await new Promise((resolve) => setTimeout(resolve, 20))
      }
      if ((await work)?.ok === false) throw new Error((await work).message)
      return times
    },
    { ...options, laneCount },
  )

const timeInserts = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    const times = []
    while (times.length < count) {
      const start = performance.now()
      await window.insert(7)
      times.push(performance.now() - start)
    }
    return times
  }, count)

/** From a real key's arrival to the end of the frame that first draws its change to the table. */
async function timeKeys(page: Page, keys: string) {
  await page.bringToFront()
  const times = []
  for (const key of keys) {
    await page.evaluate(() => {
      window.painted = new Promise((resolve) => {
        let start
        addEventListener('keydown', ({ timeStamp }) => (start = timeStamp), { once: true, capture: true })
        new MutationObserver((_, observer) => {
          observer.disconnect()
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
        }).observe(document.querySelector('table'), { subtree: true, childList: true, characterData: true })
      })
      // Keys come at any moment of a frame, and never while the last one is still being drawn.
      return new Promise((resolve) => setTimeout(resolve, 50 + Math.random() * 17))
    })
    await page.keyboard.press(key)
    times.push(await page.evaluate(() => window.painted))
  }
  return times
}

/** Starts a desk, and waits out the check of the history that follows every start. */
async function startAndSettle(desk) {
  await desk.start()
  const cpuPercent = () => desk.app.evaluate(() => process.getCPUUsage().percentCPUUsage)
  do await cpuPercent().then(() => sleep(4000))
  while ((await cpuPercent()) > 2)
}

test('a ball', async () => {
  const desk = await centreWith(1_000_000)
  await startAndSettle(desk)
  const bare = await _electron.launch({ args: [bareApp], env: bareEnv })
  const barePage = await bare.firstWindow()
  await barePage.waitForSelector('table')

  const [keys, bareKeys] = await inTurns(
    6,
    async () => {
      await desk.page.keyboard.press('PageDown')
      return timeKeys(desk.page, '7263'.repeat(15))
    },
    () => timeKeys(barePage, '7263'.repeat(15)),
  )
  report('Key to painted score, 95th percentile', percentile(keys, 0.95), percentile(bareKeys, 0.95), 2.5)

  const [balls, inserts] = await inTurns(
    20,
    () => timeBalls(desk.page, { count: 120 }),
    () => timeInserts(barePage, 120),
  )
  report('A ball, from call to durable answer, median', median(balls), median(inserts), 2)
  await bare.close()

  const inBackup = await timeBalls(desk.page, { during: ['backups.backUpNow'] })
  report('A ball during a backup, 99th percentile', percentile(inBackup, 0.99), frameMs, 3)

  desk.openNextFile(csvOf(100_000))
  await desk.call('exchange.chooseFile')
  const inImport = await timeBalls(desk.page, { during: ['exchange.import', { format: 'tenpin' }] })
  report('A ball during an import of 100,000 rows, 99th percentile', percentile(inImport, 0.99), frameMs, 3)
  await desk.quit()
})

test('start', async () => {
  const { dataDir } = await centreWith(1_000_000)
  const timeStart = (app: string, env) => {
    const args = [
      '-r',
      join(__dirname, 'start-probe.cjs'),
      app,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ]
    const start = Date.now()
    const output = execFileSync(String(electronPath), args, {
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: 60_000,
    })
    return Number(/painted at (\d+)/.exec(output)[1]) - start
  }
  const [desk, bare] = await inTurns(
    11,
    () => timeStart(root, { ...process.env, LANEDESK_DATA: dataDir }),
    () => timeStart(bareApp, bareEnv),
  )
  report('Start to a usable Lanes screen, median', median(desk), median(bare), 1.4)
})

test('searches and statistics', async () => {
  const desks = [await centreWith(1_000_000), await centreWith(100_000)]
  for (const desk of desks) await startAndSettle(desk)
  const lastMonth = new Date(Date.now() - 30 * 24 * 3_600_000).toLocaleDateString('sv')
  const search = (filter, sort = 'newest') => ['history.page', { filter, sort }]
  const calls = {
    'no filter': search({}),
    'one letter': search({ text: 'm' }),
    'part of a name': search({ text: 'mari' }),
    'a whole name': search({ text: 'Zuel Kazuson' }),
    'no match': search({ text: 'qqq' }),
    'a sheet number': search({ text: '9000' }),
    'a day': search({ from: lastMonth, to: lastMonth }),
    'a lane, late at night': search({ lane: 7, fromMinute: 1320, toMinute: 120 }),
    'a score of 250 or more': search({ minScore: 250 }),
    'a format nobody bowled': search({ format: 'fivepin' }),
    'parties of six or more': search({ minParty: 6 }),
    'highest first': search({}, 'highest'),
    'statistics of 1,000 games': ['regulars.report', { regularId: keenRegularId }],
  }
  for (const [name, call] of Object.entries(calls)) {
    const time = ({ page }) =>
      page.evaluate(async (call) => {
        const start = performance.now()
        const answer = await window.desk.call(...call)
        if (!answer.ok) throw new Error(answer.message)
        return performance.now() - start
      }, call)
    const [large, small] = await inTurns(41, ...desks.map((desk) => () => time(desk)))
    report(
      `At 1,000,000 lines against 100,000: ${name}`,
      median(large),
      median(small),
      Math.min(1.5, (6 * frameMs) / median(small)),
    )
  }
  for (const desk of desks) await desk.quit()
})

test('memory', async () => {
  const desk = await centreWith(1_000_000)
  await startAndSettle(desk)

  /** Keys that many balls in on the Lanes screen, a whole game a lane, and gives every process's memory. */
  async function megabytesAfter(ballCount: number) {
    for (let thrown = 0; thrown < ballCount; thrown += 100) {
      await desk.page.evaluate(() => {
        for (const key of ['PageDown', ...'7263'.repeat(25)])
          document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
      })
      await desk.page.getByRole('status', { name: 'Result' }).waitFor()
      await desk.page.keyboard.press('n')
      await desk.page.getByText('Saved: next game').waitFor()
    }
    const processes = await desk.app.evaluate(({ app }) => app.getAppMetrics())
    return processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024
  }

  const early = await megabytesAfter(1000)
  report('Memory after 20,000 balls against 1,000', await megabytesAfter(19_000), early, 1.2, 'MB')
  await desk.quit()
})
