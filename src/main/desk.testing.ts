import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished, vi } from 'vitest'
import { openDesk } from './desk'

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
  let desk = openDesk({ dataDir, shell, clock })
  onTestFinished(() => {
    desk.close()
    rmSync(dataDir, { recursive: true })
  })

  const answer = (name, input?, window = 'desk') => desk.call(window, name, input)

  return {
    dataDir,
    clock,
    shell,
    answer,
    features: () => desk.features,

    /** The value of a call that has to succeed. */
    async call(name, input?, window?) {
      const result = await answer(name, input, window)
      if (!result.ok) throw new Error(`${name} was refused: ${result.message}`)
      return result.value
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
      desk = openDesk({ dataDir, shell, clock })
    },
  }
}
