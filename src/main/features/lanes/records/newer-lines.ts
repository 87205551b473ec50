import { isDay } from '../../../../shared/time'
import type { DamagedHistory, Store } from '../../../store'
import { faultIn, mended } from './mending'
import type { LineRow } from './rows'

export type Reader = Pick<Store, 'get'>

export interface NewerLine {
  readonly line: LineRow
  /** Its own record was spoilt, so it may lack balls. */
  readonly isInDoubt: boolean
}

interface LineChange {
  readonly table: string
  readonly id: number
  readonly before: Partial<LineRow> | null
  readonly after: Partial<LineRow> | null
}

/** The columns that an insert leaves out when they are empty. */
const unset = { regularId: null, importId: null, pencilledTotal: null }

const keptLine = (restored: Reader | undefined, id: number): LineRow | undefined =>
  restored?.get<LineRow>('SELECT * FROM lines WHERE id = ?', id)

function changesIn(text: string): LineChange[] {
  try {
    return (JSON.parse(text) as LineChange[]).filter(({ table }) => table === 'lines')
  } catch {
    return []
  }
}

/** Lines as the journal's entries since the backup leave them, but for those in `read`. */
function linesInJournal(
  restored: Reader | undefined,
  damaged: DamagedHistory,
  read: ReadonlySet<number>,
): Map<number, LineRow> {
  const lastKept = restored?.get<{ id: number | null }>('SELECT max(id) AS id FROM journal')?.id ?? 0
  const lines = new Map<number, LineRow>()
  for (const entry of damaged.rows<{ id: number; undone: number; changes: string }>('journal')) {
    if (entry.id <= lastKept || entry.undone) continue
    for (const { id, before, after } of changesIn(entry.changes)) {
      if (read.has(id)) continue
      const earlier = before ? (lines.get(id) ?? keptLine(restored, id)) : unset
      if (earlier && after) lines.set(id, { ...earlier, ...after, id } as LineRow)
      else lines.delete(id)
    }
  }
  return lines
}

/**
 * The lines of a damaged history that the restored one lacks, or holds as they were earlier. One whose own row
 * is spoilt comes from the journal.
 */
export function* newerLines(restored: Reader | undefined, damaged: DamagedHistory): Generator<NewerLine> {
  const isShown = ({ hidden, importId }: LineRow): boolean =>
    hidden !== 1 &&
    (importId === null ||
      damaged.get('SELECT published FROM imports WHERE id = ?', importId)?.published !== 0)

  function isNewer(row: LineRow, isFaulty = false): boolean {
    const kept = keptLine(restored, row.id)
    if (kept?.businessDay !== row.businessDay || kept.visitId !== row.visitId) return true
    if (kept.balls === row.balls && kept.pencilledTotal === row.pencilledTotal) return false
    return !isFaulty || kept.total !== row.total
  }

  const read = new Set<number>()
  const faulty: LineRow[] = []
  for (const row of damaged.rows<LineRow>('lines')) {
    if (!isDay(String(row.businessDay))) continue
    const isWanted = isShown(row) && isNewer(row)
    if (isWanted && faultIn(row)) faulty.push(row)
    else {
      read.add(row.id)
      if (isWanted) yield { line: row, isInDoubt: false }
    }
  }

  const remembered = linesInJournal(restored, damaged, read)
  for (const row of faulty) {
    const balls = remembered.get(row.id)?.balls
    remembered.delete(row.id)
    const { row: line, hasLostBalls } = mended(row, balls === undefined ? [] : [balls])
    if (isNewer(row, true)) yield { line, isInDoubt: hasLostBalls }
  }
  // The journal forgets a visit's balls the day after it closes, so it may not have them all.
  for (const row of remembered.values())
    if (isShown(row) && isNewer(row)) yield { line: mended(row).row, isInDoubt: true }
}
