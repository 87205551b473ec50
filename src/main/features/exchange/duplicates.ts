import Database from 'better-sqlite3'
import type { Store } from '../../store'
import { tidy } from './reading'

/** What makes two lines of one day the same. */
export interface LineContent {
  readonly name: string
  readonly businessDay: string
  readonly minuteOfDay: number | null
  readonly lane: number | null
  readonly format: string
  readonly balls: string
  readonly total: number
}

const keyOf = (line: LineContent): string =>
  [line.businessDay, line.name, line.minuteOfDay, line.lane, line.format, line.balls, line.total].join('\t')

/**
 * Pairs a file's lines off against the history's, one for one, so that a second equal score is new
 * unless the history has two as well. Each day is copied when it is first met, into a database that
 * lives on disk and vanishes with its connection: time is linear, and memory flat.
 */
export function openDuplicates(history: Store) {
  const scratch = new Database('')
  scratch.exec(`PRAGMA journal_mode = OFF; PRAGMA cache_size = -4000;
    CREATE TABLE unpaired (key TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT, WITHOUT ROWID; BEGIN`)
  const add = scratch.prepare(
    'INSERT INTO unpaired VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1',
  )
  const pair = scratch.prepare('UPDATE unpaired SET count = count - 1 WHERE key = ? AND count > 0')
  const linesOn = history.db.prepare<[string], LineContent>(
    `SELECT names.text AS name, businessDay, minuteOfDay, lane, format, balls, total
     FROM visibleLines JOIN names ON names.id = nameId WHERE businessDay = ?`,
  )
  const unpairedByDay = new Map<string, number>()

  function copyDay(day: string): number {
    let count = 0
    for (const line of linesOn.iterate(day))
      count += add.run(keyOf({ ...line, name: tidy(line.name) })).changes
    return count
  }

  return {
    isDuplicate(line: LineContent): boolean {
      const unpaired = unpairedByDay.get(line.businessDay) ?? copyDay(line.businessDay)
      const paired = unpaired > 0 ? pair.run(keyOf(line)).changes : 0
      unpairedByDay.set(line.businessDay, unpaired - paired)
      return paired > 0
    },
    close: (): void => void scratch.close(),
  }
}
