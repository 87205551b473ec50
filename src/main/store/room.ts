import { statfsSync, statSync } from 'node:fs'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads'
import type Database from 'better-sqlite3'
import type { Store } from './store'

/** Kept free on the history's disk. It is months of scoring, and room for the log and Chromium's caches. */
const reserveBytes = 50e6

/** What the write-ahead log is cut back to. SQLite moves it into the history at about 4 MB. */
export const logLimitBytes = 5e6

/** Half of what makes SQLite move the log by itself, at the end of a write. */
const pagesToMove = 500

const reservedKey = 'lanedesk: the reserved disk'

/** From here on, this process and the threads that it starts leave the reserve free on this folder's disk. */
export const reserveRoomIn = (dataDir: string): void => setEnvironmentData(reservedKey, statSync(dataDir).dev)

/** How much may be written in a folder by anything but scoring. */
export function roomIn(folder: string): number {
  if (statSync(folder).dev !== getEnvironmentData(reservedKey)) return Infinity
  const { bavail, bsize } = statfsSync(folder)
  return bavail * bsize - reserveBytes
}

const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6).toLocaleString('en')} MB`

/** Throws what `withFiles` words for the user, unless so many bytes leave the reserve alone. */
export function requireRoom(folder: string, bytes: number): void {
  const shortBytes = bytes - roomIn(folder)
  if (shortBytes <= 0) return
  const cause = `the disk is too full. Free at least ${megabytes(shortBytes)}, since the last ${megabytes(reserveBytes)} are kept for scoring`
  throw Object.assign(new Error(cause), { code: 'NO_ROOM' })
}

const figure = (db: Database.Database, name: string): number => db.pragma(name, { simple: true }) as number

/** The size of a copy. */
export const bytesInUse = (db: Database.Database): number =>
  (figure(db, 'page_count') - figure(db, 'freelist_count')) * figure(db, 'page_size')

/** Whether a file can hand back its unused pages. Format 1 could not, and it takes a VACUUM to begin. */
export const canShrink = (db: Database.Database): boolean => figure(db, 'auto_vacuum') !== 0

/** Hands the disk the pages that a large deletion has freed, a few at a time so that no ball waits. */
export async function giveBackRoom(db: Database.Database): Promise<void> {
  while (db.open && canShrink(db) && figure(db, 'freelist_count') > 0) {
    db.pragma('incremental_vacuum(200)')
    await nextTurn()
  }
  if (db.open) db.pragma('wal_checkpoint(PASSIVE)')
}

function pagesLeftAfter(db: Database.Database, mode: 'NOOP' | 'PASSIVE'): number {
  const [{ log, checkpointed }] = db.pragma(`wal_checkpoint(${mode})`) as [
    { log: number; checkpointed: number },
  ]
  return log - checkpointed
}

/** A write of so many rows may fill the log by itself. */
const manyRows = 200
/** Long enough for the calls that waited for a write to have their turn. */
const moveAfterMs = 10
/** So that the log stays short where large writes follow one another with no pause. */
const mostPutOff = 2

/** Transactions whose commit, if they are large, leaves moving the log to a later turn. That would double its time. */
export function movingLogLater({ db, transaction }: Store): Store['transaction'] {
  const rowsWritten = db.prepare<[], number>('SELECT total_changes()').pluck()
  const usualPages = figure(db, 'wal_autocheckpoint')
  let putOffCount = 0

  function move(): void {
    putOffCount = 0
    try {
      if (db.open && pagesLeftAfter(db, 'NOOP') > pagesToMove) pagesLeftAfter(db, 'PASSIVE')
    } catch {
      // As when SQLite moves it: the log keeps everything, and a later write tries again.
    }
  }

  return (work) => {
    const before = rowsWritten.get() ?? 0
    let isLarge = false
    try {
      return transaction(() => {
        const result = work()
        isLarge = putOffCount < mostPutOff && (rowsWritten.get() ?? 0) - before >= manyRows
        if (isLarge) db.pragma('wal_autocheckpoint = 0')
        return result
      })
    } finally {
      if (isLarge) {
        db.pragma(`wal_autocheckpoint = ${usualPages}`)
        if (putOffCount++ === 0) setTimeout(move, moveAfterMs).unref()
      }
    }
  }
}

/**
 * For before each of a long run of writes. It moves the log into the history in a turn of its own, so that a ball
 * waits for that or for a write, and never both. While a reader such as a backup holds an older view, the log can only
 * grow, so this waits for it to finish. A reader that outlasts the wait is taken for another program's, and is not
 * waited for again.
 */
export function createLogBrake(db: Database.Database, mostWaitMs = 60_000): () => Promise<void> {
  let waitedMs = 0
  const isBehind = (): boolean => pagesLeftAfter(db, 'PASSIVE') > 0
  return async () => {
    if (pagesLeftAfter(db, 'NOOP') > pagesToMove && !isBehind()) await nextTurn()
    if ((statSync(`${db.name}-wal`, { throwIfNoEntry: false })?.size ?? 0) < 3 * logLimitBytes) return
    for (; waitedMs < mostWaitMs && db.open && isBehind(); waitedMs += 50) await sleep(50)
  }
}
