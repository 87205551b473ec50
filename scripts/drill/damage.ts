// Changes one byte of a history at a time, starts the desk on it, and takes the way out that is offered.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { restoreHistory, saveBackup, type Restored } from '../../src/main/features/backups'
import { Refusal } from '../../src/main/ipc'
import { seededRandom } from '../../src/main/scoring'
import { databaseFile, openStore, storageFault } from '../../src/main/store'
import { gamesIn, openHeadless, passesCheck, putReleaseHistory, valueOf } from './desk'

/** The faults for which the recovery screen offers the backups. With any other it would wait for ever. */
const curable = ['history-damaged', 'history-foreign', 'history-newer', 'bug']

/** Asks for all that a window needs before it can be drawn, and says what it would show. */
async function start(dataDir: string): Promise<'desk' | 'lane in error' | 'recovery'> {
  const { page, send, close } = openHeadless(dataDir)
  try {
    if (page === 'recovery') {
      const { code, message } = await valueOf<{ code: string; message: string }>(send('backups.fault'))
      assert(curable.includes(code), message)
      await valueOf(send('backups.list'))
      return page
    }
    await valueOf(send('settings.get'))
    const { tiles } = await valueOf<{ tiles: { isUnreadable?: true }[] }>(send('floor.get'))
    return tiles.some(({ isUnreadable }) => isUnreadable) ? 'lane in error' : 'desk'
  } finally {
    await close()
  }
}

/** False if the work is refused. Any other failure is thrown. */
function succeeds(work: () => unknown): boolean {
  try {
    work()
    return true
  } catch (error) {
    if (error instanceof Refusal || storageFault(error)) return false
    throw error
  }
}

function backUp(dataDir: string, file: string): void {
  const store = openStore(dataDir, { readOnly: true, asStored: true })
  try {
    saveBackup(store, dataDir, file)
  } finally {
    store.close()
  }
}

/** `first` leaves out the trials before it, to go back to one that failed. */
export async function drillDamage(folder: string, count: number, first: number): Promise<string> {
  const [dataDir, good, later] = [
    join(folder, 'data'),
    join(folder, 'good.sqlite'),
    join(folder, 'later.sqlite'),
  ]
  putReleaseHistory(dataDir)
  await start(dataDir)
  backUp(dataDir, good)
  const desk = openHeadless(dataDir)
  await valueOf(desk.send('floor.open', { lanes: [3] }))
  for (const lane of [1, 3, 3, 10]) await valueOf(desk.send('lanes.ball', { lane, entry: { pins: 1 } }))
  await desk.close()
  const sound = readFileSync(databaseFile(dataDir))
  const games = gamesIn(dataDir)
  // Most of so small a file is empty space, where damage does nothing.
  const used = [...sound.keys()].filter((at) => sound[at] !== 0 || at % 4096 < 12)
  const random = seededRandom(13)
  const outcomes = new Map<string, number>()
  const note = (outcome: string): unknown => outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1)

  async function tryDamage(trial: number, at: number, mask: number): Promise<void> {
    for (const path of [dataDir, later]) rmSync(path, { recursive: true, force: true })
    mkdirSync(dataDir)
    writeFileSync(
      databaseFile(dataDir),
      sound.map((byte, index) => (index === at ? byte ^ mask : byte)),
    )
    const shown = await start(dataDir)
    note(`opened on: ${shown}`)
    assert.equal(
      succeeds(() => backUp(dataDir, later)),
      existsSync(later),
    )
    assert(!existsSync(later) || passesCheck(later), 'A backup that was called good fails the check')
    if (shown === 'desk' && passesCheck(databaseFile(dataDir))) return void note('passed the check')

    const order = { dataDir, atMs: Date.now() }
    let outcome: Restored | undefined
    const isRepaired =
      succeeds(() => (outcome = restoreHistory({ ...order, source: 'repair' }))) &&
      (await start(dataDir)) === 'desk'
    if (!isRepaired) outcome = restoreHistory({ ...order, source: { backup: good }, salvages: true })
    assert.equal(await start(dataDir), 'desk')
    assert(passesCheck(databaseFile(dataDir)))
    const difference = outcome?.sheetsCutShort.length
      ? 'with a difference, and a sheet to check'
      : `with a difference that nothing told of, in trial ${trial}`
    note(
      `${isRepaired ? 'repaired' : 'restored'} ${gamesIn(dataDir) === games ? 'with every game and pin' : difference}`,
    )
  }

  for (let trial = 1; trial <= count; trial++) {
    const at = used[Math.floor(random() * used.length)] ?? 0
    const mask = random() < 0.5 ? 1 << Math.floor(random() * 8) : 1 + Math.floor(random() * 255)
    if (trial < first) continue
    await tryDamage(trial, at, mask).catch((cause: unknown) => {
      throw new Error(`Damage ${trial}: byte ${at}, changed by ${mask}`, { cause })
    })
  }
  const figures = [...outcomes].sort().map(([outcome, times]) => `\n  ${times} ${outcome}`)
  return `${count - first + 1} damaged bytes, with no blank window and no bad backup${figures.join('')}`
}
