import { plainChanges, type Changes, type SqlValue, type Store } from '../../../store'
import { addOrder } from '../baker/order'
import { addNames, nameId } from './names'
import { linesTable, type LineRow, type scoreColumns } from './rows'

const aboutColumns = [
  'regularId',
  'format',
  'businessDay',
  'minuteOfDay',
  'lane',
  'bumpers',
  'handicap',
] as const

const scoredColumns = [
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
] as const

const importedColumns = [...aboutColumns, ...scoredColumns]

// One statement takes a whole batch, as JSON. That crosses between threads as one string, and costs
// less to insert than binding each value does.
const insertLines = `INSERT INTO lines (source, importId, nameId, ${importedColumns.join(', ')})
  SELECT 'import', ?, (SELECT id FROM names WHERE text = value ->> 0),
    ${importedColumns.map((_, at) => `value ->> ${at + 1}`).join(', ')}
  FROM jsonb_each(?)`

export interface ImportedLines {
  readonly count: number
  /** A JSON list of lines, each its bowler's name and then the values of `importedColumns`. */
  readonly rows: string
  readonly names: readonly string[]
  /** Those who shared each Baker game, by its place among the lines. */
  readonly bakers: ReadonlyMap<number, readonly string[]>
}

/** Gathers lines in the thread that reads them, so that the one that writes has nothing left to work out. */
export function gatherImportedLines() {
  const rows: string[] = []
  const names = new Set<string>()
  const bakers = new Map<number, readonly string[]>()
  return {
    /** Answers with the line's place. */
    add(
      name: string,
      about: Pick<LineRow, (typeof aboutColumns)[number]>,
      score: ReturnType<typeof scoreColumns>,
      baker?: readonly string[],
    ): number {
      const values: SqlValue[] = [name]
      for (const column of aboutColumns) values.push(about[column])
      for (const column of scoredColumns) values.push(score[column])
      names.add(name)
      if (baker) bakers.set(rows.length, baker)
      return rows.push(JSON.stringify(values)) - 1
    },
    packed: (): ImportedLines => ({
      count: rows.length,
      rows: `[${rows.join()}]`,
      names: [...names],
      bakers,
    }),
  }
}

/** They stay out of sight until their import is published. Their ids run on from the one that it answers with. */
export function addImportedLines(store: Store, importId: number, lines: ImportedLines): number {
  addNames(store, lines.names)
  const firstId = Number(store.run(insertLines, importId, lines.rows).lastInsertRowid) - lines.count + 1
  for (const [at, baker] of lines.bakers) {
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
