import { existsSync } from 'node:fs'
import type Database from 'better-sqlite3'
import { Refusal } from '../../ipc'
import {
  databaseFile,
  ifReadable,
  isIntact,
  openToRead,
  setAsideFolder,
  storageFault,
  storeOn,
  upToDate,
  verify,
  withDamaged,
  withFiles,
} from '../../store'
import { countSalvage } from '../lanes'
import { isSound } from './check'
import { differenceOf, type Difference } from './difference'

/** The parts of a `Difference` are null when the history is missing or damaged, and for an empty backup. */
export type Inspection = { readonly [Part in keyof Difference]: Difference[Part] | null } & {
  readonly centreName: string | null
  readonly games: number
  readonly lastActionAtMs: number | null
  /** A sound history is backed up before it is replaced. A damaged one cannot be, and is set aside. */
  readonly history: 'sound' | 'damaged' | 'missing'
  readonly setAsideIn: string
  /** How many games of a damaged history, newer than the backup's, can still be read. */
  readonly salvageableGames: number
}

const valueOf = <Value>(db: Database.Database, sql: string): Value => db.prepare(sql).pluck().get() as Value

/** A line with a fault does not rule a backup out, since a restore mends it. */
function openBackup(backup: string): Database.Database {
  try {
    verify(backup, 'That file', isIntact)
    return upToDate(openToRead(backup))
  } catch (error) {
    if (storageFault(error)?.code === 'history-damaged') {
      throw new Refusal('bad-backup', 'That file is damaged, or is not a Lanedesk backup.')
    }
    throw error instanceof Refusal ? new Refusal('bad-backup', error.message) : error
  }
}

function compared(history: string, backup: Database.Database): Difference {
  const db = upToDate(openToRead(history))
  try {
    return differenceOf(db, backup.name)
  } finally {
    db.close()
  }
}

/** Verifies a backup, and works out what restoring it would do. With none, it is starting empty that is looked at. */
export default function inspect({ dataDir, backup }: { dataDir: string; backup: string | null }): Inspection {
  return withFiles('bad-backup', 'That backup cannot be read', () => {
    const file = databaseFile(dataDir)
    const db = backup === null ? undefined : openBackup(backup)
    try {
      const history = !existsSync(file) ? 'missing' : ifReadable(file, isSound) ? 'sound' : 'damaged'
      const salvageable =
        history === 'damaged' ? withDamaged(file, (damaged) => countSalvage(db && storeOn(db), damaged)) : 0
      const of = <Value>(sql: string): Value | null => (db && valueOf<Value>(db, sql)) ?? null
      return {
        centreName: of<string>("SELECT value ->> 'centreName' FROM preferences WHERE key = 'centre'"),
        games: of<number>('SELECT count(*) FROM visibleLines') ?? 0,
        lastActionAtMs: of<number>('SELECT atMs FROM journal ORDER BY id DESC'),
        history,
        setAsideIn: setAsideFolder(dataDir),
        salvageableGames: salvageable ?? 0,
        ...(db && history === 'sound' ? compared(file, db) : { loss: null, alsoLost: null, gain: null }),
      }
    } finally {
      db?.close()
    }
  })
}
