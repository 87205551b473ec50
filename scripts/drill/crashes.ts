// Scores six lanes at once, with payments and undo, and crashes the desk at random moments.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { seededRandom, type Random } from '../../src/main/scoring'
import { backupsFolder, backupsIn, databaseFile } from '../../src/main/store'
import { passesCheck, startDesk, valueOf, type Send } from './desk'

type Act = 'open' | 'pay' | 'undo' | 'close' | number

interface Lane {
  readonly number: number
  readonly acts: Act[]
  /** How many of them have been acknowledged. */
  done: number
}

interface Visit {
  balls: number[]
  paidCents: number
  isClosed: boolean
}

const paymentCents = 100
/** A history is begun afresh after so many, to keep the comparison quick. */
const crashesInAHistory = 50

/** One bowler's visit. Now and then a ball is taken back and bowled again, or something is paid. */
function actsOfVisit(random: Random): Act[] {
  const upTo = (most: number): number => Math.floor(random() * (most + 1))
  const balls = Array.from({ length: 10 }, (_, frame) => {
    const first = upTo(10)
    const second = upTo(first === 10 ? 10 : 10 - first)
    if (frame < 9) return first === 10 ? [first] : [first, second]
    if (first === 10) return [first, second, upTo(10 - (second % 10))]
    return first + second === 10 ? [first, second, upTo(10)] : [first, second]
  }).flat()
  const embellished = (pins: number): Act[] =>
    random() < 0.1 ? [0, 'undo', pins] : random() < 0.1 ? [pins, 'pay'] : [pins]
  return ['open', ...balls.flatMap(embellished), 'close']
}

function visitsAfter(acts: readonly Act[]): Visit[] {
  const visits: Visit[] = []
  for (const act of acts) {
    if (act === 'open') visits.push({ balls: [], paidCents: 0, isClosed: false })
    const visit = visits.at(-1) as Visit
    if (act === 'pay') visit.paidCents += paymentCents
    if (act === 'undo') visit.balls.pop()
    if (act === 'close') visit.isClosed = true
    if (typeof act === 'number') visit.balls.push(act)
  }
  return visits
}

/** Every visit that a lane has had: its balls from the file, and its payments as its bill has them. */
async function storedVisits(db: Database.Database, send: Send, lane: number): Promise<Visit[]> {
  const sql = `SELECT visitId, balls, toMs FROM stays JOIN games USING (squadId) JOIN lines ON gameId = games.id
               WHERE stays.lane = ? ORDER BY stays.id`
  const rows = db.prepare<[number], { visitId: number; balls: string; toMs: number | null }>(sql).all(lane)
  return Promise.all(
    rows.map(async ({ visitId, balls, toMs }) => ({
      balls: (balls.match(/\d+/g) ?? []).map(Number),
      paidCents: (await valueOf<{ paidCents: number }>(send('billing.bill', { visitId }))).paidCents,
      isClosed: toMs !== null,
    })),
  )
}

/** Sends a lane's next act, under an id that is the same each time. Gives false if the desk has gone. */
async function takeAct(send: Send, lane: Lane, random: Random): Promise<boolean> {
  if (lane.done === lane.acts.length) lane.acts.push(...actsOfVisit(random))
  const act = lane.acts[lane.done]
  const id = `${lane.number} ${lane.done}`
  const onLane = { lane: lane.number }

  async function pay(): ReturnType<Send> {
    const shown = await send('floor.lanes', [lane.number])
    if (!shown.ok) return shown
    const [{ tile }] = shown.value as [{ tile: { play: { visitId: number } } }]
    return send('billing.pay', { visitId: tile.play.visitId, method: 'card', amountCents: paymentCents }, id)
  }

  const answer = await (act === 'open'
    ? send('floor.open', { lanes: [lane.number], shoes: 1 }, id)
    : act === 'pay'
      ? pay()
      : typeof act === 'number'
        ? send('lanes.ball', { ...onLane, entry: { pins: act } }, id)
        : send(`lanes.${act}`, onLane, id))
  if (!answer.ok && answer.code === 'killed') return false
  assert(answer.ok, `${act} on lane ${lane.number}: ${answer.ok || answer.message}`)
  lane.done++
  return true
}

/** `afterKill` does whatever more the crash does to the disk. Answers with a line of figures. */
export async function drillCrashes(
  folder: string,
  count: number,
  afterKill = (): void => undefined,
): Promise<string> {
  const random = seededRandom(2026)
  const acknowledged: Act[] = []
  let savedUnanswered = 0

  async function compare(dataDir: string, send: Send, lanes: readonly Lane[]): Promise<void> {
    await valueOf(send('floor.get'))
    const db = new Database(databaseFile(dataDir), { readonly: true })
    assert.equal(db.pragma('integrity_check', { simple: true }), 'ok')
    for (const lane of lanes) {
      const stored = await storedVisits(db, send, lane.number)
      // The act that was on its way may have been saved without being answered.
      const isAhead = JSON.stringify(stored) !== JSON.stringify(visitsAfter(lane.acts.slice(0, lane.done)))
      assert.deepEqual(stored, visitsAfter(lane.acts.slice(0, lane.done + Number(isAhead))))
      savedUnanswered += Number(isAhead)
      // It is sent again either way, and the next comparison would find it if it counted twice.
      assert(await takeAct(send, lane, random))
    }
    db.close()
  }

  for (let first = 0; first < count; first += crashesInAHistory) {
    const dataDir = join(folder, `from-${first}`)
    const lanes = [1, 2, 3, 4, 5, 6].map((number): Lane => ({ number, acts: [], done: 0 }))
    let desk = startDesk(dataDir)
    await valueOf(
      desk.send('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null, shoeCents: 9000 }),
    )
    for (let crash = first; crash < Math.min(count, first + crashesInAHistory); crash++) {
      const { send } = desk
      const bowling = lanes.map(async (lane) => {
        while (await takeAct(send, lane, random));
      })
      if (crash % 5 === 0) void send('backups.backUpNow')
      await sleep(random() * (crash % 5 === 0 ? 400 : 80))
      await Promise.all([desk.kill(), ...bowling])
      afterKill()
      desk = startDesk(dataDir)
      await compare(dataDir, desk.send, lanes)
    }
    await desk.kill()
    for (const file of [databaseFile(dataDir), ...backupsIn(backupsFolder(dataDir)).map(({ path }) => path)])
      assert(passesCheck(file), `${file} fails the check`)
    acknowledged.push(...lanes.flatMap(({ acts, done }) => acts.slice(0, done)))
    if (count > crashesInAHistory) console.log(`  ${Math.min(count, first + crashesInAHistory)} of ${count}`)
  }

  const [balls, payments, undos] = [
    Number.isInteger,
    (act: Act) => act === 'pay',
    (act: Act) => act === 'undo',
  ].map((isOfKind) => acknowledged.filter(isOfKind).length)
  assert(balls && payments && undos, 'Some kind of act never came up')
  return `${count} crashes: none lost or doubled of ${balls} balls, ${payments} payments and ${undos} undos; ${savedUnanswered} were saved but not yet answered`
}
