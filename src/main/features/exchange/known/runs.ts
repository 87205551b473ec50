import type { Store } from '../../../store'
import { passImportedLines } from '../../lanes'

// Which imports hold which lines. A line belongs to one of them at a time, and shows while that one is published.

export type Run = readonly [firstLineId: number, lastLineId: number]

/** Ids as runs, of which a file that repeats an earlier one has very few. */
export function runsOf(lineIds: readonly number[]): Run[] {
  const runs: [number, number][] = []
  for (const id of Float64Array.from(lineIds).sort()) {
    const last = runs.at(-1)
    if (last?.[1] === id - 1) last[1] = id
    else runs.push([id, id])
  }
  return runs
}

/** Records that an import holds the lines that it has added, and these that it found. */
export function addRuns(store: Store, importId: number, found: readonly Run[]): void {
  store.run(
    `INSERT INTO importRuns
     SELECT @importId, value ->> 0, value ->> 1 FROM json_each(@found)
     UNION ALL SELECT @importId, (SELECT min(id) FROM lines WHERE importId = @importId),
       (SELECT max(id) FROM lines WHERE importId = @importId)`,
    { importId, found: JSON.stringify(found) },
  )
}

type RunRow = Parameters<typeof passImportedLines>[2]

/** Lines that are to go from one import to another that holds them too. */
export interface Handover {
  readonly from: number
  readonly run: RunRow
}

/** What one write takes on. It changes one small column, so it can be of more lines than one that adds them. */
const mostPerWrite = { lines: 2000, runs: 100 }

/** The runs in pieces, as many at a time as suit one write. */
function* inBatches(owners: readonly number[], runs: readonly RunRow[]): Generator<Handover[]> {
  let batch: Handover[] = []
  let room = mostPerWrite.lines
  for (const from of owners) {
    for (const run of runs) {
      for (let firstLineId = run.firstLineId; firstLineId <= run.lastLineId;) {
        const count = Math.min(room, run.lastLineId - firstLineId + 1)
        batch.push({ from, run: { ...run, firstLineId, lastLineId: firstLineId + count - 1 } })
        firstLineId += count
        room -= count
        if (room > 0 && batch.length < mostPerWrite.runs) continue
        yield batch
        batch = []
        room = mostPerWrite.lines
      }
    }
  }
  if (batch.length > 0) yield batch
}

/** Before an import is undone, its lines go to the published ones that hold them too. */
export function toPassOn(store: Store, importId: number): Iterable<Handover[]> {
  const runs = store.all<RunRow>(
    `SELECT importRuns.* FROM importRuns JOIN imports ON id = importId
     WHERE published AND id <> @importId
       AND lastLineId >= (SELECT min(id) FROM lines WHERE importId = @importId)
       AND firstLineId <= (SELECT max(id) FROM lines WHERE importId = @importId)
     ORDER BY id`,
    { importId },
  )
  return inBatches([importId], runs)
}

/** Before an import is put back, it gets whichever of its lines went out of sight with another. */
export function toTakeBack(store: Store, importId: number): Iterable<Handover[]> {
  const undone = store.all<{ id: number }>(
    "SELECT id FROM imports WHERE state = 'undone' AND id <> ?",
    importId,
  )
  return inBatches(
    undone.map(({ id }) => id),
    store.all<RunRow>('SELECT * FROM importRuns WHERE importId = ?', importId),
  )
}

/** Answers with how many lines changed hands. */
export const handOver = (store: Store, batch: readonly Handover[]): number =>
  batch.reduce((count, { from, run }) => count + passImportedLines(store, from, run), 0)
