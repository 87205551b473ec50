import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { deskWithHistory } from '../history/history.testing'

export function deskWithRegulars() {
  const desk = deskWithHistory()
  return {
    ...desk,
    async regular(name, games = [], day = '2026-03-02', options = {}) {
      const regularId = await desk.call('regulars.create', { name })
      if (games.length > 0) await desk.visit(day, [{ name, regularId, games }], options)
      return regularId
    },
    report: (regularId, more = {}) => desk.call('regulars.report', { regularId, ...more }),
    names: () =>
      desk
        .rows('SELECT text FROM lines JOIN names ON names.id = nameId ORDER BY lines.id')
        .map(({ text }) => text),
    /** Whatever matches in the history's files, byte for byte. */
    traces: (pattern) =>
      readdirSync(desk.dataDir)
        .filter((file) => file.startsWith('lanedesk.sqlite'))
        .flatMap((file) => readFileSync(join(desk.dataDir, file), 'latin1').match(pattern) ?? []),
    sql(text) {
      const db = new Database(join(desk.dataDir, 'lanedesk.sqlite'))
      db.exec(text)
      db.close()
    },
  }
}
