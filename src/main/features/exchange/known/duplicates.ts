import Database from 'better-sqlite3'
import type { Store } from '../../../store'
import { tidy } from '../reading'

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

/** The line of the history that a file's game was found to be. */
export interface Known {
  readonly lineId: number
  readonly isImported: number
  readonly regularId: number | null
}

/** All of a game but who bowled it. */
export const gameKey = (line: Omit<LineContent, 'name'>): string =>
  [line.businessDay, line.minuteOfDay, line.lane, line.format, line.balls, line.total].join('\t')

/** No name holds a tab, so an erased regular's id cannot be taken for one. */
const keyOf = (line: LineContent, erasedId?: number | null): string =>
  `${gameKey(line)}\t${erasedId ? `\t${erasedId}` : line.name}`

/** A deleted game that was imported still counts, so that its file does not bring it back. */
export const countsAsKnown = `lines.state <> 'blank' AND iif(lines.importId IS NULL, NOT hidden,
  lines.importId NOT IN (SELECT id FROM imports WHERE NOT published))`

/** Every line of theirs, as a regular or as a guest, has their stand-in's name. */
export const isErased = "status = 'erased' AND mergedIntoId IS NULL"

const about = `lines.id AS lineId, importId IS NOT NULL AS isImported, regularId, minuteOfDay, lane, format,
  (SELECT id FROM regulars WHERE regulars.nameId = lines.nameId AND ${isErased}) AS erasedId`

type Row = LineContent & Known & { readonly erasedId: number | null; readonly hasOrigin: number }

/**
 * Pairs a file's games off against the history's, one for one, so that a second equal score is new
 * unless the history has two as well. A line answers to what its file said, and to what it is now.
 * Each day is copied when it is first met, into a database that lives on disk and vanishes with its
 * connection: time is linear, and memory flat.
 */
export function openDuplicates(history: Store) {
  const scratch = new Database('')
  scratch.exec(`PRAGMA journal_mode = OFF; PRAGMA cache_size = -4000;
    CREATE TABLE unpaired (
      key TEXT, isAltered INTEGER, lineId INTEGER, isImported INTEGER, regularId INTEGER, hasTwin INTEGER,
      PRIMARY KEY (key, isAltered, lineId)
    ) STRICT, WITHOUT ROWID; BEGIN`)
  const insert = scratch.prepare('INSERT INTO unpaired VALUES (?, ?, ?, ?, ?, ?)')
  const first = scratch.prepare<[string], Known & { isAltered: number; hasTwin: number }>(
    'SELECT isAltered, lineId, isImported, regularId, hasTwin FROM unpaired WHERE key = ? ORDER BY isAltered, lineId LIMIT 1',
  )
  const remove = scratch.prepare('DELETE FROM unpaired WHERE key = ? AND isAltered = ? AND lineId = ?')
  const linesOn = history.db.prepare<[string], Row>(
    `SELECT ${about}, names.text AS name, businessDay, balls, total,
       EXISTS (SELECT 1 FROM origins WHERE lineId = lines.id) AS hasOrigin
     FROM lines CROSS JOIN names ON names.id = nameId WHERE businessDay = ? AND ${countsAsKnown}`,
  )
  const originsOn = history.db.prepare<[string], Row>(
    `SELECT ${about}, coalesce(name, '') AS name, origins.businessDay, origins.balls, origins.total, 1 AS hasOrigin
     FROM origins CROSS JOIN lines ON lines.id = lineId WHERE origins.businessDay = ? AND ${countsAsKnown}`,
  )
  const unpairedByDay = new Map<string, number>()
  /** Of the lines that stand under two keys, those that have been paired under one. */
  const pairedTwins = new Set<number>()

  function copyDay(day: string): number {
    let count = 0
    const add = (row: Row, erasedId: number | null, isAltered: boolean): void => {
      const key = keyOf({ ...row, name: tidy(row.name) }, erasedId)
      count += insert.run(
        key,
        Number(isAltered),
        row.lineId,
        row.isImported,
        row.regularId,
        row.hasOrigin || row.erasedId,
      ).changes
    }
    for (const row of originsOn.iterate(day)) add(row, row.erasedId, false)
    for (const row of linesOn.iterate(day)) {
      add(row, null, row.hasOrigin === 1)
      if (row.erasedId && !row.hasOrigin) add(row, row.erasedId, false)
    }
    return count
  }

  return {
    /** `erasedId` is the erased regular that the game's name has been found to mean. */
    pair(line: LineContent, erasedId?: number): Known | null {
      let unpaired = unpairedByDay.get(line.businessDay) ?? copyDay(line.businessDay)
      let known: Known | null = null
      const key = unpaired > 0 ? keyOf(line, erasedId) : ''
      for (let found; !known && unpaired > 0 && (found = first.get(key)); unpaired--) {
        remove.run(key, found.isAltered, found.lineId)
        if (!pairedTwins.has(found.lineId)) known = found
        if (found.hasTwin) pairedTwins.add(found.lineId)
      }
      unpairedByDay.set(line.businessDay, unpaired)
      return known
    },
    close: (): void => void scratch.close(),
  }
}
