import { printMarks, type FormatId } from '../../scoring'
import type { Store, Task } from '../../store'
import type { ImportCounts, ImportOrder } from './choices'
import { nameMatcher, type NameMatch } from './known/regulars'
import {
  isComplete,
  mayBeBowlers,
  shownMeaning,
  UnusableFile,
  type DateOrder,
  type Layout,
  type Meaning,
  type Place,
  type Plan,
  type RejectedRow,
} from './reading'
import { sorting, type Sorter, type Verdict } from './sorting'

export interface SheetPreview {
  readonly name: string
  readonly layout: Layout
  /** Why it will not be read, if it will not. */
  readonly obstacle: string | null
  readonly columns: readonly { readonly label: string; readonly meaning: Meaning }[]
  /** For each of the two that its rows do not give: what its title or its name suggests, or else ''. */
  readonly assumed: { readonly bowler?: string; readonly date?: string }
  readonly rows: readonly { readonly number: number; readonly cells: readonly string[] }[]
}

export interface GamePreview extends Place {
  readonly group?: number
  readonly bowler: string
  readonly date: string
  readonly format: FormatId
  readonly marks: string | null
  readonly total: number
  readonly complete: boolean
}

export interface Preview {
  readonly sheets: readonly SheetPreview[]
  /** What has to be settled before any game can be read. */
  problem: { readonly code: string; readonly message: string } | null
  notes: readonly string[]
  dateOrder: DateOrder | null
  /** Whether any date has no year, and how many rows are dated after today. */
  lacksYear: boolean
  futureRows: number
  /** Whether any game has no name, or no date, of its own. */
  readonly lacks: { bowler: boolean; date: boolean }
  readonly counts: ImportCounts
  /** The first of each, where `counts` has them all. */
  readonly games: GamePreview[]
  readonly duplicates: GamePreview[]
  readonly rejected: (RejectedRow & { readonly remedy: Remedy | null })[]
  matches: NameMatch[]
}

const shown = { rows: 4, games: 200, rejected: 2000 }

function sheetPreview({ sheet, layout, obstacle, columns, sample, surroundings }: Plan): SheetPreview {
  const assumed = ({ from, title }: Plan['surroundings']['date']): string | undefined =>
    from === 'none' ? (title?.text ?? '') : undefined
  const labelOf = ({ label, heading }: Plan['columns'][number]): string =>
    [...new Set([heading?.bowler ?? heading?.date, label])].filter(Boolean).join(' · ').slice(0, 80)
  return {
    name: sheet.name,
    layout,
    obstacle,
    assumed: { bowler: assumed(surroundings.bowler), date: assumed(surroundings.date) },
    columns:
      layout === 'table'
        ? columns.map((column) => ({ label: labelOf(column), meaning: shownMeaning(column) }))
        : [],
    rows: sample
      .slice(0, shown.rows)
      .map(({ number, cells }) => ({ number, cells: cells.map((cell) => cell.slice(0, 160)) })),
  }
}

function gamePreview({ read, line }: Exclude<Verdict, { kind: 'rejected' }>): GamePreview {
  const { row, worksheet, group, format, game, total } = read
  const marks = game && printMarks(format, game.score)
  return {
    row,
    worksheet,
    group,
    bowler: line.name,
    date: line.businessDay,
    format: format.id,
    marks,
    total,
    complete: isComplete(read),
  }
}

/** What makes games of a rejected row: being kept as it is, a name in place of its label, or a mended name or date. */
type Remedy = 'keep' | 'name' | 'mend'

function remedyFor(row: RejectedRow): Remedy | null {
  if (/-(date|bowler|name)$/.test(row.code)) return 'mend'
  if (row.code !== 'not-a-game') return null
  if (mayBeBowlers(row) || row.message.startsWith('You left it out')) return 'keep'
  return /\b(rows|summary)\b/.test(row.message) ? 'name' : null
}

function fill(preview: Preview, sorter: Sorter, store: Store): void {
  const { notes, dateOrder, lacksYear, lacks: lacksThroughout, verdicts } = sorter.read()
  const { counts } = preview
  const lacks = Object.assign(preview.lacks, lacksThroughout)
  const names = nameMatcher(store)
  for (const verdict of verdicts) {
    if (verdict.kind === 'rejected') {
      if (counts.rejected++ < shown.rejected)
        preview.rejected.push({ ...verdict.row, remedy: remedyFor(verdict.row) })
      lacks.bowler ||= verdict.row.code === 'no-bowler'
      lacks.date ||= verdict.row.code === 'no-date'
      if (verdict.row.code === 'future-date') preview.futureRows++
      continue
    }
    const list = verdict.kind === 'new' ? preview.games : preview.duplicates
    if (list.length < shown.games) list.push(gamePreview(verdict))
    counts[verdict.kind === 'new' ? 'imported' : 'duplicates']++
    if (verdict.kind === 'duplicate') names.link(verdict.line.name, verdict.known.regularId)
    else if (verdict.regularId === null) names.count(verdict.line.name)
    lacks.bowler ||= verdict.read.written?.bowler === null
    lacks.date ||= verdict.read.written?.date === null
  }
  Object.assign(preview, { notes, dateOrder, lacksYear, matches: names.matches() })
}

/** All that importing a file would do, with nothing written. */
export default function previewImport(order: ImportOrder, task: Task): Promise<Preview> {
  return sorting(order, task, (sorter) => {
    const preview: Preview = {
      sheets: sorter.plans.map(sheetPreview),
      problem: null,
      notes: [],
      dateOrder: null,
      lacksYear: false,
      futureRows: 0,
      lacks: { bowler: false, date: false },
      counts: { imported: 0, duplicates: 0, rejected: 0 },
      games: [],
      duplicates: [],
      rejected: [],
      matches: [],
    }
    try {
      fill(preview, sorter, task.store)
    } catch (error) {
      const canBeSettled =
        error instanceof UnusableFile && ['date-order', 'no-year', 'no-scores'].includes(error.code)
      if (!canBeSettled || preview.sheets.every(({ rows }) => rows.length === 0)) throw error
      preview.problem = { code: error.code, message: error.message }
    }
    return preview
  })
}
