import { refuse } from '../../ipc'
import type { SqlValue, Task } from '../../store'
import { scoreColumns } from '../lanes'
import type { ImportCounts, ImportOrder } from './choices'
import { importedColumns } from './import-log'
import type { RejectedRow } from './reading'
import { sorting } from './sorting'

export interface ImportBatch {
  /** Each line's name, and its values in the order of `importedColumns`. */
  readonly lines: (readonly [name: string, values: SqlValue[]])[]
  readonly rejected: RejectedRow[]
}

interface Input extends ImportOrder {
  readonly batchSize: number
}

/** Reads a file, and hands over the lines that the history lacks, scored and ready to insert. */
export default function readForImport(
  input: Input,
  task: Task<ImportBatch>,
): Promise<ImportCounts & { notes: readonly string[] }> {
  const { choices, batchSize } = input
  // The lines being written are unpublished, so they cannot be taken for duplicates of the rest.
  task.endSnapshot()
  const regulars = new Map(choices.regulars?.map(({ name, regularId }) => [name, regularId]))
  return sorting(input, task, (sorter) => {
    const { notes, lacks, verdicts } = sorter.read()
    const [needsBowler, needsDate] = [lacks.bowler && !choices.bowler, lacks.date && !choices.date]
    if (needsBowler && needsDate) refuse('no-bowler-or-date', 'The file says neither who bowled nor when.')
    if (needsBowler) refuse('no-bowler', 'The file does not say who bowled.')
    if (needsDate) refuse('no-date', 'The file does not say when the games were bowled.')

    const counts = { imported: 0, duplicates: 0, rejected: 0 }
    let batch: ImportBatch = { lines: [], rejected: [] }
    for (const verdict of verdicts) {
      if (verdict.kind === 'rejected') {
        counts.rejected++
        batch.rejected.push(verdict.row)
      } else if (verdict.kind === 'duplicate') counts.duplicates++
      else {
        counts.imported++
        const { line, read } = verdict
        const score = scoreColumns(read.format, read.game?.line ?? [], read.game ? null : read.total)
        const row = Object.assign(score, line, { regularId: regulars.get(line.name) ?? null })
        batch.lines.push([line.name, importedColumns.map((column) => row[column])])
      }
      if (batch.lines.length + batch.rejected.length < batchSize) continue
      task.emit(batch)
      batch = { lines: [], rejected: [] }
    }
    task.emit(batch)
    return { ...counts, notes }
  })
}
