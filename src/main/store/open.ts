import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { migrations } from './migrations'
import { storeOn, type Store } from './store'

/** "Lane" in ASCII. An empty file passes SQLite's own checks, so this is what says it is ours. */
const applicationId = 0x4c616e65

export function openStore(dataDir: string): Store {
  mkdirSync(dataDir, { recursive: true })
  const db = new Database(join(dataDir, 'lanedesk.sqlite'), { timeout: 250 })
  db.pragma('journal_mode = WAL')
  // In WAL mode this build falls back to NORMAL, which can lose the last commits in a power cut.
  db.pragma('synchronous = FULL')
  migrate(db)
  db.pragma('foreign_keys = ON')
  return storeOn(db)
}

function migrate(db: Database.Database): void {
  const version = db.pragma('user_version', { simple: true }) as number
  for (const [index, sql] of migrations.entries()) {
    if (index < version) continue
    db.transaction(() => {
      db.exec(sql)
      db.pragma(`application_id = ${applicationId}`)
      db.pragma(`user_version = ${index + 1}`)
    }).immediate()
  }
}
