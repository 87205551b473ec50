import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished, vi } from 'vitest'
import { guardWrites } from './back-doors.testing'
import { openDesk } from './desk'
import { laneKinds } from './features/lanes'
import { systemCaller } from './ipc'
import { stopTasks } from './store'

/** One connection for each kind of window. What they are sent goes to `send(kind, notice)`. */
export function connectWindows(connections, send) {
  const kinds = ['desk', 'overhead', 'lounge', 'print', 'console']
  const windows = Object.fromEntries(
    kinds.map((kind) => [kind, { kind, send: (notice) => send(kind, notice) }]),
  )
  for (const kind of kinds) connections.add(windows[kind])
  return windows
}

/**
 * Makes calls from a window, named by its kind, or from a connection of the test's own.
 * `confirmed: true` in an input stands for an attendant who says yes to whatever is asked.
 */
export const answerer =
  (windows, gate) =>
  async (name, given?, from = 'desk', envelope = {}) => {
    const connection = windows[from] ?? from
    const { confirmed, ...rest } = given?.confirmed === undefined ? {} : given
    const input = confirmed === undefined ? given : rest
    const answer = await gate(connection, name, input, envelope)
    return confirmed && answer.question
      ? gate(connection, name, input, { ...envelope, confirms: answer.question.digest })
      : answer
  }

/** A real desk on a real file, with a fake clock and shell, cleared away when the test ends. */
export function testDesk({ now = new Date(2026, 2, 6, 19, 0), shell: shellParts = {} } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'lanedesk-'))
  const clock = { atMs: now.getTime(), now: () => clock.atMs }
  const shell = {
    send: vi.fn(),
    logError(_, error) {
      throw error
    },
    ...shellParts,
  }
  const connections = new Set()
  const windows = connectWindows(connections, (...sent) => shell.send(...sent))
  let desk = guardWrites(openDesk({ dataDir, shell, clock, connections }))
  onTestFinished(async () => {
    // A worker that is still opening the history would put files in the folder as it is deleted.
    await stopTasks()
    desk.close()
    rmSync(dataDir, { recursive: true })
  })

  const answer = answerer(windows, (...request) => desk.call(...request))

  return {
    dataDir,
    clock,
    shell,
    answer,
    connections,
    features: () => desk.features,
    services: () => desk.services,
    policies: () => desk.policies,

    /** The value of a call that has to succeed. */
    async call(name, input?, window?) {
      const result = await answer(name, input, window)
      if (!result.ok) throw new Error(`${name} was refused: ${result.message}`)
      return result.value
    },

    /** One action of the test's own, for arranging what no call does. */
    act: (work) => desk.services.write(systemCaller, () => desk.features.lanes.act(laneKinds.open, work)),

    /** A connection of the test's own, which only reads. */
    reader() {
      const db = new Database(join(dataDir, 'lanedesk.sqlite'), { readonly: true })
      onTestFinished(() => void db.close())
      return db
    },

    /** Rows as another process would find them on disk. */
    rows(sql) {
      const db = new Database(join(dataDir, 'lanedesk.sqlite'), { readonly: true })
      const rows = db.prepare(sql).all()
      db.close()
      return rows
    },

    wait(minutes) {
      clock.atMs += minutes * 60_000
    },

    restart() {
      desk.close()
      desk = guardWrites(openDesk({ dataDir, shell, clock, connections }))
    },
  }
}
