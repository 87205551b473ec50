import { plainChanges, type Changes, type SqlValue, type Store } from '../../../store'
import { addOrder } from '../baker/order'
import { addNames, nameId } from './names'
import { linesTable, type LineRow, type scoreColumns } from './rows'

export const importedColumns = [
  'regularId',
  'format',
  'businessDay',
  'minuteOfDay',
  'lane',
  'bumpers',
  'handicap',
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

/** A bowler's name, the values of `importedColumns`, and for a Baker game those who shared it. */
export type ImportedLine = readonly [name: string, values: SqlValue[], baker?: readonly string[]]

/** They stay out of sight until their import is published. Their ids run on from the one that it answers with. */
export function addImportedLines(store: Store, importId: number, lines: readonly ImportedLine[]): number {
  let lastId = 0
  addNames(
    store,
    lines.map(([name]) => name),
  )
  for (let from = 0; from < lines.length; from += linesPerStatement) {
    const some = lines.slice(from, from + linesPerStatement)
    const values: SqlValue[] = []
    for (const [name, columns] of some) values.push(importId, name, ...columns)
    const sql = some.length === linesPerStatement ? insertFullStatement : insertLines(some.length)
    lastId = Number(store.run(sql, ...values).lastInsertRowid)
  }
  const firstId = lastId - lines.length + 1
  for (const [at, [, , baker]] of lines.entries()) {
    if (!baker) continue
    const orderId = addOrder(
      store,
      plainChanges(store),
      baker.map((name) => ({ name })),
    )
    store.run('UPDATE lines SET bakerId = ? WHERE id = ?', orderId, firstId + at)
  }
  return firstId
}

/** Removes up to so many of an import's lines, and answers with how many there were. */
export const removeImportedLines = (store: Store, importId: number, most: number): number =>
  store.run('DELETE FROM lines WHERE id IN (SELECT id FROM lines WHERE importId = ? LIMIT ?)', importId, most)
    .changes

/** Passes those of one import's lines that are in a run of ids to another, and answers with how many. */
export const passImportedLines = (
  store: Store,
  fromImportId: number,
  run: { readonly importId: number; readonly firstLineId: number; readonly lastLineId: number },
): number =>
  store.run(
    'UPDATE lines SET importId = ? WHERE importId = ? AND id BETWEEN ? AND ?',
    run.importId,
    fromImportId,
    run.firstLineId,
    run.lastLineId,
  ).changes

interface Correction {
  readonly owner?: { readonly name: string; readonly regularId: number | null }
  readonly businessDay: string
  readonly score?: ReturnType<typeof scoreColumns>
}

/** An imported line is of no visit, so it has a day of its own and no turn to keep. */
export const correctImportedLine = (
  store: Store,
  action: Changes,
  lineId: number,
  { owner, businessDay, score }: Correction,
): void =>
  action.update(linesTable, lineId, {
    businessDay,
    ...(owner && { nameId: nameId(store, owner.name), regularId: owner.regularId }),
    ...(score && { ...score, corrected: 1 }),
  })
