import { answerer, connectWindows } from '../desk.testing'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished, vi } from 'vitest'
import { openSession } from '.'
import { dayMs } from '../../shared/time'

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lanedesk-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The contents of every file in a folder, by name. */
export const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]))

export const runSql = (file, sql) => new Database(file).exec(sql).close()

export function scribble(file, offset, length) {
  writeFileSync(file, readFileSync(file).fill(0xa5, offset, offset + length))
}

/** Where the first page of a table or an index begins. */
export function pageOf(file, name) {
  const db = new Database(file)
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(name)
  db.close()
  return (page - 1) * 4096
}

/** A real session on real files, with a fake clock and host. It makes no check or daily backup behind the test's back. */
export function testSession(dataDir = scratchFolder(), options = {}) {
  const clock = { atMs: new Date(2026, 2, 6, 19, 0).getTime(), now: () => clock.atMs++ }
  const host = {
    send: vi.fn(),
    logError: vi.fn(),
    chooseFileToOpen: vi.fn(),
    chooseFolder: vi.fn(),
    showPage: vi.fn((page) => (app.page = page)),
  }
  const connections = new Set()
  const windows = connectWindows(connections, host.send)
  function start(firstChoresAfterMs = dayMs) {
    const opened = openSession({ dataDir, host, clock, firstChoresAfterMs, ...options })
    connections.forEach(opened.connect)
    return opened
  }
  let session = start()
  onTestFinished(() => session.close())

  const app = {
    dataDir,
    file: join(dataDir, 'lanedesk.sqlite'),
    clock,
    host,
    page: session.firstPage,
    answer: answerer(windows, (...request) => session.call(...request)),
    stop: () => session.close(),

    start({ withChores = false } = {}) {
      session = start(withChores ? 0 : undefined)
      app.page = session.firstPage
    },

    async call(name, input?) {
      const answer = await app.answer(name, input)
      if (!answer.ok) throw new Error(`${name} was refused: ${answer.message}`)
      return answer.value
    },

    /** Opens a lane for one bowler, bowls these balls, and gives the sheet number. */
    async open(lane, ...balls) {
      await app.call('floor.open', { lanes: [lane], bowlers: [{ name: 'Maria' }] })
      for (const pins of balls) await app.call('lanes.ball', { lane, entry: { pins } })
      return (await app.call('floor.get')).tiles[lane - 1].play.visitId
    },

    ball: (lane, pins) => app.answer('lanes.ball', { lane, entry: { pins } }),

    /** The running total on each of the first three lanes, or null where the lane is free. */
    totals: async () =>
      (await app.call('floor.lanes', [1, 2, 3])).map(({ sheet }) => sheet?.squads[0].lines[0].total ?? null),

    async restore(reason) {
      const { path } = (await app.call('backups.list')).find((backup) => backup.reason === reason)
      await app.call('backups.restore', path)
    },
  }
  return app
}

/** Lane 1 has 7 in the backup and 9 by now, and lane 2, with 5, has been opened since. */
export async function sessionWithBackup() {
  const app = testSession()
  await app.call('settings.save', { centreName: 'Maple Lanes' })
  await app.open(1, 7)
  await app.call('backups.backUpNow')
  await app.ball(1, 2)
  await app.open(2, 5)
  return app
}
