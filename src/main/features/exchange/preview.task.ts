import { fold } from '../../../shared/names'
import { printMarks, type FormatId } from '../../scoring'
import type { Store, Task } from '../../store'
import type { ImportCounts, ImportOrder } from './choices'
import {
  isComplete,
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
  readonly rows: readonly { readonly number: number; readonly cells: readonly string[] }[]
}

export interface GamePreview extends Place {
  readonly bowler: string
  readonly date: string
  readonly format: FormatId
  readonly marks: string | null
  readonly total: number
  readonly complete: boolean
}

/** A name in the file that is also a regular's. Only the user can say that they are one person. */
export interface NameMatch {
  readonly name: string
  readonly regulars: readonly { readonly id: number; readonly name: string; readonly games: number }[]
  games: number
}

export interface Preview {
  readonly sheets: readonly SheetPreview[]
  /** What has to be settled before any game can be read. */
  problem: { readonly code: string; readonly message: string } | null
  notes: readonly string[]
  dateOrder: DateOrder | null
  /** Whether any game has no name, or no date, of its own. */
  readonly lacks: { bowler: boolean; date: boolean }
  readonly counts: ImportCounts
  /** The first of each, where `counts` has them all. */
  readonly games: GamePreview[]
  readonly duplicates: GamePreview[]
  readonly rejected: RejectedRow[]
  matches: NameMatch[]
}

const shown = { rows: 4, games: 200, rejected: 2000 }

function sheetPreview({ sheet, layout, obstacle, columns, sample }: Plan): SheetPreview {
  return {
    name: sheet.name,
    layout,
    obstacle,
    columns:
      layout === 'table'
        ? columns.map((column) => ({ label: column.label.slice(0, 80), meaning: shownMeaning(column) }))
        : [],
    rows: sample
      .slice(0, shown.rows)
      .map(({ number, cells }) => ({ number, cells: cells.map((cell) => cell.slice(0, 160)) })),
  }
}

/** `Ruiz, María` and `maria ruiz` are one spelling. */
const spelling = (name: string): string => fold(name).replace(/^([^,]+), *([^,]+)$/, '$2 $1')

function nameMatcher(store: Store) {
  const bySpelling = new Map<string, { id: number; name: string }[]>()
  const sql = `SELECT regulars.id, text AS name FROM regulars JOIN names ON names.id = nameId WHERE status = 'active'`
  for (const regular of store.all<{ id: number; name: string }>(sql)) {
    bySpelling.set(spelling(regular.name), [...(bySpelling.get(spelling(regular.name)) ?? []), regular])
  }
  const gamesOf = (id: number): number =>
    store.get<{ games: number }>('SELECT count(*) AS games FROM visibleLines WHERE regularId = ?', id)
      ?.games ?? 0
  const matches = new Map<string, NameMatch>()
  return {
    count(name: string): void {
      const known = matches.get(name)
      const regulars = known || bySpelling.size === 0 ? undefined : bySpelling.get(spelling(name))
      if (known) known.games++
      else if (regulars)
        matches.set(name, {
          name,
          games: 1,
          regulars: regulars.map((each) => ({ ...each, games: gamesOf(each.id) })),
        })
    },
    matches: (): NameMatch[] =>
      [...matches.values()].sort((one, other) => one.name.localeCompare(other.name)),
  }
}

function gamePreview({ read, line }: Exclude<Verdict, { kind: 'rejected' }>): GamePreview {
  const { row, worksheet, format, game, total } = read
  const marks = game && printMarks(format, game.score)
  return {
    row,
    worksheet,
    bowler: line.name,
    date: line.businessDay,
    format: format.id,
    marks,
    total,
    complete: isComplete(read),
  }
}

function fill(preview: Preview, sorter: Sorter, store: Store): void {
  const { notes, dateOrder, lacks: lacksThroughout, verdicts } = sorter.read()
  const { counts } = preview
  const lacks = Object.assign(preview.lacks, lacksThroughout)
  const names = nameMatcher(store)
  for (const verdict of verdicts) {
    if (verdict.kind === 'rejected') {
      if (counts.rejected++ < shown.rejected) preview.rejected.push(verdict.row)
      lacks.bowler ||= verdict.row.code === 'no-bowler'
      lacks.date ||= verdict.row.code === 'no-date'
      continue
    }
    const list = verdict.kind === 'new' ? preview.games : preview.duplicates
    if (list.length < shown.games) list.push(gamePreview(verdict))
    counts[verdict.kind === 'new' ? 'imported' : 'duplicates']++
    if (verdict.kind === 'new') names.count(verdict.line.name)
    lacks.bowler ||= verdict.read.written?.bowler === null
    lacks.date ||= verdict.read.written?.date === null
  }
  Object.assign(preview, { notes, dateOrder, matches: names.matches() })
}

/** All that importing a file would do, with nothing written. */
export default function previewImport(order: ImportOrder, task: Task): Promise<Preview> {
  return sorting(order, task, (sorter) => {
    const preview: Preview = {
      sheets: sorter.plans.map(sheetPreview),
      problem: null,
      notes: [],
      dateOrder: null,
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
