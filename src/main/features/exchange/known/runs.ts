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

/** Gives an undone import's lines to the published ones that hold them too, and answers with how many. */
export function passOn(store: Store, importId: number): number {
  const sql = 'SELECT importRuns.* FROM importRuns JOIN imports ON id = importId WHERE published ORDER BY id'
  return store.all<RunRow>(sql).reduce((count, run) => count + passImportedLines(store, importId, run), 0)
}

/** Gives an import that is put back whichever of its lines went out of sight with another. */
export function takeBack(store: Store, importId: number): void {
  const undone = store.all<{ id: number }>("SELECT id FROM imports WHERE state = 'undone'")
  for (const run of store.all<RunRow>('SELECT * FROM importRuns WHERE importId = ?', importId))
    for (const { id } of undone) passImportedLines(store, id, run)
}
