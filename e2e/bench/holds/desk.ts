import * as fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { openDesk } from '../../../src/main/desk'
import { answerer, connectWindows } from '../../../src/main/desk.testing'
import { stopTasks } from '../../../src/main/store'
import { timeHolds } from '../hold-timer'

/** A desk with no windows, in the shape of a `testDesk`. Timed, it keeps each call's longest hold. */
export function benchDesk(dataDir: string, startMs: number, { isTimed = false } = {}) {
  const file = join(dataDir, 'lanedesk.sqlite')
  const clock = { atMs: startMs, now: () => clock.atMs }
  const shell = {
    ...{ openWindow() {}, closeWindow() {}, lendKeys() {}, isOpen: () => false },
    printers: async () => [],
    chooseFileToSave: async ({ extensions }) => join(dataDir, `saved.${extensions[0]}`),
    chooseFileToOpen: async () => shell.fileToOpen,
    chooseFolder: async () => null,
    fileToOpen: null,
    logError(context, error) {
      console.error(context, error)
      process.exitCode = 1
    },
  }
  // Whatever is sent to a window or a device is turned into text first, on this thread.
  const connections = new Set()
  const windows = connectWindows(connections, (_, notice) => JSON.stringify(notice))
  const holds = new Map<string, { heldMs: number; cpuMs: number; input: string }>()
  const made = new Set<string>()
  let commandCount = 0

  function open() {
    const opened = openDesk({ dataDir, shell, clock, connections })
    if (!isTimed) opened.services.store.db.pragma('synchronous = OFF')
    return opened
  }
  let desk = open()

  /** What goes on behind the answer counts toward it. */
  async function timed(name: string, input, work) {
    const stop = timeHolds(fs)
    const result = await work()
    JSON.stringify(result)
    while (desk.services.store.get('SELECT 1 FROM leaguesBehind')) await sleep(5)
    const hold = await stop()
    if (hold.heldMs > (holds.get(name)?.heldMs ?? 0))
      holds.set(name, { ...hold, input: JSON.stringify(input)?.slice(0, 70) ?? '' })
    return result
  }

  const answer = answerer(windows, async (connection, name, input, envelope) => {
    const call = () => desk.call(connection, name, input, { ...envelope, id: `${startMs} ${++commandCount}` })
    const answered = await (isTimed ? timed(name, input, call) : call())
    if (answered.ok || answered.code === 'cancelled') made.add(name)
    return answered
  })

  return {
    ...{ dataDir, file, clock, shell, connections, holds, made, answer, timed },
    features: () => desk.features,
    services: () => desk.services,
    reader: () => new Database(file, { readonly: true }),
    wait: (minutes: number) => void (clock.atMs += minutes * 60_000),

    /** The first column of each row. */
    column: (sql: string) => desk.services.store.db.prepare(sql).pluck().all(),

    async call(name: string, input?, from?) {
      const result = await answer(name, input, from)
      if (!result.ok) throw new Error(`${name} was refused: ${result.message}`)
      return result.value
    },

    async close() {
      await stopTasks()
      desk.close()
    },

    restart() {
      desk.close()
      // Devices that had joined lose their sockets. Left here, they would keep the old desk's leagues in memory.
      for (const connection of connections) if (connection.mayDo) connections.delete(connection)
      desk = open()
    },
  }
}
