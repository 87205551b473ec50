import type { Task } from '../../store'
import type { ImportOrder } from './choices'
import { sorting, type Verdict } from './sorting'
import { writeTable } from '../../spreadsheets/writing'
import type { Cell } from '../../spreadsheets'

function* rowsOf(verdicts: Iterable<Verdict>): Generator<Cell[]> {
  for (const verdict of verdicts) {
    if (verdict.kind === 'rejected')
      yield [verdict.row.worksheet ?? null, verdict.row.row, verdict.row.message]
  }
}

/** Lists every row that an import would reject, however many there are. */
export default function saveRejected(
  input: ImportOrder & { readonly path: string },
  task: Task,
): Promise<void> {
  const columns = [{ label: 'Sheet' }, { label: 'Row' }, { label: 'Cause', width: 80 }]
  return sorting(input, task, (sorter) =>
    writeTable(input.path, { title: 'Rejected rows', columns, rows: rowsOf(sorter.read().verdicts) }),
  )
}
