import type Database from 'better-sqlite3'
import { Refusal } from '../../ipc'
import { databaseFile, ifReadable, openToRead, storageFault, verify, withFiles } from '../../store'

/** What the history has that a backup lacks. */
export interface Loss {
  readonly visits: number
  readonly games: number
  /** Games that the backup holds as they were earlier. */
  readonly changedGames: number
  /** Whether anything at all was done since, such as a booking, a payment or a change of settings. */
  readonly anyAction: boolean
}

export interface Inspection {
  readonly centreName: string | null
  readonly games: number
  readonly lastActionAtMs: number | null
  /** Null when the history is missing or cannot be read. */
  readonly loss: Loss | null
}

const bowled = "state != 'blank' AND NOT hidden"

const valueOf = <Value>(db: Database.Database, sql: string): Value => db.prepare(sql).pluck().get() as Value

function lossIn(history: Database.Database, backup: string): Loss {
  history.prepare('ATTACH ? AS backup').run(backup)
  const count = (from: string): number => valueOf(history, `SELECT count(*) FROM ${from}`)
  // The day is compared too, since a backup from another PC has used the same ids for other things.
  const same = (table: string): string =>
    `SELECT 1 FROM backup.${table} old WHERE old.id = new.id AND old.businessDay = new.businessDay`
  const sameLine = `${same('lines')} AND ${bowled}`
  const lastAction = (schema: string): unknown =>
    valueOf(history, `SELECT id || '@' || atMs FROM ${schema}.journal ORDER BY id DESC`)
  return {
    visits: count(`main.visits new WHERE NOT EXISTS (${same('visits')})`),
    games: count(`main.lines new WHERE ${bowled} AND NOT EXISTS (${sameLine})`),
    changedGames: count(
      `main.lines new WHERE ${bowled} AND EXISTS (${sameLine} AND (old.balls != new.balls OR old.total != new.total))`,
    ),
    anyAction: lastAction('main') !== undefined && lastAction('main') !== lastAction('backup'),
  }
}

function describe(backup: string): Omit<Inspection, 'loss'> {
  try {
    verify(backup, 'That file')
  } catch (error) {
    if (storageFault(error)?.code === 'history-damaged') {
      throw new Refusal('bad-backup', 'That file is damaged, or is not a Lanedesk backup.')
    }
    throw error instanceof Refusal ? new Refusal('bad-backup', error.message) : error
  }
  const db = openToRead(backup)
  try {
    return {
      centreName: valueOf(db, "SELECT max(value ->> 'centreName') FROM preferences WHERE key = 'centre'"),
      games: valueOf(db, `SELECT count(*) FROM lines WHERE ${bowled}`),
      lastActionAtMs: valueOf<number | undefined>(db, 'SELECT atMs FROM journal ORDER BY id DESC') ?? null,
    }
  } finally {
    db.close()
  }
}

/** Verifies a backup, and works out what restoring it would set aside. */
export default function inspect({ dataDir, backup }: { dataDir: string; backup: string }): Inspection {
  return withFiles('bad-backup', 'That backup cannot be read', () => ({
    ...describe(backup),
    loss: ifReadable(databaseFile(dataDir), (history) => lossIn(history, backup)) ?? null,
  }))
}
