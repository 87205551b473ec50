import { setImmediate as nextTurn } from 'node:timers/promises'
import { refuse, type Services } from '../../ipc'
import { fold, type SqlValue, type Table } from '../../store'
import type { LineRow } from '../lanes'
import type { ImportCounts } from './choices'

export interface ImportRow extends ImportCounts {
  id: number
  fileName: string
  atMs: number
  state: 'writing' | 'published' | 'undone' | 'cleared'
}

const importsTable: Table<ImportRow> = { name: 'imports' }

export const importedColumns = [
  'regularId',
  'format',
  'businessDay',
  'minuteOfDay',
  'lane',
  'balls',
  'pencilledTotal',
  'state',
  'total',
  'firstBalls',
  'firstBallPins',
  'strikes',
  'spareTries',
  'spares',
  'singlePinTries',
  'singlePins',
  'splitTries',
  'splitsMade',
  'clean',
] as const satisfies readonly (keyof LineRow)[]

// Each statement saves a copy of every page that it changes, and flushes the index of names, so one
// statement for many rows is far quicker than one for each.
const linesPerStatement = 50

const lineValues = `('import', ?, (SELECT id FROM names WHERE text = ?)${', ?'.repeat(importedColumns.length)})`

const insertLines = (count: number): string =>
  `INSERT INTO lines (source, importId, nameId, ${importedColumns.join(', ')}) VALUES ${Array(count).fill(lineValues).join()}`

const insertFullStatement = insertLines(linesPerStatement)

const newNames = `SELECT value AS name FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM names WHERE text = value)`
const insertNames = 'INSERT INTO names (text, folded) SELECT value ->> 0, value ->> 1 FROM json_each(?)'

/** Few enough lines that a ball keyed in meanwhile is not kept waiting. */
export const linesPerWrite = 150

/** The record of imports, and every write to their lines. */
export function createImportLog({ store, journal, clock, announce, write }: Services) {
  function setState(id: number, kind: string, patch: Partial<ImportRow>): void {
    journal.record(kind, (action) => {
      action.update(importsTable, id, patch)
      action.describe({ detail: { importId: id } })
    })
    announce('imports')
    announce('history')
    announce('regulars')
  }

  const stateOf = (id: number): ImportRow['state'] | undefined =>
    store.get<ImportRow>('SELECT state FROM imports WHERE id = ?', id)?.state

  /** Removes some of the import's lines, and returns whether there may be more. */
  function clearSome(id: number): boolean {
    const sql = 'DELETE FROM lines WHERE id IN (SELECT id FROM lines WHERE importId = ? LIMIT ?)'
    if (store.run(sql, id, linesPerWrite).changes > 0) return true
    store.run("DELETE FROM imports WHERE id = ? AND state = 'writing'", id)
    return false
  }

  return {
    list: (): ImportRow[] =>
      store.all<ImportRow>(
        `SELECT id, fileName, atMs, state, imported, duplicates, rejected FROM imports
         WHERE state <> 'writing' ORDER BY id DESC`,
      ),

    /** Starts an import that nobody can see yet. */
    begin: (fileName: string): number =>
      write(() =>
        Number(
          store.run('INSERT INTO imports (fileName, atMs) VALUES (?, ?)', fileName, clock.now())
            .lastInsertRowid,
        ),
      ),

    add(id: number, lines: readonly (readonly [string, SqlValue[]])[]): void {
      write(() => {
        const names = store.all<{ name: string }>(
          newNames,
          JSON.stringify([...new Set(lines.map(([name]) => name))]),
        )
        store.run(insertNames, JSON.stringify(names.map(({ name }) => [name, fold(name)])))
        for (let from = 0; from < lines.length; from += linesPerStatement) {
          const some = lines.slice(from, from + linesPerStatement)
          const values: SqlValue[] = []
          for (const [name, columns] of some) values.push(id, name, ...columns)
          store.run(
            some.length === linesPerStatement ? insertFullStatement : insertLines(some.length),
            ...values,
          )
        }
      })
    },

    publish(id: number, counts: ImportCounts): void {
      write(() => {
        // Put back after this, an undone import could bring in the same games a second time.
        store.run("UPDATE imports SET state = 'cleared' WHERE state = 'undone'")
        setState(id, 'import', { ...counts, state: 'published' })
      })
    },

    undo(id: number): void {
      if (stateOf(id) !== 'published') refuse('not-imported', 'That import has been undone already.')
      setState(id, 'import-undone', { state: 'undone' })
    },

    putBack(id: number): void {
      if (stateOf(id) !== 'undone')
        refuse('not-undone', 'That import can no longer be put back. Import its file again.')
      setState(id, 'import-put-back', { state: 'published' })
    },

    /** Removes, a batch at a time, the lines of imports that were cut short or cleared. None may be under way. */
    async sweep(): Promise<void> {
      const leftovers = store.all<{ id: number }>(
        `SELECT id FROM imports
         WHERE state = 'writing' OR (state = 'cleared' AND EXISTS (SELECT 1 FROM lines WHERE importId = imports.id))`,
      )
      for (const { id } of leftovers) {
        do await nextTurn()
        while (store.db.open && write(() => clearSome(id)))
      }
    },
  }
}
