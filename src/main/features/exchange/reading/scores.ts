import type { Format } from '../../../scoring'
import { settleOrder, type DateCell, type DateOrder } from './dates'
import { isZip, textSheet, UnusableFile, workbookSheets, type Source } from '../../../spreadsheets/reading'
import { isJson, jsonSheet } from './json'
import { type Outcome } from './outcome'
import { planSheet, type Plan, type SheetChoice } from './plan'
import { findHeader } from './tables/header-row'
import { datesOf, readSheet } from './records'

export interface ReadOptions {
  /** For rows that do not name their own. */
  readonly format: Format
  readonly dateOrder?: DateOrder | null
  readonly sheets?: readonly SheetChoice[]
}

export interface Scores {
  readonly notes: readonly string[]
  readonly dateOrder: DateOrder | null
  /** Reads the file again each time, holding one row at once. */
  readonly outcomes: Iterable<Outcome>
}

/** Works out the layout of each sheet. The kind of file is told from its bytes, never from its name. */
export function planFile(source: Source, { format, sheets: choices }: ReadOptions): Plan[] {
  const sheets = isZip(source)
    ? workbookSheets(source)
    : [isJson(source) ? jsonSheet(source) : textSheet(source, findHeader)]
  return sheets.map((sheet, index) => planSheet(sheet, format, choices?.[index]))
}

const isEmpty = ({ header, sample }: Plan): boolean => sample.length === 0 && !header?.rows.length

export function readPlans(plans: readonly Plan[], { format, dateOrder }: ReadOptions): Scores {
  const filled = plans.filter((plan) => !isEmpty(plan))
  const usable = filled.filter(({ obstacle }) => !obstacle)
  const worksheet = (plan: Plan): string | undefined => (filled.length > 1 ? plan.sheet.name : undefined)
  const notesOn = (plan: Plan): string[] =>
    (plan.obstacle ? [plan.obstacle] : plan.notes).map((note) =>
      worksheet(plan) ? `Sheet “${plan.sheet.name}”${plan.obstacle ? ' was left out' : ''}: ${note}` : note,
    )
  if (filled.length === 0) throw new UnusableFile('empty', 'The file is empty.')
  if (usable.length === 0) throw new UnusableFile('no-scores', filled.slice(0, 3).flatMap(notesOn).join(' '))

  function* dates(): Generator<DateCell> {
    for (const plan of usable) yield* datesOf(plan, format)
  }
  const order = dateOrder ?? settleOrder(dates())

  function* outcomes(): Generator<Outcome> {
    for (const plan of usable) yield* readSheet(plan, format, order, worksheet(plan))
  }
  return { notes: filled.flatMap(notesOn), dateOrder: order, outcomes: { [Symbol.iterator]: outcomes } }
}

/** Every game in a file, and every row that is not one. Throws `UnusableFile` if there is nothing to read. */
export const readScores = (source: Source, options: ReadOptions): Scores =>
  readPlans(planFile(source, options), options)
