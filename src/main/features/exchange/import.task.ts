import { refuse } from '../../ipc'
import type { Task } from '../../store'
import { gatherImportedLines, scoreColumns } from '../lanes'
import type { ImportCounts, ImportOrder } from './choices'
import type { NewLines } from './import-log'
import type { Origin } from './known/origins'
import { runsOf, type Run } from './known/runs'
import type { Question, RejectedRow } from './reading'
import { sorting, type Verdict } from './sorting'

export interface ImportBatch {
  readonly lines: NewLines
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

function createBatch() {
  const lines = gatherImportedLines()
  const origins = new Map<number, Origin>()
  const rejected: RejectedRow[] = []
  return {
    add({ line, read, regularId, origin }: Verdict & { kind: 'new' }): void {
      const { format, game, total, baker, bumpers = false, handicap = 0 } = read
      const { name, businessDay, minuteOfDay, lane, balls } = line
      const score = scoreColumns(format, game?.line ?? [], game ? null : total, { score: game?.score, balls })
      const about = {
        regularId: baker ? null : regularId,
        format: format.id,
        businessDay,
        minuteOfDay,
        lane,
        bumpers: Number(bumpers),
        handicap,
      }
      const at = lines.add(name, about, score, baker)
      if (origin) origins.set(at, origin)
    },
    reject: (row: RejectedRow): void => void rejected.push(row),
    packed: (): ImportBatch => ({ lines: { ...lines.packed(), origins }, rejected }),
  }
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
    let batch = createBatch()
    for (const verdict of verdicts) {
      if (verdict.kind === 'rejected') {
        counts.rejected++
        batch.reject(verdict.row)
      } else if (verdict.kind === 'duplicate') {
        counts.duplicates++
        if (verdict.known.isImported) found.push(verdict.known.lineId)
      } else {
        counts.imported++
        if (verdict.line.businessDay > input.today) future++
        batch.add(verdict)
      }
      if (verdict.kind === 'duplicate' || (counts.imported + counts.rejected) % batchSize > 0) continue
      task.emit(batch.packed())
      batch = createBatch()
    }
    task.emit(batch.packed())
    return { ...counts, notes, question, future: future || undefined, found: runsOf(found) }
  })
}
