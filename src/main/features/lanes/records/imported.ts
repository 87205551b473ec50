import type { SqlValue, Store } from '../../../store'
import { addNames } from './names'
import type { LineRow } from './rows'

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

/** A bowler's name, and the values of `importedColumns`. */
export type ImportedLine = readonly [name: string, values: SqlValue[]]

/** They stay out of sight until their import is published. */
export function addImportedLines(store: Store, importId: number, lines: readonly ImportedLine[]): void {
  addNames(
    store,
    lines.map(([name]) => name),
  )
  for (let from = 0; from < lines.length; from += linesPerStatement) {
    const some = lines.slice(from, from + linesPerStatement)
    const values: SqlValue[] = []
    for (const [name, columns] of some) values.push(importId, name, ...columns)
    store.run(some.length === linesPerStatement ? insertFullStatement : insertLines(some.length), ...values)
  }
}

/** Removes up to so many of an import's lines, and answers with how many there were. */
export const removeImportedLines = (store: Store, importId: number, most: number): number =>
  store.run('DELETE FROM lines WHERE id IN (SELECT id FROM lines WHERE importId = ? LIMIT ?)', importId, most)
    .changes
