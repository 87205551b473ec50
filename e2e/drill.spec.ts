import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { seededRandom } from '../src/main/scoring/random'
import { tile } from './attendant'
import { expect, lanedesk, test } from './support'

// The real app, a few times. `npm run drill` does it by the thousand without the windows.
const kills = 5
const laneCount = 6

function seeded(seed) {
  const random = seededRandom(seed)
  return (below) => Math.floor(random() * below)
}

/** One bowler's visit, as the steps that the attendant takes: `open`, each ball, and `close`. */
function visit(random) {
  const steps = ['open']
  for (let frame = 1; frame <= 10; frame++) {
    const first = random(11)
    const balls = first === 10 ? [first] : [first, random(11 - first)]
    if (frame === 10 && (first === 10 || first + balls[1] === 10)) balls.push(random(11))
    if (frame === 10 && first === 10) balls.push(random(11 - (balls[1] % 10)))
    steps.push(...balls)
  }
  return [...steps, 'close']
}

function callFor(lane, step) {
  if (step === 'open') return ['floor.open', { lanes: [lane] }]
  return step === 'close' ? ['lanes.close', { lane }] : ['lanes.ball', { lane, entry: { pins: step } }]
}

/** Every step ever taken on a lane, according to the file. */
function storedSteps(db, lane) {
  const sql = `SELECT balls, toMs FROM stays JOIN games USING (squadId) JOIN lines ON gameId = games.id
               WHERE stays.lane = ? ORDER BY stays.id`
  return db
    .prepare(sql)
    .all(lane)
    .flatMap(({ balls, toMs }) => [
      'open',
      ...(balls.match(/\d+/g) ?? []).map(Number),
      ...(toMs ? ['close'] : []),
    ])
}

test(`no acknowledged ball is lost to ${kills} kills at random moments @electron`, async ({ desk }) => {
  test.setTimeout(kills * 60_000)
  const random = seeded(2026)
  const lanes = Array.from({ length: laneCount }, (_, index) => ({
    number: index + 1,
    random: seeded(index + 1),
    steps: [],
    done: 0,
  }))
  let savedUnanswered = 0

  /** Takes step after step until the app dies. `done` counts those that were acknowledged. */
  async function bowl(page, lane) {
    for (;;) {
      if (lane.done === lane.steps.length) lane.steps.push(...visit(lane.random))
      const call = callFor(lane.number, lane.steps[lane.done])
      const answer = await page
        .evaluate(([name, input]) => window.desk.call(name, input), call)
        .catch(() => null)
      if (!answer) return
      expect(answer.ok, answer.message).toBe(true)
      lane.done++
    }
  }

  await desk.call('settings.save', { centreName: 'Drill' })
  for (let kill = 1; kill <= kills; kill++) {
    await expect(tile(desk, 1)).toBeVisible()
    const stepsDone = () => lanes.reduce((all, { done }) => all + done, 0)
    const stepsBefore = stepsDone()
    const bowling = lanes.map((lane) => bowl(desk.page, lane))
    await expect.poll(stepsDone, { intervals: [10] }).toBeGreaterThan(stepsBefore + laneCount)
    // Now and then a backup is under way too.
    if (kill % 5 === 0) desk.call('backups.backUpNow').catch(() => {})
    await sleep(random(700))
    await desk.kill()
    await Promise.all(bowling)

    await desk.start()
    expect(desk.page.url()).toContain('index.html')
    const db = new Database(join(desk.dataDir, 'lanedesk.sqlite'), { readonly: true })
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok')
    for (const lane of lanes) {
      const stored = storedSteps(db, lane.number)
      // The step that was on its way may have been saved without being answered.
      expect([0, 1], `lane ${lane.number} after kill ${kill}`).toContain(stored.length - lane.done)
      expect(stored.join()).toBe(lane.steps.slice(0, stored.length).join())
      savedUnanswered += stored.length - lane.done
      lane.done = stored.length
    }
    db.close()
  }

  expect(JSON.parse(lanedesk(desk, 'check', '--json').stdout)).toMatchObject({ ok: true })
  for (const { path } of await desk.call('backups.list')) await desk.call('backups.inspect', path)
  const balls = lanes.flatMap(({ steps, done }) => steps.slice(0, done)).filter(Number.isInteger).length
  expect(balls).toBeGreaterThan(0)
  console.log(
    `${kills} kills, ${balls} balls, none lost; ${savedUnanswered} steps were saved but not yet answered`,
  )
})
