import { refuse } from '../../ipc'
import type { Task } from '../../store'
import { scoreColumns } from '../lanes'
import type { ImportCounts, ImportOrder } from './choices'
import { importedColumns, type NewLine } from './import-log'
import { runsOf, type Run } from './known/runs'
import type { Question, RejectedRow } from './reading'
import { sorting } from './sorting'

export interface ImportBatch {
  readonly lines: NewLine[]
  readonly rejected: RejectedRow[]
}

interface Input extends ImportOrder {
  readonly batchSize: number
}

interface Report extends ImportCounts {
  readonly notes: readonly string[]
  readonly question?: Question
  /** The lines of other imports that the file holds too. */
  readonly found: Run[]
  /** How many of the new games are dated after today, if any are. */
  readonly future?: number
}

/** Reads a file, and hands over the lines that the history lacks, scored and ready to insert. */
export default function readForImport(input: Input, task: Task<ImportBatch>): Promise<Report> {
  const { batchSize } = input
  // The lines being written are unpublished, so they cannot be taken for duplicates of the rest.
  task.endSnapshot()
  return sorting(input, task, (sorter) => {
    const { notes, question, lacks, verdicts } = sorter.read()
    const hint =
      sorter.plans.flatMap(({ obstacle, possibleNames }) =>
        !obstacle && possibleNames ? ` ${possibleNames}` : [],
      )[0] ?? ''
    if (lacks.bowler && lacks.date)
      refuse('no-bowler-or-date', `The file says neither who bowled nor when.${hint}`)
    if (lacks.bowler) refuse('no-bowler', `The file does not say who bowled.${hint}`)
    if (lacks.date) refuse('no-date', 'The file does not say when the games were bowled.')

    const counts = { imported: 0, duplicates: 0, rejected: 0 }
    const found: number[] = []
    let future = 0
    let batch: ImportBatch = { lines: [], rejected: [] }
    for (const verdict of verdicts) {
      if (verdict.kind === 'rejected') {
        counts.rejected++
        batch.rejected.push(verdict.row)
      } else if (verdict.kind === 'duplicate') {
        counts.duplicates++
        if (verdict.known.isImported) found.push(verdict.known.lineId)
      } else {
        counts.imported++
        const { line, read, regularId, origin } = verdict
        if (line.businessDay > input.today) future++
        const score = scoreColumns(read.format, read.game?.line ?? [], read.game ? null : read.total)
        const row = Object.assign(score, line, {
          regularId: read.baker ? null : regularId,
          bumpers: Number(read.bumpers ?? 0),
          handicap: read.handicap ?? 0,
        })
        batch.lines.push({
          line: [line.name, importedColumns.map((column) => row[column]), read.baker],
          origin,
        })
      }
      if (batch.lines.length + batch.rejected.length < batchSize) continue
      task.emit(batch)
      batch = { lines: [], rejected: [] }
    }
    task.emit(batch)
    return { ...counts, notes, question, future: future || undefined, found: runsOf(found) }
  })
}
